// Generated from the migrations by `npm run schema`. Do not edit.

import type { Json } from '@leadflow/contracts/database/tables';
import type { ColumnType, Generated, GeneratedAlways } from 'kysely';

type Written<Read, Write> = ColumnType<Read, Write, Write>;

export interface Tables {
  'auth.sessions': {
    created_at: Written<string | null, Date | string | null>;
    id: string;
    user_id: string | null;
  };
  'auth.users': {
    confirmed_at: Written<string | null, Date | string | null>;
    created_at: Written<string | null, Date | string | null>;
    email: string | null;
    email_confirmed_at: Written<string | null, Date | string | null>;
    encrypted_password: string | null;
    id: string;
    last_sign_in_at: Written<string | null, Date | string | null>;
    raw_user_meta_data: Written<Json | null, object | null>;
  };
  'pgboss.job': {
    completed_on: Written<string | null, Date | string | null>;
    created_on: Written<string, Date | string>;
    data: Written<Json | null, object | null>;
    id: string;
    name: string;
    output: Written<Json | null, object | null>;
    retry_count: number;
    retry_limit: number;
    singleton_key: string | null;
    start_after: Written<string, Date | string>;
    started_on: Written<string | null, Date | string | null>;
    state: 'created' | 'retry' | 'active' | 'completed' | 'cancelled' | 'failed';
  };
  'private.api_key_searches': {
    created_at: Written<string, Date | string | undefined>;
    key_id: string;
    max_credits: number;
    search_id: string;
  };
  'private.api_keys': {
    company_id: string;
    created_at: Written<string, Date | string | undefined>;
    id: Generated<string>;
    key_hash: string;
    last_characters: string;
    last_used_at: Written<string | null, Date | string | null>;
    monthly_credit_cap: number;
    name: string;
    revoked_at: Written<string | null, Date | string | null>;
    scopes: string[];
  };
  'private.audit_entries': {
    actor_name: string | null;
    company_name: string | null;
    created_at: Written<string | null, Date | string | null>;
    event_type: string | null;
    id: string | null;
    payload: Written<Json | null, object | null>;
    source: string | null;
    subject: string | null;
    title: string | null;
    user_email: string | null;
  };
  'private.audit_titles': {
    event_type: string;
    title: string;
  };
  'private.bulk_selections': {
    action_id: string;
    clause: string;
    company_id: string;
    last_time: Written<string, Date | string>;
    read_id: Generated<string>;
    read_time: Written<string, Date | string | undefined>;
  };
  'private.bulk_steps': {
    action_id: string;
    lead_ids: string[];
    place: Generated<number>;
  };
  'private.contact_search_runs': {
    lead_ids: string[];
    search_id: string;
    state: Written<Json, object>;
    step: Generated<number>;
  };
  'private.crm_leases': {
    held_until: Written<string, Date | string>;
    integration_id: string;
    job_id: string;
    paused_until: Written<string | null, Date | string | null>;
  };
  'private.crm_links': {
    account_id: string;
    company_id: string;
    lead_id: string | null;
    local_key: string;
    object: 'contact' | 'lead' | 'organisation' | 'organisation_details';
    provider: string;
    remote_id: string | null;
    unconfirmed: Written<Json | null, object | null>;
    unconfirmed_since: Written<string | null, Date | string | null>;
    written: Written<Json | null, object | null>;
  };
  'private.custom_values': {
    field_id: number;
    is_sample: boolean;
    lead_id: string;
    value: string;
  };
  'private.dead_letters': {
    attempts: number;
    data: Written<Json, object>;
    failed_at: Written<string, Date | string | undefined>;
    id: Generated<string>;
    job_id: string;
    queue: string;
    reason: string;
  };
  'private.deleted_leads': {
    company_id: string;
    deleted_at: Written<string, Date | string | undefined>;
    deleted_by: string | null;
    id: string;
    identity_keys: string[];
    lead: Written<Json, object>;
    related: Written<Json, object>;
    search_text: string;
  };
  'private.deliveries': {
    company_id: string;
    facts: Written<Json, object | undefined>;
    key: string;
    scope: string | null;
    tax_id: string | null;
  };
  'private.directory_rows': {
    directory_id: string;
    headcount_max: number | null;
    headcount_min: number | null;
    identity_keys: string[];
    line: number;
    match_tags: string[];
    match_traits: number;
    normaliser_version: number;
    raw: Written<Json, object>;
    record: Written<Json, object>;
    sort_key: string;
  };
  'private.exclusion_keys': {
    company_id: string;
    facts: Written<Json, object | undefined>;
    key: string;
    scope: string | null;
    tax_id: string | null;
    upload_id: string;
  };
  'private.export_changes': {
    digest: string;
    export_id: string;
    former: string | null;
    place: Written<Json, object>;
    table_name: string;
    transaction_id: Generated<string>;
  };
  'private.idempotency_keys': {
    created_at: Written<string, Date | string | undefined>;
    key: string;
    owner_id: string;
    reply: Written<Json, object | undefined>;
    request_hash: Uint8Array;
  };
  'private.idle_leads': {
    company_id: string;
    is_sample: boolean;
    lead_id: string;
    owner_id: string | null;
    since: Written<string, Date | string>;
  };
  'private.integration_secrets': {
    integration_id: string;
    sealed: string;
  };
  'private.invitation_tokens': {
    invitation_id: string;
    token_hash: string;
  };
  'private.lead_activity': {
    company_id: string;
    has_next_step: Generated<boolean>;
    last_touch_at: Written<string | null, Date | string | null>;
    lead_id: string;
    next_step_at: Written<string | null, Date | string | null>;
  };
  'private.lead_aliases': {
    lead_id: string;
    record: Written<Json, object>;
  };
  'private.lead_keys': {
    company_id: string;
    key: string;
    lead_id: string;
    scope: string | null;
    upload_id: string | null;
  };
  'private.lead_tallies': {
    amount: number;
    company_id: string;
    facet: string;
    id: GeneratedAlways<number>;
    is_sample: boolean;
    value: string;
  };
  'private.mailbox_folders': {
    next_uid: number;
    path: string;
    reader_id: string;
    since: Written<string, Date | string>;
    uid_validity: string;
  };
  'private.mailbox_readers': {
    account: string;
    caught_up_at: Written<string, Date | string | undefined>;
    connected_at: Written<string, Date | string | undefined>;
    failing_since: Written<string | null, Date | string | null>;
    id: Generated<string>;
    mailbox_id: string;
    retry_at: Written<string | null, Date | string | null>;
  };
  'private.mention_sweeps': {
    address_hashes: string[];
    after_id: Generated<string>;
    after_key: string[] | null;
    clues: string[];
    company_id: string;
    number_hashes: Generated<string[]>;
    stage: Generated<number>;
  };
  'private.moved_leads': {
    absorbed_id: string;
    lead_id: string;
  };
  'private.open_exports': {
    company_id: string;
    id: Generated<string>;
    seen_at: Written<string, Date | string | undefined>;
  };
  'private.organisation_keys': {
    company_id: string;
    key: string;
    organisation_id: string;
  };
  'private.organisation_moves': {
    company_id: string;
    from_id: string;
    is_undo: boolean;
    to_id: string;
  };
  'private.platform_admins': {
    granted_at: Written<string, Date | string | undefined>;
    user_id: string;
  };
  'private.rate_limits': {
    key: string;
    name: string;
    resets_at: Written<string, Date | string>;
    uses: number;
  };
  'private.release_errors': {
    count: Generated<number>;
    fingerprint: string;
    frames: Written<Json, object>;
    kind: 'load' | 'render' | 'handler' | 'api';
    last_seen_at: Written<string, Date | string | undefined>;
    message: string;
    remote: string;
    version: string;
  };
  'private.release_files': {
    brotli: Uint8Array;
    gzip: Uint8Array;
    integrity: string;
  };
  'private.release_history': {
    action: string;
    actor: string;
    created_at: Written<string, Date | string | undefined>;
    detail: string | null;
    id: GeneratedAlways<number>;
    previous_version: string | null;
    remote: string;
    version: string | null;
  };
  'private.release_previews': {
    expires_at: Written<string, Date | string>;
    id: Generated<string>;
    remote: string;
    session_id: string | null;
    token_id: string | null;
    version: string;
  };
  'private.release_reports': {
    company_id: string;
    failed: boolean;
    remote: string;
    reported_at: Written<string, Date | string | undefined>;
    user_id: string;
    version: string;
  };
  'private.release_source_maps': {
    gzip: Uint8Array;
    remote: string;
    version: string;
  };
  'private.release_tokens': {
    created_at: Written<string, Date | string | undefined>;
    id: string;
    label: string | null;
    last_used_at: Written<string | null, Date | string | null>;
    remote: string;
    revoked_at: Written<string | null, Date | string | null>;
    token_hash: string;
  };
  'private.releases': {
    base_url: string | null;
    last_needed_at: Written<string, Date | string | undefined>;
    latest_load_milliseconds: Generated<number[]>;
    load_failures: Generated<number>;
    loads: Generated<number>;
    loads_with_errors: Generated<number>;
    manifest: Written<Json, object>;
    published_at: Written<string, Date | string | undefined>;
    published_by: string;
    remote: string;
    render_failures: Generated<number>;
    sizes: Written<Json, object>;
    version: string;
  };
  'private.remotes': {
    active: string | null;
    canary: string | null;
    canary_companies: Written<Json, object | undefined>;
    canary_percent: number | null;
    data_version: Generated<number>;
    earlier: Written<Json, object | undefined>;
    fallback: string | null;
    name: string;
    pinned: Generated<boolean>;
  };
  'private.revealed_people': {
    apollo_id: string;
    company_id: string;
    identity_keys: Generated<string[]>;
    record: Written<Json | null, object | null>;
    revealed_at: Written<string, Date | string | undefined>;
  };
  'private.revised_organisations': {
    after_id: Generated<string>;
    company_id: string;
    organisation_id: string;
  };
  'private.run_tallies': {
    company_leads: number;
    company_won: number;
    finished: number;
    leads: number;
    runs: number;
    succeeded: number;
    won: number;
    workflow_id: string;
  };
  'private.search_bookmarks': {
    company_id: string;
    cursor: string;
    question: string;
    saved_at: Written<string, Date | string | undefined>;
    source: string;
  };
  'private.search_candidates': {
    job_id: string;
    lead: Written<Json, object>;
    position: number;
  };
  'private.search_keys': {
    facts: Written<Json, object | undefined>;
    job_id: string;
    key: string;
    scope: string | null;
    tax_id: string | null;
  };
  'private.search_merges': {
    directory_id: string;
    is_unplaced: boolean | null;
    job_id: string;
    lead: Written<Json | null, object | null>;
    line: number;
    score: number | null;
    sort_key: string | null;
  };
  'private.search_runs': {
    job_id: string;
    state: Written<Json, object>;
    step: number;
  };
  'private.search_settings': {
    only_row: Generated<boolean>;
    settings: Written<Json, object>;
    updated_at: Written<string, Date | string | undefined>;
  };
  'private.service_outcomes': {
    failures_in_a_row: number;
    is_about_input: boolean;
    reason: string | null;
    service: string;
    succeeded_at: Written<string | null, Date | string | null>;
    tried_at: Written<string, Date | string>;
  };
  'private.shell_builds': {
    build: string;
    functions: Written<Json | null, object | null>;
    manifest: Written<Json, object>;
    started_at: Written<string, Date | string | undefined>;
  };
  'private.source_health': {
    checked_at: Written<string, Date | string | undefined>;
    company_id: string | null;
    detail: string | null;
    source: string;
    status: 'online' | 'degraded' | 'offline';
  };
  'private.step_tallies': {
    bounced: number;
    done: number;
    failed: number;
    position: number;
    replied: number;
    skipped: number;
    version: number;
    waiting: number;
    workflow_id: string;
  };
  'private.stripe_customers': {
    company_id: string;
    customer_id: string;
  };
  'private.touches': {
    company_id: string;
    happened_at: Written<string, Date | string>;
    id: string;
    is_sample: boolean;
    kind: 'call' | 'whatsapp' | 'mail' | 'reply';
    lead_id: string;
    mail_number: number | null;
    result: 'missed' | 'meeting' | 'answered' | null;
    user_id: string | null;
    workflow_id: string | null;
  };
  'private.unpaid_leads': {
    lead_id: string;
  };
  'private.unsettled_leads': {
    company_id: string;
    keeps_values: Generated<boolean>;
    lead_id: string;
    typed: Generated<string[]>;
  };
  'private.upload_bases': {
    lead_id: string;
    record: Written<Json, object>;
    typed: Generated<string[]>;
    work: Written<Json, object | undefined>;
  };
  'private.upload_chunks': {
    content: Uint8Array;
    position: number;
    upload_id: string;
  };
  'private.upload_claims': {
    digest: string | null;
    lead_id: string;
    lead_updated_at: Written<string | null, Date | string | null>;
    position: number;
    record: Written<Json, object>;
    upload_id: string;
    work: Written<Json, object | undefined>;
  };
  'private.upload_merges': {
    cells: Written<Json, object>;
    identity_keys: string[];
    joined_line: number;
    joined_name: string | null;
    line: number;
    reason: string;
    upload_id: string;
  };
  'private.used_trials': {
    id: Generated<string>;
    mailbox_hash: string;
    user_id: string | null;
  };
  'private.waiting_mail': {
    company_id: string;
    delivery_id: string;
    goes_first: boolean;
    mailbox_id: string;
    ready_at: Written<string, Date | string>;
  };
  'private.weekly_reports': {
    company_id: string;
    monday: string;
  };
  'private.welcomed_users': {
    user_id: string;
  };
  'private.workers': {
    id: string;
    seen_at: Written<string, Date | string | undefined>;
    started_at: Written<string, Date | string | undefined>;
  };
  'private.workflow_offers': {
    after_id: string | null;
    chain: Written<Json, object>;
    created_until: Written<string | null, Date | string | null>;
    event_key: string;
    id: GeneratedAlways<number>;
    lead_count: number;
    lead_filter: Written<Json | null, object | null>;
    lead_ids: Generated<string[]>;
    trigger_type: string;
    workflow_id: string;
  };
  'private.workflow_schedules': {
    covered_until: Written<string, Date | string>;
    workflow_id: string;
  };
  'private.workflow_turns': {
    action_id: string;
    dealt: number;
    workflow_id: string;
  };
  audit_logs: {
    created_at: Written<string, Date | string | undefined>;
    event_type: string;
    id: Generated<string>;
    payload: Written<Json, object | undefined>;
    source: Generated<'browser' | 'server'>;
    user_id: string | null;
  };
  billing_settings: {
    id: Generated<boolean>;
    payment_instructions: Generated<string>;
  };
  bulk_actions: {
    change: Written<Json, object>;
    company_id: string;
    created_at: Written<string, Date | string | undefined>;
    done: Generated<number>;
    error: string | null;
    id: Generated<string>;
    status: Generated<'running' | 'done' | 'stopped' | 'failed'>;
    total: number | null;
    user_id: string;
  };
  check_runs: {
    created_at: Written<string, Date | string | undefined>;
    duration_ms: number | null;
    id: Generated<string>;
    results: Written<Json, object>;
    status: Generated<'running' | 'passed' | 'failed'>;
    suite: 'stage' | 'components' | 'journey' | 'readiness';
    user_id: string | null;
  };
  cms_content: {
    content_key: string;
    content_type: Generated<'text' | 'json'>;
    content_value: string;
    created_at: Written<string, Date | string | undefined>;
    id: Generated<string>;
    language: Generated<string>;
    section: string;
    updated_at: Written<string, Date | string | undefined>;
  };
  cms_pages: {
    components: Written<Json, object | undefined>;
    created_at: Written<string, Date | string | undefined>;
    id: Generated<string>;
    meta_description: Generated<string>;
    revision: Generated<number>;
    settings: Written<Json, object | undefined>;
    slug: string;
    status: Generated<string>;
    title: string;
    updated_at: Written<string, Date | string | undefined>;
  };
  cms_versions: {
    changed_by: string | null;
    changed_by_name: string | null;
    content_id: string | null;
    content_key: string;
    created_at: Written<string, Date | string | undefined>;
    id: Generated<string>;
    previous_value: Written<Json, object>;
    section: string;
    version_number: number;
  };
  companies: {
    country: string | null;
    created_at: Written<string, Date | string | undefined>;
    id: Generated<string>;
    low_credits_threshold: Generated<number>;
    name: string;
    plan_id: Generated<string>;
    saved_credit_value: Generated<number>;
    saved_value: Generated<number>;
    time_zone: Generated<string>;
    trial_ends_at: Written<string | null, Date | string | null>;
    updated_at: Written<string, Date | string | undefined>;
  };
  company_invitations: {
    company_id: string;
    created_at: Written<string, Date | string | undefined>;
    email: string;
    expires_at: Written<string, Date | string | undefined>;
    id: Generated<string>;
    invited_by: string | null;
    mail_error: string | null;
    mail_status: Generated<'queued' | 'delayed' | 'sent' | 'failed' | null>;
    role: 'administrador' | 'miembro';
  };
  company_members: {
    company_id: string;
    joined_at: Written<string, Date | string | undefined>;
    role: 'propietario' | 'administrador' | 'miembro';
    user_id: string;
  };
  contact_rules: {
    company_id: Generated<string>;
    country: string;
    requires_consent: Generated<boolean>;
    saturday: Written<Json | null, object | null>;
    skips_holidays: Generated<boolean>;
    sunday: Written<Json | null, object | null>;
    weekdays: Written<Json | null, object | null>;
  };
  contact_searches: {
    company_id: string;
    completed_at: Written<string | null, Date | string | null>;
    created_at: Written<string, Date | string | undefined>;
    id: Generated<string>;
    progress: Generated<number>;
    receipt: Written<Json, object>;
    status: Generated<'processing' | 'completed' | 'cancelled' | 'failed'>;
    user_id: string | null;
  };
  credit_ledger: {
    amount: number;
    balance_after: number;
    company_id: string;
    created_at: Written<string, Date | string | undefined>;
    description: Generated<string>;
    id: GeneratedAlways<number>;
    idempotency_key: string;
    job_id: string | null;
    kind: 'trial' | 'plan' | 'pack' | 'grant' | 'reserve' | 'release' | 'contact' | 'refund';
    quantity: number | null;
    user_id: string | null;
  };
  credit_packs: {
    active: Generated<boolean>;
    credits: number;
    id: Generated<string>;
    name: string;
    price: number;
  };
  credits: {
    company_id: string | null;
    credits: number | null;
    user_id: string | null;
  };
  custom_fields: {
    company_id: string;
    created_at: Written<string, Date | string | undefined>;
    currency: string | null;
    first_label: string;
    id: GeneratedAlways<number>;
    is_deleted: Generated<boolean>;
    key: string;
    kind: 'text' | 'number' | 'money' | 'date' | 'boolean' | 'choice' | 'link';
    label: string;
    options: Generated<string[]>;
  };
  directories: {
    company_id: string | null;
    created_at: Written<string, Date | string | undefined>;
    id: Generated<string>;
    is_sample: Generated<boolean>;
    name: string;
    normaliser_version: Generated<number>;
    reading_plan: Written<Json, object | undefined>;
    row_count: Generated<number>;
    status: Generated<'importing' | 'ready' | 'removing'>;
    upload_id: string | null;
  };
  duplicate_pairs: {
    company_id: string;
    created_at: Written<string, Date | string | undefined>;
    evidence: string;
    is_dismissed: Generated<boolean>;
    kind: 'lead' | 'organisation';
    left_id: string;
    right_id: string;
  };
  feature_flags: {
    category: 'core' | 'advanced' | 'debug';
    dependencies: Generated<string[]>;
    description: Generated<string>;
    enabled: boolean;
    id: string;
    name: string;
    remote: string | null;
    required_permissions: Generated<string[]>;
    updated_at: Written<string, Date | string | undefined>;
  };
  form_submissions: {
    answers: Written<Json, object>;
    company_id: string;
    confirmed_at: Written<string | null, Date | string | null>;
    consent_text: string;
    created_at: Written<string, Date | string>;
    email: string;
    form_name: string;
    id: string;
    is_mailed: boolean;
    lead_id: string;
  };
  icp_schedules: {
    company_id: string;
    created_at: Written<string, Date | string | undefined>;
    day: number;
    frequency: 'weekly' | 'monthly';
    hour: number;
    last_absent_sellers: Generated<number>;
    last_job_id: string | null;
    last_outcome: 'started' | 'no_credits' | 'author_gone' | null;
    last_run_at: Written<string | null, Date | string | null>;
    max_credits: number;
    next_run_on: string | null;
    next_turn: Generated<number>;
    saved_icp_id: string;
    seller_ids: Generated<string[]>;
    user_id: string | null;
  };
  integration_deliveries: {
    attempts: Generated<number>;
    company_id: string;
    created_at: Written<string, Date | string | undefined>;
    detail: Generated<string>;
    event: Written<Json | null, object | null>;
    execution_id: string | null;
    finished_at: Written<string | null, Date | string | null>;
    id: Generated<string>;
    integration_id: string | null;
    is_dead_lettered: Generated<boolean>;
    lead_id: string | null;
    provider: string;
    status: Generated<'pending' | 'held' | 'sending' | 'sent' | 'skipped' | 'failed' | 'unknown'>;
    step_position: number | null;
  };
  integration_delivery_summaries: {
    attempts: number | null;
    created_at: Written<string | null, Date | string | null>;
    detail: string | null;
    event_type: string | null;
    execution_id: string | null;
    finished_at: Written<string | null, Date | string | null>;
    id: string | null;
    integration_id: string | null;
    is_manual: boolean | null;
    lead_id: string | null;
    lead_name: string | null;
    provider: string | null;
    status: string | null;
  };
  integrations: {
    account_id: Generated<string>;
    checked_at: Written<string | null, Date | string | null>;
    company_id: string;
    created_at: Written<string, Date | string | undefined>;
    field_mapping: Written<Json, object | undefined>;
    id: Generated<string>;
    last_error: string | null;
    name: string;
    provider: string;
    replies_error: string | null;
    settings: Written<Json, object | undefined>;
    status: Generated<'connected' | 'revoked'>;
    user_id: string | null;
    warned_at: Written<string | null, Date | string | null>;
  };
  jobs: {
    company_id: string;
    company_size: string | null;
    completed_at: Written<string | null, Date | string | null>;
    created_at: Written<string, Date | string | undefined>;
    criteria: Written<Json | null, object | null>;
    current_stage: string | null;
    error_message: string | null;
    error_type: string | null;
    estimated_completion: Written<string | null, Date | string | null>;
    geography: string | null;
    icp_description: string;
    id: Generated<string>;
    industry: string | null;
    is_sample: Generated<boolean>;
    keywords: string | null;
    leads_found: Generated<number>;
    not_understood: Generated<string[]>;
    only_reachable: Generated<boolean>;
    progress: Generated<number>;
    receipt: Written<Json | null, object | null>;
    search_number: Generated<number>;
    search_string: string | null;
    sources: string[] | null;
    started_at: Written<string | null, Date | string | null>;
    status: Generated<'pending' | 'processing' | 'completed' | 'failed'>;
    target_count: Generated<number>;
    updated_at: Written<string, Date | string | undefined>;
    user_id: string | null;
  };
  lead_calls: {
    channel: 'call' | 'whatsapp';
    company_id: string;
    happened_at: Written<string, Date | string | undefined>;
    id: Generated<string>;
    lead_id: string;
    next_task_id: string | null;
    note: string | null;
    outcome: 'no_answer' | 'sent' | 'spoke' | 'meeting' | 'not_interested' | 'wrong_number';
    phone: string | null;
    sequence_tasks: Written<Json | null, object | null>;
    stage_before: string | null;
    task_id: string | null;
    took_lead: Generated<boolean>;
    user_id: string | null;
  };
  lead_events: {
    about_user_id: string | null;
    actor_id: string | null;
    api_key_name: Generated<string | null>;
    company_id: string;
    created_at: Written<string, Date | string | undefined>;
    id: Generated<string>;
    kind: string;
    lead_id: string;
    mail_id: string | null;
    summary: string;
  };
  lead_mails: {
    author_id: string | null;
    company_id: string;
    detail: Generated<string>;
    direction: 'out' | 'in';
    execution_id: string | null;
    from_address: string;
    from_name: Generated<string>;
    handled_at: Written<string | null, Date | string | null>;
    id: Generated<string>;
    kind: 'step' | 'manual' | 'reply' | 'auto_reply' | 'bounce' | 'opt_out';
    lead_id: string;
    mailbox_id: string | null;
    message_id: string;
    reference_ids: Generated<string[]>;
    sent_at: Written<string, Date | string>;
    status: Generated<
      'waiting' | 'sending' | 'sent' | 'unknown' | 'bounced' | 'failed' | 'received'
    >;
    step_position: number | null;
    subject: string;
    text: string;
    thread_id: string;
    to_address: string;
  };
  lead_notes: {
    api_key_name: Generated<string | null>;
    author_id: Generated<string | null>;
    body: string;
    company_id: Generated<string>;
    created_at: Written<string, Date | string | undefined>;
    id: Generated<string>;
    lead_id: string;
    upload_id: string | null;
  };
  lead_views: {
    address: Generated<string>;
    columns: Written<Json | null, object | null>;
    company_id: Generated<string>;
    created_at: Written<string, Date | string | undefined>;
    id: Generated<string>;
    is_shared: Generated<boolean>;
    name: string;
    user_id: Generated<string | null>;
  };
  leads: {
    activity_code: string | null;
    activity_scheme: string | null;
    address: string | null;
    city: string | null;
    company_id: string;
    company_name: string | null;
    company_size: string | null;
    country: string | null;
    created_at: Written<string, Date | string | undefined>;
    custom: Written<Json, object | undefined>;
    deal_currency: string | null;
    deal_value: number | null;
    department: string | null;
    domain: string | null;
    email: string | null;
    enriched_at: Written<string | null, Date | string | null>;
    field_sources: Written<Json, object | undefined>;
    first_name: string | null;
    flags: Generated<string[]>;
    full_name: string | null;
    fw3_processed: Generated<boolean>;
    headcount_max: number | null;
    headcount_min: number | null;
    id: Generated<string>;
    industry: string | null;
    is_sample: Generated<boolean>;
    job_id: string | null;
    keywords: string | null;
    last_name: string | null;
    legal_basis: Generated<'legitimate_interest' | 'consent' | 'contract'>;
    legal_basis_note: string | null;
    linkedin_url: string | null;
    lost_reason: string | null;
    needs_name_split: Generated<boolean>;
    organisation_id: string | null;
    own_facts: Written<Json, object | undefined>;
    owner_id: string | null;
    phone: string | null;
    place_ids: Generated<string[]>;
    quality_score: Generated<number>;
    reasons: Written<Json, object | undefined>;
    record_id: string | null;
    region: string | null;
    search_text: GeneratedAlways<string>;
    sector_ids: Generated<string[]>;
    seniority: string | null;
    source: string;
    stage: Generated<'nuevo' | 'contactado' | 'calificado' | 'ganado' | 'perdido'>;
    stage_before_loss: string | null;
    stage_changed_at: Written<string | null, Date | string | null>;
    tags: Generated<string[]>;
    tax_id: string | null;
    title: string | null;
    updated_at: Written<string, Date | string | undefined>;
    upload_id: string | null;
    user_id: string | null;
    website: string | null;
  };
  mail_usage: {
    company_id: string;
    day: string;
    sent: number;
  };
  mailbox_states: {
    company_id: string;
    day: string | null;
    jitter: Generated<number>;
    last_mail_at: Written<string | null, Date | string | null>;
    mailbox_id: string;
    paused_until: Written<string | null, Date | string | null>;
    refusal: string | null;
    sent_on_day: Generated<number>;
    unreachable_since: Written<string | null, Date | string | null>;
  };
  merges: {
    absorbed_id: string;
    absorbed_name: string | null;
    company_id: string;
    created_at: Written<string, Date | string | undefined>;
    id: Generated<string>;
    kept_id: string;
    kept_name: string | null;
    lead_id: string | null;
    merged_by: string | null;
    organisation_id: string | null;
    snapshot: Written<Json, object>;
  };
  metrics_events: {
    company_id: string;
    event_data: Written<Json, object | undefined>;
    event_type: string;
    id: Generated<string>;
    ts: Written<string, Date | string | undefined>;
  };
  notifications: {
    about_company_id: string | null;
    about_user_id: string | null;
    created_at: Written<string, Date | string | undefined>;
    id: Generated<string>;
    link: string | null;
    message: Generated<string>;
    read: Generated<boolean>;
    title: string;
    type: Generated<'job_completed' | 'job_failed' | 'low_credits' | 'other'>;
    user_id: string;
  };
  orders: {
    amount: number;
    company_id: string | null;
    created_at: Written<string, Date | string | undefined>;
    credits: number | null;
    description: string;
    id: Generated<string>;
    item_id: string;
    kind: 'pack' | 'plan';
    method: 'manual' | 'stripe';
    period: 'monthly' | 'annual' | null;
    reference: GeneratedAlways<string>;
    rejection_reason: string | null;
    resolved_at: Written<string | null, Date | string | null>;
    status: Generated<'pending' | 'paid' | 'rejected' | 'cancelled' | 'refunded'>;
    user_id: string | null;
  };
  organisations: {
    company_id: string;
    company_name: GeneratedAlways<string | null>;
    company_size: GeneratedAlways<string | null>;
    created_at: Written<string, Date | string | undefined>;
    id: string;
    identity: Written<Json, object>;
    industry: GeneratedAlways<string | null>;
    is_sample: Generated<boolean>;
    offers: Written<Json, object>;
    tax_id: GeneratedAlways<string | null>;
    updated_at: Written<string, Date | string | undefined>;
    website: GeneratedAlways<string | null>;
  };
  plans: {
    annual_price: number | null;
    id: string;
    max_active_searches: number | null;
    max_users: number | null;
    monthly_credits: number | null;
    monthly_price: number | null;
    name: string;
    position: number;
  };
  saved_icps: {
    company_id: string;
    created_at: Written<string, Date | string | undefined>;
    criteria: Written<Json | null, object | null>;
    icp_description: string;
    id: Generated<string>;
    name: string;
    only_reachable: Generated<boolean>;
    sources: string[] | null;
    target_count: Generated<number>;
    user_id: string | null;
  };
  subscriptions: {
    company_id: string;
    credit_value_left: Generated<number>;
    daily_price: number | null;
    ended_at: Written<string | null, Date | string | null>;
    id: Generated<string>;
    month_share_withheld: Generated<number>;
    months_granted: Generated<number>;
    order_id: string | null;
    paid_until: Written<string | null, Date | string | null>;
    payment_failed: Generated<boolean>;
    period: 'monthly' | 'annual' | null;
    plan_id: string;
    reminded_at: Written<string | null, Date | string | null>;
    renews: Generated<boolean>;
    revoked_by: string | null;
    started_at: Written<string, Date | string>;
    stripe_subscription_id: string | null;
    time_without_credits: Generated<string>;
    value_left: Generated<number>;
  };
  suppressions: {
    company_id: string;
    created_at: Written<string, Date | string | undefined>;
    created_by: string | null;
    id: Generated<string>;
    key_hashes: string[];
    kind: 'email' | 'domain' | 'phone' | 'lead';
    label: string | null;
    reason: 'manual' | 'unsubscribed' | 'bounced' | 'objected' | 'erased';
  };
  tasks: {
    api_key_name: Generated<string | null>;
    assignee_id: string | null;
    company_id: Generated<string>;
    completed_at: Written<string | null, Date | string | null>;
    created_at: Written<string, Date | string | undefined>;
    created_by: Generated<string | null>;
    due_at: Written<string | null, Date | string | null>;
    id: Generated<string>;
    kind: Generated<'task' | 'call' | 'whatsapp'>;
    lead_id: string;
    prepared_text: string | null;
    title: string;
    updated_at: Written<string, Date | string | undefined>;
  };
  upload_rejections: {
    cells: Written<Json, object>;
    line: number;
    reason: string;
    upload_id: string;
  };
  uploads: {
    byte_size: Generated<number>;
    column_values: Written<Json, object | undefined>;
    company_id: string | null;
    country: string | null;
    created_at: Written<string, Date | string | undefined>;
    created_count: Generated<number>;
    custom: Written<Json, object | undefined>;
    duplicate_count: Generated<number>;
    encoding: string | null;
    error_message: string | null;
    file_name: string;
    finished_at: Written<string | null, Date | string | null>;
    header_line: number | null;
    headers: Written<Json, object | undefined>;
    id: Generated<string>;
    kept_count: Generated<number>;
    mapping: Written<Json, object | undefined>;
    next_item: Generated<number>;
    purpose: 'directory' | 'leads' | 'exclusion';
    rejected_count: Generated<number>;
    sample: Written<Json, object | undefined>;
    sheet: string | null;
    sheets: Written<Json, object | undefined>;
    status: Generated<'draft' | 'importing' | 'completed' | 'failed' | 'undoing' | 'undone'>;
    total_rows: Generated<number>;
    unchanged_count: Generated<number>;
    updated_count: Generated<number>;
    user_id: string | null;
    value_choices: Written<Json, object | undefined>;
  };
  user_events: {
    company_id: string;
    created_at: Written<string, Date | string | undefined>;
    credits: number | null;
    event: string;
    id: Generated<string>;
    metadata: Written<Json, object | undefined>;
    user_id: string | null;
  };
  users: {
    company_id: Generated<string>;
    company_name: Generated<string>;
    created_at: Written<string, Date | string | undefined>;
    email: string;
    full_name: Generated<string>;
    id: string;
    updated_at: Written<string, Date | string | undefined>;
    wants_weekly_report: Generated<boolean>;
  };
  web_forms: {
    company_id: string;
    consent_text: string;
    created_at: Written<string, Date | string | undefined>;
    fields: string[];
    id: Generated<string>;
    is_open: Generated<boolean>;
    name: string;
  };
  workflow_executions: {
    bounced_at: Written<string | null, Date | string | null>;
    chain: string[];
    company_id: string;
    completed_at: Written<string | null, Date | string | null>;
    created_at: Written<string, Date | string | undefined>;
    current_step: Generated<number>;
    error_message: string | null;
    event_key: string;
    exit_reason: 'won' | 'lost' | 'suppressed' | 'erased' | 'merged' | 'replied' | 'stopped' | null;
    expected_stage: string | null;
    former_lead: string | null;
    has_acted: Generated<boolean>;
    id: Generated<string>;
    is_dead_lettered: Generated<boolean>;
    is_first_in_company: Generated<boolean>;
    is_first_in_workflow: Generated<boolean>;
    is_held: Generated<boolean>;
    is_sample: Generated<boolean>;
    is_sequence: Generated<boolean>;
    is_won: Generated<boolean>;
    lead_id: string | null;
    next_run_at: Written<string | null, Date | string | null>;
    postponed_until: Written<string | null, Date | string | null>;
    replied_at: Written<string | null, Date | string | null>;
    review: 'pending' | 'resumed' | null;
    started_at: Written<string, Date | string | undefined>;
    status: Generated<'running' | 'completed' | 'failed' | 'exited'>;
    step_count: number;
    trigger_type: string;
    wake_at: Written<string | null, Date | string | null>;
    workflow_id: string;
    workflow_version: number;
  };
  workflow_run_summaries: {
    awaits_task: boolean | null;
    bounced_at: Written<string | null, Date | string | null>;
    completed_at: Written<string | null, Date | string | null>;
    created_at: Written<string | null, Date | string | null>;
    current_step: number | null;
    error_message: string | null;
    exit_reason: string | null;
    has_acted: boolean | null;
    id: string | null;
    is_held: boolean | null;
    is_sample: boolean | null;
    is_sequence: boolean | null;
    lead_id: string | null;
    lead_name: string | null;
    needs_review: boolean | null;
    next_run_at: Written<string | null, Date | string | null>;
    postponed_until: Written<string | null, Date | string | null>;
    replied_at: Written<string | null, Date | string | null>;
    started_at: Written<string | null, Date | string | null>;
    status: string | null;
    step_count: number | null;
    trigger_type: string | null;
    workflow_id: string | null;
    workflow_name: string | null;
    workflow_version: number | null;
  };
  workflow_steps: {
    action_type: string;
    attempts: Generated<number>;
    bounced_at: Written<string | null, Date | string | null>;
    company_id: string;
    detail: Generated<string>;
    due_at: Written<string | null, Date | string | null>;
    execution_id: string;
    finished_at: Written<string | null, Date | string | null>;
    position: number;
    replied_at: Written<string | null, Date | string | null>;
    status: 'waiting' | 'running' | 'completed' | 'skipped' | 'failed' | 'unknown';
    task_done_at: Written<string | null, Date | string | null>;
    task_id: string | null;
  };
  workflow_templates: {
    actions: Written<Json, object | undefined>;
    category: 'saas' | 'reactivacion' | 'enterprise' | 'ecommerce' | 'scoring';
    conditions: Written<Json, object | undefined>;
    description: Generated<string>;
    id: string;
    is_featured: Generated<boolean>;
    name: string;
    tags: Generated<string[]>;
    triggers: Written<Json, object | undefined>;
  };
  workflow_versions: {
    actions: Written<Json, object>;
    company_id: string;
    version: number;
    workflow_id: string;
  };
  workflows: {
    actions: Written<Json, object | undefined>;
    ai_optimized: Generated<boolean>;
    company_id: Generated<string>;
    conditions: Written<Json, object | undefined>;
    created_at: Written<string, Date | string | undefined>;
    deleted_at: Written<string | null, Date | string | null>;
    description: Generated<string>;
    id: Generated<string>;
    industry: Generated<'saas' | 'ecommerce' | 'fintech' | 'healthcare' | 'general'>;
    name: string;
    stats: Written<Json, object | undefined>;
    status: Generated<'active' | 'paused' | 'draft'>;
    triggers: Written<Json, object | undefined>;
    updated_at: Written<string, Date | string | undefined>;
    user_id: Generated<string | null>;
    version: Generated<number>;
  };
}
