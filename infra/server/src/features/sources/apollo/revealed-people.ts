import { identityKeys } from '@leadflow/prospecting/identity/identity-keys';
import type { LeadRecord } from '@leadflow/prospecting/record/lead-record';

import type { ServerContext } from '../../../platform/context';
import { pruneTable } from '../../../platform/queue/prune-table';
import type { RunningJob } from '../../../platform/queue/queue';
import { storedRecordSchema } from '../../leads/store/stored-record';
import type { Connection } from '../connector';
import { matchPeople } from './apollo-api';

/** People change jobs, and their data should not be kept for ever. */
const KEPT_DAYS = 90;

/** By Apollo's id. Null for someone who is not to be revealed again. */
export type Reveals = Map<string, LeadRecord | null>;

export async function recallReveals(
  { context, companyId }: Connection,
  ids: string[],
): Promise<Reveals> {
  const rows = await context.database.query<{ apollo_id: string; record: unknown }>(
    `select apollo_id, record from private.revealed_people
     where company_id = $1 and apollo_id in (select jsonb_array_elements_text($2::jsonb))`,
    [companyId, ids],
  );
  return new Map(
    rows.map(({ apollo_id, record }) => [
      apollo_id,
      record === null ? null : storedRecordSchema.parse(record),
    ]),
  );
}

/** Pays for up to ten people and remembers them, keeping no data of anyone suppressed. */
export async function reveal(
  connection: Connection,
  ids: string[],
  signal?: AbortSignal,
): Promise<Reveals> {
  if (ids.length === 0) return new Map();
  const found = await matchPeople(
    connection,
    ids.map((id) => ({ id })),
    signal,
  );
  const people = ids.map((id) => {
    const record = found.find((person) => person.id === id)?.record ?? null;
    return { id, record, keys: record ? identityKeys(record) : [] };
  });

  await connection.context.database.query(
    `insert into private.revealed_people (company_id, apollo_id, record, identity_keys)
     select $1, id, case when is_kept then record end, case when is_kept then keys else '{}' end
     from jsonb_to_recordset($2::jsonb) as person (id text, record jsonb, keys text[]),
       lateral (
         select not private.is_suppressed(
           $1, record ->> 'email', null, record ->> 'full_name', record ->> 'company_name',
           record ->> 'domain', keys
         )
       ) as screening (is_kept)
     on conflict do nothing`,
    [connection.companyId, people],
  );
  return new Map(people.map(({ id, record }) => [id, record]));
}

export function forgetOldReveals(
  { database, clock }: ServerContext,
  job: RunningJob,
): Promise<void> {
  const old = {
    table: 'private.revealed_people',
    where: 'revealed_at < $1::timestamptz - make_interval(days => $2)',
    parameters: [clock.now(), KEPT_DAYS],
  };
  return pruneTable(database, old, job.signal);
}
