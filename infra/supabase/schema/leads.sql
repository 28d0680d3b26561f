-- Generated from the migrations by `npm run schema`. Do not edit.

-- An index of `leads.custom`, kept by triggers. PostgreSQL's own cannot order by a key of a JSON
-- column without one index for each company's each field. Foreign keys would cost a check per value.
create table private.custom_values (
  lead_id uuid not null,
  field_id integer not null,
  is_sample boolean not null,
  value text collate "C" not null,
  constraint custom_values_pkey
    primary key (lead_id, field_id)
);

alter table private.custom_values enable row level security;

create index custom_values_in_order
  on private.custom_values using btree (field_id, value, lead_id) include (is_sample);

-- The leads that a company has paid for. It holds only hashes, so it can outlive them.
create table private.deliveries (
  company_id uuid not null,
  key text collate "C" not null,
  scope text,
  tax_id text,
  facts jsonb not null default '{}'::jsonb,
  constraint deliveries_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade
);

alter table private.deliveries enable row level security;

create index deliveries_company_id_key_idx
  on private.deliveries using btree (company_id, key);

-- The companies and people that a company's searches must leave out.
create table private.exclusion_keys (
  company_id uuid not null,
  key text collate "C" not null,
  scope text,
  tax_id text,
  upload_id uuid not null,
  facts jsonb not null default '{}'::jsonb,
  constraint exclusion_keys_upload_id_fkey
    foreign key (upload_id) references public.uploads(id) on delete cascade
);

alter table private.exclusion_keys enable row level security;

create index exclusion_keys_by_mailbox
  on private.exclusion_keys using gin ((facts -> 'ownMailbox'::text)) where (facts -> 'ownMailbox'::text) is not null;

create index exclusion_keys_company_id_key_idx
  on private.exclusion_keys using btree (company_id, key);

create index exclusion_keys_upload_id_idx
  on private.exclusion_keys using btree (upload_id);

-- Who a lead also is: what it said before a change, and the other rows that it came from.
create table private.lead_aliases (
  lead_id uuid not null,
  record jsonb not null,
  constraint lead_aliases_lead_id_fkey
    foreign key (lead_id) references public.leads(id) on delete cascade
);

alter table private.lead_aliases enable row level security;

create unique index lead_aliases_lead_id_md5_idx
  on private.lead_aliases using btree (lead_id, md5(record::text));

-- The keys by which a company's leads are recognised.
create table private.lead_keys (
  company_id uuid not null,
  key text collate "C" not null,
  scope text,
  lead_id uuid not null,
  upload_id uuid,
  constraint lead_keys_pkey
    primary key (company_id, key, lead_id)
);

alter table private.lead_keys enable row level security;

create index lead_keys_lead_id_idx
  on private.lead_keys using btree (lead_id);

-- The leads that an organisation had when it was absorbed, and that an undo gives back to it.
create table private.moved_leads (
  absorbed_id uuid not null,
  lead_id uuid not null,
  constraint moved_leads_pkey
    primary key (absorbed_id, lead_id),
  constraint moved_leads_lead_id_fkey
    foreign key (lead_id) references public.leads(id) on delete cascade
);

alter table private.moved_leads enable row level security;

create index moved_leads_lead_id_idx
  on private.moved_leads using btree (lead_id);

-- An index of `organisations.identity`, kept by triggers. Foreign keys would cost a check per key.
create table private.organisation_keys (
  company_id uuid not null,
  key text collate "C" not null,
  organisation_id uuid not null,
  constraint organisation_keys_pkey
    primary key (company_id, key, organisation_id)
);

alter table private.organisation_keys enable row level security;

-- The merge of two organisations, or its undo, whose leads are still moving. The organisations are no
-- foreign keys, so that deleting one costs nothing here: the move then finds no leads, and ends.
create table private.organisation_moves (
  company_id uuid not null,
  from_id uuid not null,
  to_id uuid not null,
  is_undo boolean not null,
  constraint organisation_moves_pkey
    primary key (company_id),
  constraint organisation_moves_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade
);

alter table private.organisation_moves enable row level security;

-- Organisations whose leads after `after_id` have yet to be told of a change. `organisation_id` is no
-- foreign key, so deleting an organisation costs nothing here: its row then finds no leads, and goes.
create table private.revised_organisations (
  company_id uuid not null,
  organisation_id uuid not null,
  after_id uuid not null default '00000000-0000-0000-0000-000000000000'::uuid,
  constraint revised_organisations_pkey
    primary key (company_id, organisation_id),
  constraint revised_organisations_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade
);

alter table private.revised_organisations enable row level security;

-- Leads that wait for the engine to settle their organisation and look for their doubles.
create table private.unsettled_leads (
  lead_id uuid not null,
  company_id uuid not null,
  typed text[] not null default '{}'::text[],
  keeps_values boolean not null default false,
  constraint unsettled_leads_pkey
    primary key (lead_id),
  constraint unsettled_leads_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade
);

alter table private.unsettled_leads enable row level security;

create index unsettled_leads_in_order
  on private.unsettled_leads using btree (company_id, lead_id);

-- The rows of a file that were another row's lead. Only the server reads them.
create table private.upload_merges (
  upload_id uuid not null,
  line integer not null,
  joined_line integer not null,
  joined_name text,
  reason text not null,
  cells jsonb not null,
  identity_keys text[] not null,
  constraint upload_merges_pkey
    primary key (upload_id, line),
  constraint upload_merges_upload_id_fkey
    foreign key (upload_id) references public.uploads(id) on delete cascade
);

alter table private.upload_merges enable row level security;

create index upload_merges_by_person
  on private.upload_merges using gin ((identity_keys || private.addresses_in(cells))) with (gin_pending_list_limit='256');

-- A company's own fields. Only the server writes them. A deleted one keeps its row, and so its
-- key, until a job has taken its values out of the leads.
create table public.custom_fields (
  id integer not null generated always as identity,
  company_id uuid not null,
  key text not null,
  label text not null,
  first_label text not null,
  kind text not null,
  currency text,
  options text[] not null default '{}'::text[],
  is_deleted boolean not null default false,
  created_at timestamp with time zone not null default now(),
  constraint custom_fields_pkey
    primary key (id),
  constraint custom_fields_company_id_key_key
    unique (company_id, key),
  constraint custom_fields_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint custom_fields_currency_check
    check (currency ~ '^[A-Z]{3}$'::text),
  constraint custom_fields_key_check
    check (key ~ '^[a-z0-9_]{1,60}$'::text),
  constraint custom_fields_kind_check
    check (kind = any (array['text'::text, 'number'::text, 'money'::text, 'date'::text, 'boolean'::text, 'choice'::text, 'link'::text]))
);

alter table public.custom_fields enable row level security;

grant delete, insert, select, update on public.custom_fields to anon, authenticated, service_role;

create index custom_fields_by_company
  on public.custom_fields using btree (company_id, id);

create policy "Members read their company's fields" on public.custom_fields
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)) and not is_deleted);

create trigger announce_delete_to_company
  after delete on public.custom_fields referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.custom_fields referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.custom_fields referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger log_delete_for_exports
  after delete on public.custom_fields referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.custom_fields referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.custom_fields referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

-- Two leads, or two organisations, that may be one. With no foreign keys, "they are not the same"
-- outlasts a spell in the trash.
create table public.duplicate_pairs (
  company_id uuid not null,
  kind text not null,
  left_id uuid not null,
  right_id uuid not null,
  evidence text not null,
  is_dismissed boolean not null default false,
  created_at timestamp with time zone not null default now(),
  constraint duplicate_pairs_pkey
    primary key (left_id, right_id),
  constraint duplicate_pairs_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint duplicate_pairs_check
    check (left_id < right_id),
  constraint duplicate_pairs_kind_check
    check (kind = any (array['lead'::text, 'organisation'::text]))
);

alter table public.duplicate_pairs enable row level security;

grant delete, insert, select, update on public.duplicate_pairs to anon, authenticated, service_role;

create index duplicate_pairs_by_company
  on public.duplicate_pairs using btree (company_id, left_id, right_id);

create index duplicate_pairs_company_id_is_dismissed_kind_left_id_right__idx
  on public.duplicate_pairs using btree (company_id, is_dismissed, kind, left_id, right_id);

create index duplicate_pairs_right_id_idx
  on public.duplicate_pairs using btree (right_id);

