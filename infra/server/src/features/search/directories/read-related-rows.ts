import type { Database } from '@leadflow/contracts/database/sql';
import { identityKeys } from '@leadflow/prospecting/identity/identity-keys';
import type { LeadRecord } from '@leadflow/prospecting/record/lead-record';

import { storedRecordSchema } from '../../leads/store/stored-record';
import { withIndexes } from './row-filter';

const MAX_ROWS_PER_LEAD = 100;

/** For each record, the directory rows that share an identity key with it, its own among them. */
export async function readRelatedRows(
  database: Database,
  directoryIds: readonly string[],
  records: readonly LeadRecord[],
): Promise<LeadRecord[][]> {
  const related = records.map((): LeadRecord[] => []);
  if (directoryIds.length === 0) return related;
  // As text, the directory cannot be looked up by index: only the keys are selective enough.
  const rows = await withIndexes(database, { byTags: true }, (sql) =>
    sql.query<{ position: number; record: unknown }>(
      `select wanted.position, found.record
       from jsonb_to_recordset($2::jsonb) as wanted (position integer, keys text[])
       cross join lateral (
         select record from private.directory_rows
         where identity_keys && wanted.keys and directory_id::text = any ($1::text[])
         limit ${MAX_ROWS_PER_LEAD}
       ) as found`,
      [directoryIds, records.map((record, position) => ({ position, keys: identityKeys(record) }))],
    ),
  );
  for (const { position, record } of rows) {
    related[position]?.push(storedRecordSchema.parse(record));
  }
  return related;
}
