import type { Database } from '@leadflow/contracts/database/sql';
import { inSteps } from '../../../platform/queue/steps';

export interface ScannedRow {
  line: number;
  sort_key: string;
  identity_keys: string[];
  normaliser_version: number;
}

/** Visits each row of a directory, by ranges of lines. It keeps no progress, so it takes no turns. */
export async function scanRows(
  database: Database,
  directoryId: string,
  visit: (row: ScannedRow) => void,
): Promise<void> {
  let lastLine = 0;
  await inSteps(
    database,
    async (size) => {
      const rows = await database.query<ScannedRow>(
        `select line, sort_key, identity_keys, normaliser_version from private.directory_rows
         where directory_id = $1 and line > $2 and line < $3::integer + (
           select min(line) from private.directory_rows where directory_id = $1 and line > $2
         )
         order by line`,
        [directoryId, lastLine, size],
      );
      rows.forEach(visit);
      lastLine = rows.at(-1)?.line ?? lastLine;
      return rows.length > 0;
    },
    { minSize: 500, maxSize: 5000 },
  );
}