create policy "Members read their company's possible duplicates" on public.duplicate_pairs
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create trigger announce_delete_to_company
  after delete on public.duplicate_pairs referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.duplicate_pairs referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.duplicate_pairs referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger log_delete_for_exports
  after delete on public.duplicate_pairs referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.duplicate_pairs referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.duplicate_pairs referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

-- The proof of a consent. It outlives its form, and follows its lead through a merge, the trash,
-- an export and an erasure.
create table public.form_submissions (
  id uuid not null,
  company_id uuid not null,
  lead_id uuid not null,
  form_name text not null,
  email text not null,
  answers jsonb not null,
  consent_text text not null,
  is_mailed boolean not null,
  created_at timestamp with time zone not null,
  confirmed_at timestamp with time zone,
  constraint form_submissions_pkey
    primary key (id),
  constraint form_submissions_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint form_submissions_lead_id_fkey
    foreign key (lead_id) references public.leads(id) on delete cascade
);

alter table public.form_submissions enable row level security;

grant delete, insert, select, update on public.form_submissions to anon, authenticated, service_role;

create index form_submissions_by_company
  on public.form_submissions using btree (company_id, id);

create index form_submissions_company_id_email_created_at_idx
  on public.form_submissions using btree (company_id, email, created_at);

create index form_submissions_lead_id_idx
  on public.form_submissions using btree (lead_id);

create policy "Members read their company's form submissions" on public.form_submissions
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create trigger log_delete_for_exports
  after delete on public.form_submissions referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.form_submissions referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.form_submissions referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

-- An organisation and, where the source names one, a person in it.
create table public.leads (
  id uuid not null default gen_random_uuid(),
  company_id uuid not null,
  user_id uuid,
  job_id uuid,
  upload_id uuid,
  company_name text,
  tax_id text,
  full_name text,
  title text,
  email text,
  phone text,
  website text,
  linkedin_url text,
  industry text,
  company_size text,
  address text,
  city text,
  region text,
  country text,
  domain text,
  activity_code text,
  activity_scheme text,
  keywords text,
  sector_ids text[] not null default '{}'::text[],
  place_ids text[] not null default '{}'::text[],
  headcount_min integer,
  headcount_max integer,
  seniority text,
  department text,
  flags text[] not null default '{}'::text[],
  quality_score integer not null default 0,
  reasons jsonb not null default '[]'::jsonb,
  source text not null,
  field_sources jsonb not null default '{}'::jsonb,
  is_sample boolean not null default false,
  fw3_processed boolean not null default false,
  enriched_at timestamp with time zone,
  stage text not null default 'nuevo'::text,
  stage_before_loss text,
  owner_id uuid,
  tags text[] not null default '{}'::text[],
  legal_basis text not null default 'legitimate_interest'::text,
  legal_basis_note text,
  created_at timestamp with time zone not null default now(),
  updated_at timestamp with time zone not null default now(),
  first_name text,
  last_name text,
  needs_name_split boolean not null default false,
  custom jsonb not null default '{}'::jsonb,
  deal_value numeric,
  deal_currency text,
  lost_reason text,
  record_id text,
  organisation_id uuid,
  own_facts jsonb not null default '{}'::jsonb,
  search_text text collate "C" not null generated always as (private.fold((((((((((((coalesce(full_name, ''::text) || ' '::text) || coalesce(company_name, ''::text)) || ' '::text) || coalesce(title, ''::text)) || ' '::text) || coalesce(email, ''::text)) || ' '::text) || coalesce(phone, ''::text)) || ' '::text) || coalesce(tax_id, ''::text)) || ' '::text) || coalesce(city, ''::text))) stored,
  stage_changed_at timestamp with time zone,
  constraint leads_pkey
    primary key (id),
  constraint leads_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint leads_job_id_fkey
    foreign key (job_id) references public.jobs(id) on delete set null,
  constraint leads_organisation_id_fkey
    foreign key (organisation_id) references public.organisations(id),
  constraint leads_owner_id_fkey
    foreign key (owner_id) references public.users(id) on delete set null,
  constraint leads_user_id_fkey
    foreign key (user_id) references public.users(id) on delete set null,
  constraint leads_legal_basis_check
    check (legal_basis = any (array['legitimate_interest'::text, 'consent'::text, 'contract'::text])),
  constraint leads_quality_score_check
    check (quality_score >= 0 and quality_score <= 100),
  constraint leads_stage_check
    check (stage = any (array['nuevo'::text, 'contactado'::text, 'calificado'::text, 'ganado'::text, 'perdido'::text]))
);

alter table public.leads alter custom set statistics 0;

alter table public.leads enable row level security;

grant delete, insert, select, update on public.leads to anon, authenticated, service_role;

create index leads_awaiting_name_split
  on public.leads using btree (company_id, id) where needs_name_split;

create index leads_by_amount
  on public.leads using btree (company_id, deal_value, id) where deal_value is not null;

create index leads_by_change
  on public.leads using btree (company_id, updated_at, id);

create index leads_by_city
  on public.leads using btree (company_id, "left"(city, 300));

create index leads_by_closing
  on public.leads using btree (company_id, stage_changed_at) where stage = any (array['ganado'::text, 'perdido'::text]);

create index leads_by_company
  on public.leads using btree (company_id, id);

create index leads_by_company_name
  on public.leads using btree (company_id, private.lead_sort_text(company_name) collate "C", id);

create index leads_by_country
  on public.leads using btree (company_id, country);

create index leads_by_date
  on public.leads using btree (company_id, created_at, quality_score, id);

create index leads_by_industry
  on public.leads using btree (company_id, "left"(industry, 300));

create index leads_by_name
  on public.leads using btree (company_id, private.lead_sort_text(coalesce(full_name, company_name, email)) collate "C", id);

create index leads_by_organisation
  on public.leads using btree (organisation_id, id) where organisation_id is not null;

create index leads_by_owner
  on public.leads using btree (owner_id) where owner_id is not null;

create index leads_by_region
  on public.leads using btree (company_id, "left"(region, 300));

create index leads_by_score
  on public.leads using btree (company_id, quality_score, id);

create index leads_by_size
  on public.leads using btree (company_id, "left"(company_size, 300));

create index leads_by_stage
  on public.leads using btree (company_id, stage, created_at, quality_score, id) where stage <> 'nuevo'::text;

create index leads_by_tag
  on public.leads using gin (tags) with (gin_pending_list_limit='64') where tags <> '{}'::text[];

create index leads_by_text
  on public.leads using gin (search_text extensions.gin_trgm_ops) with (gin_pending_list_limit='512');

create index leads_company_id_address_idx
  on public.leads using btree (company_id, "left"(lower(email), 320)) where email is not null;

create index leads_from_sample
  on public.leads using btree (company_id) where is_sample;

create index leads_job_id_idx
  on public.leads using btree (job_id) where job_id is not null;

create index leads_to_contact
  on public.leads using btree (company_id, is_sample, coalesce(owner_id, company_id), quality_score, id) where stage = 'nuevo'::text and enriched_at is not null;

create index leads_upload_id_idx
  on public.leads using btree (upload_id) where upload_id is not null;

create index leads_user_id_idx
  on public.leads using btree (user_id) where user_id is not null;

create index leads_with_open_amount
  on public.leads using btree (company_id, is_sample, deal_currency) include (deal_value) where deal_value is not null and (stage <> all (array['ganado'::text, 'perdido'::text]));

create policy "Members delete their company's leads" on public.leads
  for delete to authenticated
  using (company_id = (( select private.writable_company_id() as writable_company_id)));

create policy "Members read their company's leads" on public.leads
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create policy "Members work on their company's leads" on public.leads
  for update to authenticated
  using (company_id = (( select private.writable_company_id() as writable_company_id)));

create trigger a_limit_client_updates
  before update on public.leads
  for each row when (private.is_client()) execute function private.limit_client_updates('stage', 'owner_id', 'tags', 'legal_basis', 'legal_basis_note', 'full_name', 'company_name', 'title', 'industry', 'company_size', 'deal_value', 'deal_currency', 'lost_reason', 'updated_at');

create trigger announce_delete_to_company
  after delete on public.leads referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.leads referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.leads referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger bulk_keep_selected_leads
  after update on public.leads referencing old table as old_leads new table as new_leads
  for each statement execute function private.keep_selected_leads();

create trigger check_and_prepare_update
  before update on public.leads
  for each row execute function private.prepare_lead_update();

create trigger follow_deleted_leads
  after delete on public.leads referencing old table as old_leads
  for each statement execute function private.follow_deleted_leads();

create trigger follow_inserted_leads
  after insert on public.leads referencing new table as new_leads
  for each statement execute function private.follow_inserted_leads();

