import type { Database } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';
import { inSteps, type InSteps } from '../../../platform/queue/steps';
import { CHUNKS_AT_ONCE, discardFileStart } from './stored-file';

/** The file goes in steps, as a cascade would be one statement. An upload that has started stays. */
export function deleteDraft(
  database: Database,
  id: string,
  runSteps: InSteps = (step, sizes) => inSteps(database, step, sizes),
): Promise<void> {
  return runSteps(
    (size) =>
      database.transaction(async (sql) => {
        const draft = await typed(sql)
          .selectFrom('uploads')
          .select('id')
          .where('id', '=', id)
          .where('status', '=', 'draft')
          .forUpdate()
          .executeTakeFirst();
        if (draft === undefined) return false;
        if (await discardFileStart(sql, id, size)) return true;
        await typed(sql).deleteFrom('uploads').where('id', '=', id).execute();
        return false;
      }),
    CHUNKS_AT_ONCE,
  );
}
