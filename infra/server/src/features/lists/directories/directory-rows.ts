import { SAME_PLAN, type Sql } from '@leadflow/contracts/database/sql';
import { NORMALISER_VERSION } from '@leadflow/prospecting/importing/directory-row';

/** `json` is an array of the engine's directory rows. */
export async function insertDirectoryRows(
  sql: Sql,
  directoryId: string,
  json: string,
): Promise<void> {
  await sql.query(
    `${SAME_PLAN} insert into private.directory_rows (
       directory_id, normaliser_version, line, raw, record, match_tags, match_traits,
       headcount_min, headcount_max, sort_key, identity_keys
     )
     select $1, $2, line, raw, record, match_tags, match_traits,
       headcount_min, headcount_max, sort_key, identity_keys
     from jsonb_populate_recordset(null::private.directory_rows, $3::jsonb)`,
    [directoryId, NORMALISER_VERSION, json],
  );
}
