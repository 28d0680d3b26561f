import type { Sql } from '@leadflow/contracts/database/sql';

import type { Sweep } from '../../../platform/queue/sweep';

interface Reference {
  source: string;
  columns: string[];
  target: string;
  target_column: string;
  cascades: boolean;
}

// Read from the catalogue, so that a new table is deleted in steps without being listed.
const REFERENCES = `
  select format('%s.%I', own.relnamespace::regnamespace, own.relname) as source,
    array_agg(quote_ident(source_column) order by source_column) as columns,
    format('%s.%I', other.relnamespace::regnamespace, other.relname) as target,
    quote_ident(target_column) as target_column, cascades
  from private.single_column_references()
  join pg_class as own on own.oid = source
  join pg_class as other on other.oid = target
  group by 1, 3, 4, 5
  order by 1, 3`;

/** Each points to those after it. */
const RUNS = [
  'public.integration_deliveries',
  'public.workflow_steps',
  'public.workflow_executions',
];
const LEADS = ['public.leads', 'public.organisations'];

const ACCOUNTS = 'any (array(select id from public.users where company_id = $1))';

/** What names them with no foreign key to say so, or needs more than being cleared. */
const TRACES: Omit<Sweep, 'parameters'>[] = [
  { table: 'public.audit_logs', where: `user_id = ${ACCOUNTS} and source = 'browser'` },
  {
    table: 'public.audit_logs',
    where: `user_id = ${ACCOUNTS} and source = 'server'`,
    set: `user_id = null, payload = jsonb_set(payload, '{metadata,by_deleted_account}', 'true')`,
  },
  {
    table: 'public.audit_logs',
    where: `source = 'server' and payload #>> '{metadata,company_id}' = $1::uuid::text
      and payload #> '{metadata,of_deleted_company}' is null`,
    set: 'payload = private.anonymise_audit_payload(payload)',
  },
  { table: 'public.notifications', where: `about_user_id = ${ACCOUNTS}` },
  {
    table: 'public.lead_events',
    where: `about_user_id = ${ACCOUNTS}`,
    set: `summary = 'Asignado a alguien que eliminó su cuenta', about_user_id = null`,
  },
];

/** One for each column. An update clears them all, so that a lead is written once. */
function followReference(reference: Reference): Omit<Sweep, 'parameters'>[] {
  const { source, columns, target, target_column, cascades } = reference;
  const doomed = `any (array(select ${target_column} from ${target} where company_id = $1))`;
  const clearing = columns.map(
    (column) => `${column} = case when ${column} = ${doomed} then null else ${column} end`,
  );
  return columns.map((column) => ({
    table: source,
    where: `${column} = ${doomed}`,
    set: cascades ? undefined : clearing.join(', '),
  }));
}

/** All that deleting a company and its accounts would cascade to, in an order that cascades little. */
export async function listCompanySweeps(sql: Sql, companyId: string): Promise<Sweep[]> {
  const references = await sql.query<Reference>(REFERENCES);
  const owned = references
    .filter(({ target, cascades }) => target === 'public.companies' && cascades)
    .filter(({ columns }) => columns.includes('company_id'))
    .map(({ source }) => source);
  // Left to the cascade, their dead rows would all be read by the next statement that looks there.
  const ofLeads = references
    .filter(
      ({ source, target, cascades }) =>
        target === 'public.leads' && cascades && owned.includes(source),
    )
    .map(({ source }) => source);
  const perLead = new Set([...RUNS, ...ofLeads, ...LEADS]);
  const others = owned.filter((table) => !perLead.has(table));
  // The rows of a directory, the mails of a mailbox, the leads of an account.
  const indirect = references
    .filter(({ target }) => target === 'public.users' || others.includes(target))
    // An entry that only lost its account would pass for an act of the operator.
    .filter(({ source }) => source !== 'public.audit_logs');
  const deleteOwned = (table: string): Omit<Sweep, 'parameters'> => ({
    table,
    where: 'company_id = $1',
  });

  return [
    ...[...perLead].map(deleteOwned),
    ...TRACES,
    ...indirect.flatMap(followReference),
    ...others.map(deleteOwned),
  ].map((sweep) => ({ ...sweep, parameters: [companyId] }));
}