create trigger follow_typed_facts
  before update of full_name, company_name, industry, company_size on public.leads
  for each row when (private.is_client()) execute function private.follow_typed_facts();

create trigger follow_updated_leads
  after update on public.leads referencing old table as old_leads new table as new_leads
  for each statement execute function private.follow_updated_leads();

create trigger forget_keys_and_claims
  after delete on public.leads referencing old table as old_leads
  for each statement execute function private.forget_lead_keys_and_claims();

create trigger keep_deleted_lead
  before delete on public.leads
  for each row when (current_setting('leadflow.destroying_leads'::text, true) is distinct from 'on'::text) execute function private.keep_deleted_lead();

create trigger log_delete_for_exports
  after delete on public.leads referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.leads referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.leads referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger mark_manual_edits
  before update of full_name, company_name, title, industry, company_size on public.leads
  for each row when (private.is_client()) execute function private.mark_manual_edits('full_name', 'company_name', 'title', 'industry', 'company_size');

create trigger refresh_name_keys
  after update of full_name, company_name on public.leads
  for each row when (private.is_client()) execute function private.refresh_name_keys();

create trigger webhooks_publish_new_leads
  after insert on public.leads referencing new table as new_leads
  for each statement when (current_setting('leadflow.reviving_leads'::text, true) is distinct from 'on'::text) execute function private.publish_new_leads();

create trigger webhooks_publish_stage_changes
  after update on public.leads referencing old table as old_leads new table as new_leads
  for each statement execute function private.publish_stage_changes();

create trigger workflows_offer_changed_leads
  after update on public.leads referencing old table as old_leads new table as new_leads
  for each statement execute function private.offer_changed_leads();

create trigger workflows_offer_new_leads
  after insert on public.leads referencing new table as new_leads
  for each statement when (current_setting('leadflow.reviving_leads'::text, true) is distinct from 'on'::text) execute function private.offer_new_leads();

create trigger z_limit_client_sizes
  before update of full_name, company_name, title, industry, company_size, tags, legal_basis_note, deal_value, deal_currency, lost_reason on public.leads
  for each row when (private.is_client()) execute function private.limit_client_sizes('full_name', '300', 'company_name', '300', 'title', '300', 'industry', '300', 'company_size', '300', 'tags', '8000', 'legal_basis_note', '500', 'deal_value', '40', 'deal_currency', '3', 'lost_reason', '300');

-- A merge that can still be undone. It hangs from what was kept, so a person's export shows it and
-- their erasure takes it along.
create table public.merges (
  id uuid not null default gen_random_uuid(),
  company_id uuid not null,
  kept_id uuid not null,
  absorbed_id uuid not null,
  lead_id uuid,
  organisation_id uuid,
  kept_name text,
  absorbed_name text,
  snapshot jsonb not null,
  merged_by uuid,
  created_at timestamp with time zone not null default clock_timestamp(),
  constraint merges_pkey
    primary key (id),
  constraint merges_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint merges_lead_id_fkey
    foreign key (lead_id) references public.leads(id) on delete cascade,
  constraint merges_merged_by_fkey
    foreign key (merged_by) references public.users(id) on delete set null,
  constraint merges_organisation_id_fkey
    foreign key (organisation_id) references public.organisations(id) on delete cascade,
  constraint merges_check
    check (num_nonnulls(lead_id, organisation_id) = 1)
);

alter table public.merges enable row level security;

grant delete, insert, select, update on public.merges to anon, authenticated, service_role;

create index merges_absorbed_id_idx
  on public.merges using btree (absorbed_id);

create index merges_by_company
  on public.merges using btree (company_id, id);

create index merges_company_id_created_at_idx
  on public.merges using btree (company_id, created_at desc);

create index merges_lead_id_idx
  on public.merges using btree (lead_id) where lead_id is not null;

create index merges_merged_by_idx
  on public.merges using btree (merged_by) where merged_by is not null;

create index merges_organisation_id_idx
  on public.merges using btree (organisation_id) where organisation_id is not null;

create policy "Members read their company's merges" on public.merges
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create trigger announce_delete_to_company
  after delete on public.merges referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.merges referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.merges referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger log_delete_for_exports
  after delete on public.merges referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.merges referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.merges referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

