import { sharedStack } from '@testing/stack';
import { expect, it } from 'vitest';

/** Why erasure need not sweep a whole table, or `table.column`. */
const EXEMPT: Record<string, string> = {
  'Swept with its lead, by `private.sweep_lead_mentions`': `
    private.lead_aliases.record private.lead_keys.key private.upload_bases.record
    private.upload_bases.work private.upload_claims.record private.upload_claims.work
    private.crm_links.written private.crm_links.unconfirmed`,
  'Kept by triggers from columns that are swept': `
    private.custom_values.value private.lead_tallies.value private.organisation_keys.key`,
  'Dealt with by `erase_person` itself': `
    public.lead_views.name public.lead_views.address private.exclusion_keys.key
    private.exclusion_keys.facts`,
  'Hashes or ciphertext': `
    private.deliveries private.mention_sweeps private.used_trials private.invitation_tokens
    private.integration_secrets private.upload_claims.digest private.search_bookmarks.question
    public.suppressions.key_hashes`,
  'Deleted when the work that needs it ends': `
    private.bulk_selections private.workflow_offers private.search_candidates private.search_keys
    private.search_merges private.search_runs private.contact_search_runs private.export_changes
    private.idempotency_keys private.rate_limits`,
  'Words without punctuation, which spell no address': `
    private.directory_rows.match_tags private.lead_keys.scope private.exclusion_keys.scope`,
  'Ids, codes and wording of the product or of a provider': `
    private.crm_leases.job_id private.crm_links.provider private.crm_links.account_id
    private.crm_links.local_key private.crm_links.remote_id
    private.exclusion_keys.tax_id private.lead_tallies.facet private.revealed_people.apollo_id
    private.search_bookmarks.source private.search_bookmarks.cursor private.source_health
    private.unsettled_leads.typed
    private.upload_bases.typed private.upload_merges.reason private.workflow_turns.action_id
    public.duplicate_pairs.evidence public.integration_deliveries.provider
    public.integration_deliveries.event public.jobs.sources public.jobs.current_stage
    public.jobs.error_type public.lead_calls.stage_before public.lead_events.kind
    public.lead_mails.message_id public.lead_mails.reference_ids public.lead_views.columns
    public.metrics_events.event_type public.notifications.link public.saved_icps.sources
    public.uploads.mapping public.uploads.country public.uploads.encoding public.user_events.event
    public.workflow_executions.trigger_type public.workflow_executions.event_key
    public.workflow_executions.expected_stage public.workflow_steps.action_type
    public.workflows.stats`,
  "The team's own details and settings, which the docs name as out of reach": `
    public.companies public.users public.company_invitations public.contact_rules public.web_forms
    private.api_keys private.mailbox_folders private.mailbox_readers public.integrations.provider
    public.integrations.name public.integrations.settings public.integrations.field_mapping
    public.integrations.account_id public.custom_fields.key public.custom_fields.label
    public.custom_fields.first_label public.custom_fields.currency public.saved_icps.name
    public.uploads.sheet public.uploads.sheets public.form_submissions.form_name
    public.form_submissions.consent_text public.lead_events.api_key_name
    public.lead_notes.api_key_name public.tasks.api_key_name`,
  'Billing, which names no lead': `
    private.stripe_customers public.billing_settings public.credit_ledger public.credit_packs
    public.orders public.plans public.subscriptions`,
  "The operator's": `
    private.audit_titles private.dead_letters private.release_errors private.release_files
    private.release_history private.release_previews private.release_reports
    private.release_source_maps private.release_tokens private.releases private.remotes
    private.search_settings private.service_outcomes private.shell_builds public.audit_logs
    public.check_runs public.cms_content public.cms_pages public.cms_versions public.feature_flags
    public.workflow_templates`,
};

const exempt = Object.values(EXEMPT).flatMap((names) => names.trim().split(/\s+/));

/** All but those that are generated, or that a check limits to a list of values. */
const UNSWEPT_TEXTS = `
  select name as table_name, name || '.' || attname as column_name
  from pg_class as class
  cross join format('%s.%s', relnamespace::regnamespace, relname) as name
  join pg_attribute on attrelid = class.oid and attnum > 0 and attgenerated = ''
  where relnamespace in ('public'::regnamespace, 'private'::regnamespace) and relkind in ('r', 'p')
    and atttypid = any ('{text, text[], varchar, varchar[], json, jsonb, jsonb[]}'::regtype[])
    and not exists (
      select from pg_constraint
      where conrelid = class.oid and contype = 'c' and conkey = array[attnum]
        and starts_with(pg_get_constraintdef(oid), format('CHECK ((%I = ANY (ARRAY[', attname))
    )
    and not exists (
      select from private.mention_places()
      where target = name and (columns is null or attname = any (columns))
    )`;

async function findUnswept(...setUp: string[]) {
  const { context } = await sharedStack();
  return context.database.transaction(async (sql) => {
    await sql.query('savepoint before_set_up');
    for (const statement of setUp) await sql.query(statement);
    const rows = await sql.query<{ table_name: string; column_name: string }>(UNSWEPT_TEXTS);
    await sql.query('rollback to before_set_up');
    return rows;
  });
}

async function findForgotten(...setUp: string[]) {
  return (await findUnswept(...setUp))
    .filter((row) => !exempt.includes(row.table_name) && !exempt.includes(row.column_name))
    .map(({ column_name }) => column_name)
    .toSorted();
}

it('has every text in `private.mention_places`, or exempt with a reason', async () => {
  expect(await findForgotten()).toEqual([]);
});

it('finds the texts of a new table', async () => {
  const table = `create table public.planted (
    company_id uuid, body text, extra jsonb, kind text check (kind in ('a', 'b'))
  )`;

  expect(await findForgotten(table)).toEqual(['public.planted.body', 'public.planted.extra']);
});

it('exempts nothing that is swept or gone', async () => {
  const unswept = (await findUnswept()).flatMap((row) => [row.table_name, row.column_name]);

  expect(exempt.filter((name) => !unswept.includes(name))).toEqual([]);
});