-- The business that some leads belong to. Only the server writes it, and it ends with its last lead.
create table public.organisations (
  id uuid not null,
  company_id uuid not null,
  is_sample boolean not null default false,
  company_name text generated always as (offers #>> '{company_name,0,value}'::text[]) stored,
  tax_id text generated always as (offers #>> '{tax_id,0,value}'::text[]) stored,
  website text generated always as (offers #>> '{website,0,value}'::text[]) stored,
  industry text generated always as (offers #>> '{industry,0,value}'::text[]) stored,
  company_size text generated always as (offers #>> '{company_size,0,value}'::text[]) stored,
  offers jsonb not null,
  identity jsonb not null,
  created_at timestamp with time zone not null default now(),
  updated_at timestamp with time zone not null default now(),
  constraint organisations_pkey
    primary key (id),
  constraint organisations_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade
);

alter table public.organisations enable row level security;

grant delete, insert, select, update on public.organisations to anon, authenticated, service_role;

create index organisations_by_change
  on public.organisations using btree (company_id, updated_at, id);

create index organisations_by_company
  on public.organisations using btree (company_id, id);

create policy "Members read their company's organisations" on public.organisations
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create trigger announce_delete_to_company
  after delete on public.organisations referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.organisations referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.organisations referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger forget_deletes
  after delete on public.organisations referencing old table as old_organisations
  for each statement execute function private.forget_organisations();

create trigger index_inserts
  after insert on public.organisations referencing new table as new_organisations
  for each statement execute function private.index_organisations();

create trigger index_updates
  after update on public.organisations
  for each row when ((new.identity -> 'keys'::text) is distinct from (old.identity -> 'keys'::text)) execute function private.reindex_organisation();

create trigger log_delete_for_exports
  after delete on public.organisations referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.organisations referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.organisations referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger touch_updated_at
  before update on public.organisations
  for each row when (new.offers is distinct from old.offers) execute function private.touch_updated_at();

-- Only the server writes forms and their submissions.
create table public.web_forms (
  id uuid not null default gen_random_uuid(),
  company_id uuid not null,
  name text not null,
  fields text[] not null,
  consent_text text not null,
  is_open boolean not null default true,
  created_at timestamp with time zone not null default now(),
  constraint web_forms_pkey
    primary key (id),
  constraint web_forms_company_id_name_key
    unique (company_id, name),
  constraint web_forms_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade
);

alter table public.web_forms enable row level security;

grant delete, insert, select, update on public.web_forms to anon, authenticated, service_role;

create index web_forms_by_company
  on public.web_forms using btree (company_id, id);

create policy "Members read their company's forms" on public.web_forms
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create trigger announce_delete_to_company
  after delete on public.web_forms referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.web_forms referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.web_forms referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger log_delete_for_exports
  after delete on public.web_forms referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.web_forms referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.web_forms referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

-- Gives `kept` all that hangs from `absorbed`, deletes that, and returns what `release_lead` needs.
create or replace function private.absorb_lead(kept public.leads, absorbed public.leads)
 returns jsonb
 language plpgsql
 set search_path to ''
as $function$
declare
  reference record;
  ids jsonb;
  related jsonb := '{}';
  notices jsonb;
begin
  -- One person must not get a sequence twice over.
  update public.workflow_executions as run
  set status = 'exited', exit_reason = 'merged', next_run_at = null, completed_at = now()
  where lead_id = absorbed.id and status = 'running' and exists (
    select from public.workflow_executions
    where lead_id = kept.id and workflow_id = run.workflow_id and status = 'running'
  );
  update public.workflow_executions as run set event_key = event_key || '@' || absorbed.id
  where lead_id = absorbed.id and exists (
    select from public.workflow_executions
    where (lead_id, workflow_id, event_key) = (kept.id, run.workflow_id, run.event_key)
  );

  with relinked as (
    update public.notifications set link = '/dashboard/leads?lead=' || kept.id
    where link = '/dashboard/leads?lead=' || absorbed.id
      and user_id in (select id from public.users where company_id = kept.company_id)
    returning id
  )
  select coalesce(jsonb_agg(id), '[]') into notices from relinked;

  for reference in select *, source || '.' || source_column as name from private.lead_references() loop
    if reference.has_id then
      execute format(
        'with moved as (update %1$s set %2$I = $1 where %2$I = $2 returning id)
         select coalesce(jsonb_agg(id), ''[]'') from moved',
        reference.source, reference.source_column
      ) into ids using kept.id, absorbed.id;
      related := related || jsonb_build_object(reference.name, ids);
    else
      related := related || jsonb_build_object(reference.name, jsonb_build_object(
        'kept', private.rows_of_lead(reference.source, reference.source_column, kept.id),
        'absorbed', private.rows_of_lead(reference.source, reference.source_column, absorbed.id)
      ));
    end if;
  end loop;

  perform private.inherit_dismissals(kept.id, absorbed.id);
  perform private.destroy_leads(array[absorbed.id]);

  perform private.reinsert_rows(kept.company_id, source, private.rows_for_lead(
    related -> (source || '.' || source_column) -> 'absorbed', source_column, kept.id
  ))
  from private.lead_references()
  where not has_id and source <> all (array['private.upload_bases', 'private.moved_leads']::regclass[]);

  insert into private.lead_aliases (lead_id, record)
  select kept.id, jsonb_array_elements(private.identifying_versions(absorbed))
  on conflict do nothing;

  -- A CRM that knew only the absorbed lead goes on updating that record.
  insert into private.crm_links (company_id, provider, account_id, object, local_key, remote_id, lead_id)
  select company_id, provider, account_id, object, kept.id, remote_id, kept.id
  from private.crm_links where lead_id = kept.id and local_key = absorbed.id::text
  on conflict do nothing;

  return jsonb_build_object(
    'lead', to_jsonb(absorbed) - 'search_text', 'related', related, 'notices', notices
  );
end;
$function$;

-- Moves up to `size` leads. False once the move has ended.
create or replace function private.advance_organisation_move(company uuid, size integer)
 returns boolean
 language plpgsql
 set search_path to ''
as $function$
declare
  pending private.organisation_moves;
begin
  select * into pending from private.organisation_moves where company_id = company;
  perform from private.move_leads(company, private.leads_to_move(pending, size));
  if private.leads_to_move(pending, 1) <> '{}' then
    return true;
  end if;

  delete from private.organisation_moves where company_id = company;
  perform private.drop_empty_organisations(array[pending.from_id, pending.to_id]);
  return false;
end;
$function$;

create or replace function private.bare_company_name(name text)
 returns text
 language sql
 immutable parallel safe
return coalesce(nullif(regexp_replace(regexp_replace(private.name_words(replace(name, '&'::text, ' y '::text)), '(?<=(?:^| )[a-xz]) (?=[a-xz](?: |$))'::text, ''::text, 'g'::text), '(?: (?:(?:sa|sab|sapi|sas|sc|spr|s de rl|s de pr|s en c|srl)(?: de (?:cv|rl|ri|mi)){0,3}|(?:y )?(?:cia|compania)|sociedad (?:anonima|limitada|cooperativa|civil|por acciones|de responsabilidad limitada)(?: (?:cerrada|abierta|simplificada|unipersonal|laboral|profesional|de capital variable))?|sa[acsu]?|sl[lpu]?|sasbic|saesp|sasesp|saic|sacif?|sadecv|sderl|sca|scs|s en c[as]|scoop|s coop|spa|eirl|srl|scrl|ltda?|limitada|eu|esp|bic|cv|ac|ca|cb|inc|llc|llp|corp|plc|gmbh|bv|nv|limited|en (?:liquidacion|reorganizacion|concurso|reestructuracion)(?: judicial)?)){1,4}$'::text, ''::text), ''::text), name);

-- A text that sorts as the value does, so that one index serves every kind. Its first character
-- is 0 for a negative number, 1 for any other, 2 for a day and 3 for the rest.
create or replace function private.custom_sort_value(value jsonb)
 returns text
 language sql
 immutable parallel safe
return case when (jsonb_typeof(value) = 'number'::text) then case when ((value)::double precision < (0)::double precision) then ('0'::text || translate(encode(float8send((value)::double precision), 'hex'::text), '0123456789abcdef'::text, 'fedcba9876543210'::text)) else ('1'::text || encode(float8send((value)::double precision), 'hex'::text)) end when (((value #>> '{}'::text[]) ~~ '____-__-__'::text) and ((value #>> '{}'::text[]) < (':'::text collate "C"))) then ('2'::text || (value #>> '{}'::text[])) else ('3'::text || "left"(private.spanish_sort_key("left"((value #>> '{}'::text[]), 300)), 300)) end;

-- The first 200 values that a field's leads have, found by one probe of the index for each.
create or replace function private.custom_values_in_use(field public.custom_fields)
 returns text[]
 language plpgsql
 stable
 set search_path to ''
as $function$
begin
  return array(
    with recursive used as (
      (select value, lead_id from private.custom_values where field_id = field.id order by value limit 1)
      union all
      select following.value, following.lead_id
      from used, lateral (
        select value, lead_id from private.custom_values
        where field_id = field.id and value > used.value
        order by value limit 1
      ) as following
    )
    select (select custom ->> field.key from public.leads where id = used.lead_id)
    from used
    limit 200
  );
end;
$function$;

-- Two branches of a company may differ only in their trade name (kept in `keywords`), their
-- address, or the id that their file gave them, which is also what kept them apart.
create or replace function private.describe_pair_side(kind text, side uuid)
 returns jsonb
 language sql
 stable
return case when (kind = 'lead'::text) then (select jsonb_build_object('id', leads.id, 'created_at', leads.created_at, 'name', coalesce(leads.full_name, leads.company_name, leads.email, leads.phone), 'details', array_remove(array[case when (leads.full_name is not null) then leads.company_name when (length(leads.keywords) > 80) then ("left"(leads.keywords, 79) || '…'::text) else leads.keywords end, leads.email, leads.phone, leads.address, leads.city, ('ID de origen '::text || substr(leads.record_id, (strpos(leads.record_id, ':'::text) + 1)))], null::text)) as jsonb_build_object from public.leads where (leads.id = describe_pair_side.side)) else (select jsonb_build_object('id', organisations.id, 'created_at', organisations.created_at, 'name', coalesce(organisations.company_name, (organisations.identity #>> '{facts,domain,0}'::text[]), organisations.tax_id), 'details', array_remove(array[organisations.tax_id, (organisations.identity #>> '{facts,domain,0}'::text[]), organisations.industry], null::text)) as jsonb_build_object from public.organisations where (organisations.id = describe_pair_side.side)) end;

-- The lock comes first, so that the second statement sees a lead that has just joined or left.
create or replace function private.drop_empty_organisations(ids uuid[])
 returns void
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
 set jit to 'off'
as $function$
begin
  perform from public.organisations where id = any (ids) order by id for no key update;
  delete from public.organisations as organisation
  where id = any (ids)
    and not exists (select from public.leads where organisation_id = organisation.id offset 0)
    and not exists (
      select from private.organisation_moves
      where company_id = organisation.company_id and to_id = organisation.id offset 0
    );
end;
$function$;

create or replace function private.drop_open_pairs(ids uuid[])
 returns void
 language plpgsql
 set search_path to ''
 set plan_cache_mode to 'force_custom_plan'
as $function$
begin
  delete from public.duplicate_pairs
  where (left_id = any (ids) or right_id = any (ids)) and not is_dismissed;
end;
$function$;

-- Takes deleted leads out of all that was derived from them and has no foreign key.
create or replace function private.follow_deleted_leads()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
 set enable_seqscan to 'off'
 set jit to 'off'
as $function$
begin
  if not exists (select from old_leads) then
    return null;
  end if;

  perform private.drop_open_pairs(array(select id from old_leads));
  perform private.leave_organisations(
    array(select distinct organisation_id from old_leads where organisation_id is not null),
    array(
      select lead.id::text from old_leads as lead
      where (select status from public.uploads where id = lead.upload_id) = 'undoing'
    )
  );
  delete from private.idle_leads
  where lead_id = any (array(select id from old_leads where stage in ('contactado', 'calificado')));
  delete from private.custom_values
  where lead_id = any (array(select id from old_leads where custom <> '{}'));
  perform private.add_to_tallies(array(
    select (company_id, is_sample, facet, value, -sum(amount))::private.tally_change
    from old_leads as lead, private.lead_facets(lead)
    group by company_id, is_sample, facet, value
  ));
  return null;
end;
$function$;

-- Keeps in step all that is derived from new leads.
create or replace function private.follow_inserted_leads()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
 set enable_seqscan to 'off'
 set jit to 'off'
as $function$
begin
  perform private.add_to_tallies(array(
    select (company_id, is_sample, facet, value, sum(amount))::private.tally_change
    from new_leads as lead, private.lead_facets(lead)
    group by company_id, is_sample, facet, value
  ));
  perform private.refresh_idle_leads(array(
    select id from new_leads where stage in ('contactado', 'calificado')
  ));

  insert into private.custom_values (lead_id, field_id, is_sample, value)
  select lead.id, field.id, lead.is_sample, private.custom_sort_value(field.value)
  from new_leads as lead, lateral (
    select id, lead.custom -> key as value from public.custom_fields
    where company_id = lead.company_id and lead.custom -> key <> 'null'
    offset 0
  ) as field
  where lead.custom <> '{}';

  if current_setting('leadflow.reviving_leads', true) = 'on' then
    perform private.settle_leads_soon(array(select id from new_leads));
  end if;
  return null;
end;
$function$;

create or replace function private.follow_typed_facts()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  typed constant text[] := array_remove(array[
    case when new.company_name is distinct from old.company_name then 'company_name' end,
    case when new.industry is distinct from old.industry then 'industry' end,
    case when new.company_size is distinct from old.company_size then 'company_size' end
  ], null);
begin
  if typed <> '{}' or new.full_name is distinct from old.full_name then
    new.own_facts := new.own_facts - typed;
    perform private.settle_leads_soon(array[new.id], typed);
  end if;
  return new;
end;
$function$;

-- Writes the history, and keeps in step what is derived from the columns that changed. Plans are
-- made once, often for a single row, and then serve thousands. So the two sides meet in a full join,
-- which PostgreSQL never runs as a nested loop.
create or replace function private.follow_updated_leads()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
 set enable_seqscan to 'off'
 set jit to 'off'
 set plan_cache_mode to 'force_generic_plan'
as $function$
declare
  actor uuid;
  changed record;
  company_ids uuid[];
begin
  select
    array_agg(distinct after.company_id) as company_ids,
    bool_or(after.custom <> before.custom) as has_custom,
    array_agg(id) filter (
      where (after.stage, after.owner_id, after.stage_changed_at)
          is distinct from (before.stage, before.owner_id, before.stage_changed_at)
        and array[before.stage, after.stage] && '{contactado, calificado}'
    ) as under_way,
    array_agg(id) filter (where after.owner_id is distinct from before.owner_id) as reassigned,
    array_agg(distinct before.organisation_id) filter (
      where nullif(before.organisation_id, after.organisation_id) is not null
    ) as left_organisations,
    array_agg(distinct after.company_id) filter (
      where after.needs_name_split and after.full_name is distinct from before.full_name
    ) as renaming_companies,
    -- A lead that loses an identifying value is still known by it.
    array_agg((id, private.identifying_values(before))::private.lead_aliases) filter (where coalesce(
      nullif(before.company_name, after.company_name), nullif(before.tax_id, after.tax_id),
      nullif(before.full_name, after.full_name), nullif(before.email, after.email),
      nullif(before.phone, after.phone), nullif(before.linkedin_url, after.linkedin_url),
      nullif(before.domain, after.domain), nullif(before.address, after.address),
      nullif(before.city, after.city), nullif(before.country, after.country)
    ) is not null) as aliases
  into changed
  from old_leads as before full join new_leads as after using (id);

  -- Deleting a company clears its leads' owners on the way.
  company_ids := array(select id from public.companies where id = any (changed.company_ids));
  if cardinality(company_ids) = 0 then
    return null;
  end if;
  actor := private.acting_user_id();

  if changed.has_custom then
    with change as materialized (
      select after.company_id, after.id as lead_id, after.is_sample, field.*
      from old_leads as before full join new_leads as after using (id), lateral (
        select id as field_id, label, is_deleted, nullif(after.custom -> key, 'null') as value
        from public.custom_fields
        where company_id = after.company_id and after.custom -> key is distinct from before.custom -> key
        offset 0
      ) as field
    ),
    removed as (
      delete from private.custom_values where ctid = any (array(
        select (
          select ctid from private.custom_values as entry
          where (entry.lead_id, entry.field_id) = (change.lead_id, change.field_id)
        )
        from change where value is null
      ))
    ),
    stored as (
      insert into private.custom_values (lead_id, field_id, is_sample, value)
      select lead_id, field_id, is_sample, private.custom_sort_value(value)
      from change where value is not null
      on conflict (lead_id, field_id) do update set value = excluded.value
    )
    insert into public.lead_events (company_id, lead_id, kind, summary, actor_id)
    select company_id, lead_id, 'fields',
      'Datos actualizados: ' || string_agg(label, ', ' order by field_id), actor
    from change where not is_deleted
    group by company_id, lead_id;
  end if;

  insert into public.lead_events (company_id, lead_id, kind, summary, about_user_id, actor_id)
  select after.company_id, id, kind, summary, about_user_id, actor
  from old_leads as before full join new_leads as after using (id),
    private.describe_lead_changes(before, after)
  where array_position(company_ids, after.company_id) is not null;

  perform private.add_to_tallies(array(
    select (company_id, is_sample, facet, value, sum(amount))::private.tally_change
    from (
      select company_id, is_sample, facet, value, amount from new_leads as lead, private.lead_facets(lead)
      union all
      select company_id, is_sample, facet, value, -amount from old_leads as lead, private.lead_facets(lead)
    ) as sides
    group by company_id, is_sample, facet, value
    having sum(amount) <> 0
  ));

  if changed.aliases is not null then
    insert into private.lead_aliases select * from unnest(changed.aliases) on conflict do nothing;
  end if;
  if changed.under_way is not null then
    perform private.refresh_idle_leads(changed.under_way);
  end if;
  if changed.reassigned is not null then
    perform private.reroute_mail_of_leads(changed.reassigned);
  end if;
  if changed.left_organisations is not null then
    perform private.drop_empty_organisations(changed.left_organisations);
  end if;
  -- One job for each transaction: another's might run and end before this one commits.
  perform private.enqueue(
    'split-lead-names', jsonb_build_object('companyId', company),
    singleton_key => pg_current_xact_id() || ':' || company
  ) from unnest(changed.renaming_companies) as company;
  return null;
end;
$function$;

create or replace function private.forget_lead_keys_and_claims()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
 set enable_seqscan to 'off'
 set jit to 'off'
as $function$
declare
  ids constant uuid[] := array(select id from old_leads);
begin
  delete from private.lead_keys where lead_id = any (ids);
  delete from private.upload_claims where lead_id = any (ids);
  return null;
end;
$function$;

create or replace function private.forget_organisations()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
 set enable_seqscan to 'off'
 set jit to 'off'
as $function$
begin
  delete from private.organisation_keys
  where ctid = any (array(
    select (
      select ctid from private.organisation_keys as held
      where (held.company_id, held.key, held.organisation_id)
        = (before.company_id, entry ->> 'key', before.id)
    )
    from old_organisations as before, jsonb_array_elements(before.identity -> 'keys') as entry
  ));
  perform private.drop_open_pairs(array(select id from old_organisations));
  return null;
end;
$function$;

-- The engine's `Identifiable`.
create or replace function private.identifying_values(lead public.leads)
 returns jsonb
 language sql
 stable parallel safe
return jsonb_build_object('company_name', (lead).company_name, 'tax_id', (lead).tax_id, 'full_name', (lead).full_name, 'title', (lead).title, 'email', (lead).email, 'phone', (lead).phone, 'website', (lead).website, 'linkedin_url', (lead).linkedin_url, 'domain', (lead).domain, 'address', (lead).address, 'city', (lead).city, 'country', (lead).country, 'flags', (lead).flags);

-- The versions of a lead that the identity rule weighs: what it said itself, and what it shows.
-- A tax ID that it only took from colleagues must not contradict the one that its source gives later.
create or replace function private.identifying_versions(lead public.leads)
 returns jsonb
 language sql
 stable parallel safe
return case when ((lead).own_facts = '{}'::jsonb) then jsonb_build_array(private.identifying_values(lead)) else jsonb_build_array(((private.identifying_values(lead) || (select jsonb_object_agg(jsonb_each.key, (jsonb_each.value -> 'value'::text)) as jsonb_object_agg from jsonb_each((identifying_versions.lead).own_facts) jsonb_each(key, value))) || coalesce(((lead).own_facts #> '{website,derived}'::text[]), '{}'::jsonb)), (private.identifying_values(lead) - case when (((lead).own_facts #> '{tax_id,value}'::text[]) = 'null'::jsonb) then 'tax_id'::text else ''::text end)) end;

create or replace function private.identity_key(kind text, value text)
 returns text
 language sql
 stable parallel safe
return ((kind || ':'::text) || "left"(case when (value !~ '[^ -~]'::text) then replace(value, ' '::text, ''::text) else (select string_agg(case when (part.letter ~ '[!#$&-;=?-Z_a-z~]'::text) then part.letter else regexp_replace(upper(encode(convert_to(part.letter, 'UTF8'::name), 'hex'::text)), '..'::text, '%\&'::text, 'g'::text) end, ''::text order by part.place) as string_agg from regexp_split_to_table(replace(identity_key.value, ' '::text, ''::text), ''::text) with ordinality part(letter, place)) end, 150));

create or replace function private.index_organisations()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  insert into private.organisation_keys (company_id, key, organisation_id)
  select after.company_id, entry ->> 'key', after.id
  from new_organisations as after, jsonb_array_elements(after.identity -> 'keys') as entry
  on conflict do nothing;
  return null;
end;
$function$;

-- Whatever was said not to be one of two that merge is not the result either.
create or replace function private.inherit_dismissals(kept uuid, absorbed uuid)
 returns void
 language plpgsql
 set search_path to ''
as $function$
begin
  insert into public.duplicate_pairs (company_id, kind, left_id, right_id, evidence, is_dismissed)
  select company_id, kind, least(kept, other), greatest(kept, other), evidence, is_dismissed
  from public.duplicate_pairs,
    lateral (select case when left_id = absorbed then right_id else left_id end as other) as pair
  where (left_id = absorbed or right_id = absorbed) and other <> kept
    and (is_dismissed or kind = 'organisation')
  on conflict (left_id, right_id) do update set is_dismissed = true where excluded.is_dismissed;
end;
$function$;

-- Read from the catalogue, so that a new table which points to a lead is merged with it. Rows with
-- an id of their own move. The others describe their lead, and are copied.
create or replace function private.lead_references()
 returns table(source regclass, source_column name, has_id boolean)
 language sql
 stable
 set search_path to ''
as $function$
  select source, source_column,
    exists (select from pg_catalog.pg_attribute where attrelid = source and attname = 'id')
  from private.single_column_references()
  where target = 'public.leads'::regclass
  order by source::oid
$function$;

-- Up to `size` of the leads that a move has yet to reach.
create or replace function private.leads_to_move(pending private.organisation_moves, size integer)
 returns uuid[]
 language plpgsql
 stable
 set search_path to ''
 set enable_seqscan to 'off'
 set enable_bitmapscan to 'off'
as $function$
begin
  if pending.is_undo then
    return array(select lead_id from private.moved_leads where absorbed_id = pending.to_id limit size);
  end if;
  return array(select id from public.leads where organisation_id = pending.from_id limit size);
end;
$function$;

-- An organisation keeps what a deleted lead said of it, unless that lead's upload is being undone.
create or replace function private.leave_organisations(ids uuid[], undone_lead_ids text[])
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  bereft uuid[];
begin
  perform private.drop_empty_organisations(ids);
  -- What a lead said has gone ahead to where it was about to move. That is locked last, as an edit does.
  ids := ids || array(select to_id from private.organisation_moves where from_id = any (ids));
  -- The copy of an absorbed organisation goes with the last of its leads, as it would have itself.
  delete from public.merges as merge
  where organisation_id = any (ids)
    and not exists (select from private.moved_leads where absorbed_id = merge.absorbed_id offset 0)
    and not exists (select from public.organisations where id = merge.absorbed_id offset 0);
  update public.organisations set identity = private.without_contact_facts(identity)
  where id = any (ids) and identity <> private.without_contact_facts(identity);
  if cardinality(undone_lead_ids) = 0 then
    return;
  end if;

  with withdrawn as (
    update public.organisations set offers = (
      select jsonb_object_agg(fact.key, to_jsonb(array(
        select offer from jsonb_array_elements(fact.value) as offer
        where coalesce(offer ->> 'lead_id', '') <> all (undone_lead_ids)
      )))
      from jsonb_each(offers) as fact
    )
    where id = any (ids) and exists (
      select from jsonb_path_query(offers, '$.*[*].lead_id') as giver
      where giver #>> '{}' = any (undone_lead_ids)
    )
    returning id
  )
  select array_agg(id) into bereft from withdrawn;
  perform private.settle_organisations_soon(company_id, array_agg(id))
  from public.organisations where id = any (bereft) group by company_id;
end;
$function$;

-- Puts up to `size` leads of revised organisations in line to be settled. False when none was left.
create or replace function private.line_up_revised_leads(company uuid, size integer)
 returns boolean
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
 set enable_sort to 'off'
as $function$
declare
  revised private.revised_organisations;
  page uuid[];
  room integer := size;
begin
  for revised in
    select * from private.revised_organisations
    where company_id = company order by organisation_id limit size for update
  loop
    page := array(
      select id from public.leads
      where (organisation_id, id) > (revised.organisation_id, revised.after_id)
        and organisation_id <= revised.organisation_id
      order by organisation_id, id
      limit room
    );
    insert into private.unsettled_leads (lead_id, company_id)
    select unnest(page), company
    on conflict (lead_id) do update set keeps_values = false;

    room := room - cardinality(page);
    if room = 0 then
      update private.revised_organisations set after_id = page[cardinality(page)]
      where company_id = company and organisation_id = revised.organisation_id;
      exit;
    end if;
    delete from private.revised_organisations
    where company_id = company and organisation_id = revised.organisation_id;
  end loop;
  return revised.organisation_id is not null;
end;
$function$;

-- Up to `size` leads of these organisations, taken one organisation after another.
create or replace function private.list_colleagues(organisation_ids uuid[], except_ids uuid[], size integer)
 returns table(id uuid, organisation_id uuid)
 language plpgsql
 stable
 set search_path to ''
 set enable_seqscan to 'off'
 set enable_bitmapscan to 'off'
as $function$
begin
  return query
    select lead.id, organisation.id
    from unnest(organisation_ids) with ordinality as organisation (id, place), lateral (
      select leads.id from public.leads where leads.organisation_id = organisation.id offset 0
    ) as lead
    where lead.id not in (select unnest(except_ids))
    order by organisation.place
    limit size;
end;
$function$;

-- Whoever adds leads to a company holds this from looking for them until the commit.
create or replace function private.lock_leads(company uuid)
 returns void
 language sql
return pg_advisory_xact_lock(hashtextextended(('leads:'::text || company), (0)::bigint));

create or replace function private.mark_manual_edits()
 returns trigger
 language plpgsql
 set search_path to ''
as $function$
declare
  field text;
begin
  foreach field in array tg_argv loop
    continue when to_jsonb(new) -> field = to_jsonb(old) -> field;
    if length(to_jsonb(new) ->> field) > 300 then
      raise exception 'Usa como máximo 300 caracteres.' using errcode = '22023';
    end if;
    new.field_sources := new.field_sources || jsonb_build_object(field, 'Edición manual');
  end loop;
  return new;
end;
$function$;

-- Of these leads, moves and returns those that the company's move has yet to reach.
create or replace function private.move_leads(company uuid, lead_ids uuid[])
 returns table(id uuid, organisation_id uuid)
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
as $function$
#variable_conflict use_column
declare
  pending private.organisation_moves;
  moving uuid[];
begin
  select * into pending from private.organisation_moves where company_id = company;
  if not found then
    return;
  end if;

  -- `is true` keeps the planner from reading the whole organisation.
  moving := array(
    select id from public.leads
    where id = any (lead_ids) and (organisation_id = pending.from_id) is true
    order by id for no key update
  );
  if pending.is_undo then
    with returned as (
      delete from private.moved_leads
      where lead_id = any (lead_ids) and (absorbed_id = pending.to_id) is true
      returning lead_id
    )
    select array(select unnest(moving) intersect select lead_id from returned) into moving;
  else
    insert into private.moved_leads select pending.from_id, unnest(moving) on conflict do nothing;
  end if;

  return query
    update public.leads set organisation_id = pending.to_id where id = any (moving)
    returning id, organisation_id;
end;
$function$;

create or replace function private.name_keys(lead public.leads)
 returns table(key text, scope text)
 language plpgsql
 stable
 set search_path to ''
as $function$
declare
  person constant text := nullif(array_to_string(array(
    select word from unnest(string_to_array(private.name_words(lead.full_name), ' ')) as word
    order by word collate "C"
  ), ''), '');
  flags constant text[] := coalesce(lead.flags, '{}');
  has_mailbox constant boolean := lead.email is not null and 'invalid_email' <> all (flags);
  -- A row with no name may still be a person, by its mailbox. Its keys say what the engine found.
  is_organisation constant boolean := lead.full_name is null and (
    not has_mailbox or 'role_email' = any (flags) or exists (
      select from private.lead_keys as held
      where held.lead_id = lead.id and held.key ~ '^(sample/)?[tdn]:'
    )
  );
begin
  return query
    with organisation (key, scope) as (
      values
        (private.identity_key('t', substring(lead.tax_id from '^[A-ZÑ&0-9]{5,}$')), null),
        (private.identity_key('d', lead.domain), null),
        (private.identity_key('n', private.bare_company_name(lead.company_name)), lead.country)
    ),
    named (key, scope) as (
      select organisation.key, organisation.scope from organisation where is_organisation
      union all
      select private.identity_key('p', person || '@' || organisation.key), organisation.scope
      from organisation
      union all
      select private.identity_key('m', lead.phone || '|' || person), null
      where 'invalid_phone' <> all (flags)
      union all
      select private.identity_key('x', nullif(concat_ws(
        '|', person, lead.phone, lead.email, lead.website, lead.linkedin_url, lead.tax_id
      ), '')), null
      where not has_mailbox and not exists (select from organisation where organisation.key <> '')
    )
    select case when lead.is_sample then 'sample/' else '' end || named.key, named.scope
    from named
    where named.key is not null;
end;
$function$;

-- A name can change through the data API, where the engine does not run, and be erased the next
-- moment. So these four write the keys that hold a name as it does, and a test compares the two.
create or replace function private.name_words(name text)
 returns text
 language sql
 immutable parallel safe
return btrim(regexp_replace(lower(regexp_replace(normalize(name, nfkd), '[\u0300-\u036f]'::text, ''::text, 'g'::text)), '[^a-z0-9\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff\u3040-\ud7ff]+'::text, ' '::text, 'g'::text));

-- Two companies' own rows are asked about once, as leads, and not again as organisations.
create or replace function private.open_pairs(company uuid)
 returns setof public.duplicate_pairs
 language sql
 stable
as $function$
  select * from public.duplicate_pairs as pair
  where company_id = company and not is_dismissed and (kind = 'lead' or not exists (
    select from public.leads as one
    join public.duplicate_pairs as twins on twins.left_id = one.id
    join public.leads as other on other.id = twins.right_id
    where one.organisation_id in (pair.left_id, pair.right_id)
      and other.organisation_id in (pair.left_id, pair.right_id)
      and one.organisation_id <> other.organisation_id
      and one.full_name is null and other.full_name is null
    offset 0
  ))
$function$;

-- Checks what changes in a lead, and sets the columns that follow from it. The table's checks hold
-- some of the same rules, but only a raised error reaches the user in Spanish.
create or replace function private.prepare_lead_update()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  tag text;
begin
  if (new.deal_value, new.deal_currency, new.lost_reason)
    is distinct from (old.deal_value, old.deal_currency, old.lost_reason)
  then
    if new.deal_value < 0 or new.deal_value >= 1e15 then
      raise exception 'El importe debe ser un número positivo de hasta 15 cifras.' using errcode = '22023';
    end if;
    if new.deal_currency !~ '^[A-Z]{3}$' then
      raise exception 'La moneda debe ser un código de tres letras, como EUR o COP.' using errcode = '22023';
    end if;
    new.lost_reason := nullif(btrim(new.lost_reason), '');
    if length(new.lost_reason) > 300 then
      raise exception 'El motivo de pérdida admite 300 caracteres.' using errcode = '22023';
    end if;
  end if;

  if new.stage is distinct from old.stage then
    if (new.stage in ('nuevo', 'contactado', 'calificado', 'ganado', 'perdido')) is not true then
      raise exception 'La etapa «%» no existe.', new.stage using errcode = '22023';
    end if;
    new.stage_before_loss := case when new.stage = 'perdido' then old.stage end;
    new.stage_changed_at := now();
  end if;

  if (new.legal_basis, new.legal_basis_note) is distinct from (old.legal_basis, old.legal_basis_note) then
    if (new.legal_basis in ('legitimate_interest', 'consent', 'contract')) is not true then
      raise exception 'La base legal «%» no existe.', new.legal_basis using errcode = '22023';
    end if;
    if length(new.legal_basis_note) > 500 then
      raise exception 'La prueba de la base legal admite 500 caracteres.' using errcode = '22023';
    end if;
  end if;

  if new.owner_id is not null and new.owner_id is distinct from old.owner_id then
    perform private.require_member(new.company_id, new.owner_id);
  end if;

  if new.tags is distinct from old.tags then
    new.tags := private.tidy_tags(new.tags);
    foreach tag in array new.tags loop
      if cardinality(new.tags) > 50 or length(tag) > 60 then
        raise exception 'Un lead admite 50 etiquetas de hasta 60 caracteres.' using errcode = '22023';
      end if;
    end loop;
  end if;

  -- A name that changes without its parts must not keep the old ones.
  if new.full_name is distinct from old.full_name
    and (new.first_name, new.last_name) is not distinct from (old.first_name, old.last_name)
  then
    new.first_name := null;
    new.last_name := null;
    new.needs_name_split := true;
  end if;

  -- Splitting a name, or giving a lead its first organisation after an upgrade, is nobody's change.
  if (new.needs_name_split or not old.needs_name_split)
    and current_setting('leadflow.grouping_leads', true) is distinct from 'on'
  then
    new.updated_at := now();
  end if;
  return new;
end;
$function$;

create or replace function private.refresh_name_keys()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  insert into private.lead_keys (company_id, key, scope, lead_id)
  select new.company_id, key, scope, new.id from private.name_keys(new)
  on conflict do nothing;
  return null;
end;
$function$;

create or replace function private.reindex_organisation()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
 set enable_seqscan to 'off'
 set jit to 'off'
as $function$
declare
  former constant text[] := array(select jsonb_array_elements(old.identity -> 'keys') ->> 'key');
  present constant text[] := array(select jsonb_array_elements(new.identity -> 'keys') ->> 'key');
begin
  if not former <@ present then
    delete from private.organisation_keys
    where company_id = old.company_id and organisation_id = old.id
      and key = any (array(select unnest(former) except select unnest(present)));
  end if;
  insert into private.organisation_keys (company_id, key, organisation_id)
  select new.company_id, key, new.id from unnest(present) as key where key <> all (former)
  on conflict do nothing;
  return null;
end;
$function$;

-- The reverse. The kept lead forgets every key and value of the other, so that it can be erased alone.
create or replace function private.release_lead(company uuid, kept uuid, absorbed uuid, taken jsonb)
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  reference record;
  entries jsonb;
begin
  perform set_config('leadflow.reviving_leads', 'on', true);
  perform private.reinsert_rows(company, 'public.leads', jsonb_build_array(taken -> 'lead'));
  perform set_config('leadflow.reviving_leads', '', true);

  for reference in select * from private.lead_references() loop
    entries := taken -> 'related' -> (reference.source || '.' || reference.source_column);
    continue when entries is null;

    if reference.has_id then
      execute format(
        'update %1$s set %2$I = $2 where %2$I = $1 and $3 @> to_jsonb(id)',
        reference.source, reference.source_column
      ) using kept, absorbed, entries;
      continue;
    end if;

    if reference.source = any (
      array['private.lead_keys', 'private.lead_aliases', 'private.upload_bases']::regclass[]
    ) then
      execute format('delete from %s where lead_id = $1', reference.source) using kept;
      perform private.reinsert_rows(company, reference.source, entries -> 'kept');
    else
      execute format(
        'delete from %s as entry where %I = $1
           and $2 @> jsonb_build_array(entry) and not $3 @> jsonb_build_array(entry)',
        reference.source, reference.source_column
      ) using kept, private.rows_for_lead(entries -> 'absorbed', reference.source_column, kept),
        entries -> 'kept';
    end if;
    perform private.reinsert_rows(company, reference.source, entries -> 'absorbed');
  end loop;

  delete from private.crm_links as link
  where lead_id = kept and local_key = kept::text
    and not taken #> '{related,private.crm_links.lead_id,kept}' @> jsonb_build_array(link)
    and (provider, account_id, object, remote_id) in (
      select provider, account_id, object, remote_id from private.crm_links where lead_id = absorbed
    );
  delete from private.upload_claims as claim using public.uploads
  where claim.lead_id = absorbed and uploads.id = claim.upload_id and uploads.status = 'undone';
  update public.workflow_executions set event_key = replace(event_key, '@' || absorbed, '')
  where lead_id = absorbed and event_key like '%@' || absorbed;
  update public.notifications set link = '/dashboard/leads?lead=' || absorbed
  where id = any (private.text_array(taken -> 'notices')::uuid[]);
end;
$function$;

create or replace function private.require_member(company uuid, member uuid)
 returns void
 language plpgsql
 stable
 set search_path to ''
as $function$
begin
  if not exists (select from public.users where id = member and company_id = company) then
    raise exception 'Esa persona no forma parte de tu equipo.' using errcode = '22023';
  end if;
end;
$function$;

create or replace function private.rows_for_lead(entries jsonb, source_column name, lead uuid)
 returns jsonb
 language sql
 immutable
return to_jsonb(array(select (entry.value || jsonb_build_object(rows_for_lead.source_column, rows_for_lead.lead)) from jsonb_array_elements(rows_for_lead.entries) entry(value)));

create or replace function private.rows_of_lead(source regclass, source_column name, lead uuid)
 returns jsonb
 language plpgsql
 stable
 set search_path to ''
as $function$
declare
  entries jsonb;
begin
  execute format('select jsonb_agg(entry) from %s as entry where %I = $1', source, source_column)
    into entries using lead;
  return coalesce(entries, '[]');
end;
$function$;

create or replace function private.settle_leads_soon(lead_ids uuid[], typed_facts text[] default '{}'::text[])
 returns void
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
 set jit to 'off'
as $function$
declare
  company uuid;
begin
  for company in
    with added as (
      insert into private.unsettled_leads as waiting (lead_id, company_id, typed)
      select id, company_id, typed_facts from public.leads where id = any (lead_ids)
      on conflict (lead_id) do update
        set typed = array(select distinct unnest(waiting.typed || excluded.typed)), keeps_values = false
      returning company_id
    )
    select distinct company_id from added
  loop
    -- One job for each transaction: another's might run and end before this one commits.
    perform private.enqueue(
      'settle-leads', jsonb_build_object('companyId', company),
      singleton_key => pg_current_xact_id()::text || ':' || company
    );
  end loop;
end;
$function$;

-- Has a job settle all the leads of these organisations, from the first, even if it was halfway.
create or replace function private.settle_organisations_soon(company uuid, organisation_ids uuid[])
 returns void
 language plpgsql
 set search_path to ''
as $function$
begin
  insert into private.revised_organisations (company_id, organisation_id)
  select distinct company, unnest(organisation_ids)
  on conflict (company_id, organisation_id) do update set after_id = default;

  -- One job for each transaction: another's might run and end before this one commits.
  perform private.enqueue(
    'settle-leads', jsonb_build_object('companyId', company),
    singleton_key => pg_current_xact_id()::text || ':' || company
  );
end;
$function$;

-- Trimmed, without blanks or repeats, in the order given.
create or replace function private.tidy_tags(tags text[])
 returns text[]
 language plpgsql
 immutable parallel safe
 set search_path to ''
as $function$
begin
  return array(
    select btrim(tag) from unnest(tags) with ordinality as given (tag, place)
    where btrim(tag) <> '' group by 1 order by min(place)
  );
end;
$function$;

-- These three may be a person's own, so they do not outlast the lead that brought them.
create or replace function private.without_contact_facts(identity jsonb)
 returns jsonb
 language sql
 immutable parallel safe
return (((identity #- '{facts,companyPhone}'::text[]) #- '{facts,companyMailbox}'::text[]) #- '{facts,address}'::text[]);

-- "No son el mismo". With `dismissed` false, the pair goes back to the list.
create or replace function public.dismiss_duplicate(one_id uuid, other_id uuid, dismissed boolean default true)
 returns void
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  company constant uuid := private.require_writable_company();
begin
  perform private.lock_leads(company);
  update public.duplicate_pairs set is_dismissed = coalesce(dismissed, true)
  where company_id = company
    and (left_id, right_id) = (least(one_id, other_id), greatest(one_id, other_id))
    and private.describe_pair_side(kind, left_id) is not null
    and private.describe_pair_side(kind, right_id) is not null;
  if not found then
    raise exception 'Este par ya no está por revisar.' using errcode = 'PT404';
  end if;
end;
$function$;

grant execute on function public.dismiss_duplicate(uuid,uuid,boolean) to authenticated;

-- One organisation with a summary of its leads, or no `organisation` if the company has none such.
create or replace function public.get_organisation(organisation_id uuid)
 returns jsonb
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
declare
  company constant uuid := private.require_company();
begin
  return jsonb_build_object('organisation', (
    select to_jsonb(organisation) - 'offers' - 'identity' || jsonb_build_object(
      'field_sources', (
        select coalesce(jsonb_object_agg(key, value -> 0 -> 'source'), '{}')
        from jsonb_each(organisation.offers)
      ),
      'domain', organisation.identity #> '{facts,domain,0}',
      'lead_count', (select count(*) from public.leads where leads.organisation_id = organisation.id),
      'places', array(
        select jsonb_build_object('address', address, 'city', city, 'region', region, 'country', country)
        from public.leads
        where leads.organisation_id = organisation.id
          and num_nonnulls(address, city, region, country) > 0
        group by address, city, region, country
        order by count(*) desc, num_nonnulls(address, city, region, country) desc, city, address
        limit 5
      )
    )
    from public.organisations as organisation
    where organisation.id = get_organisation.organisation_id and organisation.company_id = company
  ));
end;
$function$;

grant execute on function public.get_organisation(uuid) to authenticated;

-- The caller's company's fields, oldest first. A list offers its own options and those in use.
create or replace function public.list_custom_fields()
 returns jsonb
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
declare
  company constant uuid := private.require_company();
begin
  return to_jsonb(array(
    select jsonb_build_object(
      'key', key, 'label', label, 'kind', kind, 'currency', currency, 'own_options', options,
      'options', options || case when kind = 'choice' then array(
        select used from unnest(private.custom_values_in_use(field)) as used
        where private.fold(used) <> all (array(select private.fold(unnest(options))))
      ) end
    )
    from public.custom_fields as field
    where company_id = company and not is_deleted
    order by id
  ));
end;
$function$;

grant execute on function public.list_custom_fields() to authenticated;

-- A page of the review list, and how many pairs it has, counted up to 1,000.
create or replace function public.list_duplicates(skip integer default 0, page_size integer default 20)
 returns jsonb
 language plpgsql
 stable security definer
 set search_path to ''
 set jit to 'off'
as $function$
declare
  company constant uuid := private.require_company();
begin
  return jsonb_build_object(
    'total', (select count(*) from (select from private.open_pairs(company) limit 1000) as counted),
    'pairs', array(
      select jsonb_build_object('kind', kind, 'evidence', evidence, 'sides', jsonb_build_array(
        private.describe_pair_side(kind, left_id), private.describe_pair_side(kind, right_id)
      ))
      from (
        select * from private.open_pairs(company)
        order by kind, left_id, right_id
        offset greatest(skip, 0) limit least(greatest(page_size, 0), 200)
      ) as page
    )
  );
end;
$function$;

grant execute on function public.list_duplicates(integer,integer) to authenticated;

-- All that has happened with an organisation's leads, newest first, 50 at a time.
create or replace function public.list_organisation_history(organisation_id uuid, before_time timestamp with time zone default null::timestamp with time zone, before_id text default null::text)
 returns jsonb
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
declare
  company constant uuid := private.require_company();
begin
  return to_jsonb(array(
    select to_jsonb(entry) || jsonb_build_object(
      'lead_id', lead.id, 'lead_name', coalesce(lead.full_name, lead.email, lead.company_name)
    )
    from public.leads as lead, lateral (
      select id::text, kind, summary, actor_id, api_key_name, created_at from public.lead_events where lead_id = lead.id
      union all
      select id::text, 'note', body, author_id, api_key_name, created_at from public.lead_notes where lead_id = lead.id
      union all
      select id::text, 'task', title, created_by, api_key_name, created_at from public.tasks where lead_id = lead.id
      union all
      select id::text || '-done', 'task_done', title, null, null, completed_at from public.tasks
      where lead_id = lead.id and completed_at is not null
      union all
      select lead.id::text, 'arrival', lead.source, lead.user_id, null, lead.created_at
    ) as entry
    where lead.organisation_id = list_organisation_history.organisation_id
      and lead.company_id = company
      and (before_id is null or (entry.created_at, entry.id) < (before_time, before_id))
    order by entry.created_at desc, entry.id desc
    limit 50
  ));
end;
$function$;

grant execute on function public.list_organisation_history(uuid,timestamp with time zone,text) to authenticated;
