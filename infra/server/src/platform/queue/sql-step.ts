import type { Sql } from '@leadflow/contracts/database/sql';

/** Each takes an id and a size, and says whether more is left. Named, so that each call is checked. */
type StepFunction =
  | 'private.advance_bulk_actions'
  | 'private.advance_organisation_move'
  | 'private.delete_workflow_runs'
  | 'private.line_up_revised_leads'
  | 'private.select_bulk_leads'
  | 'private.sweep_mentions'
  | 'private.wake_held_runs';

/** The step that is one call to a SQL function: `job.inSteps(sqlStep(database, name, id))`. */
export function sqlStep(
  sql: Sql,
  name: StepFunction,
  id: string,
): (size: number) => Promise<boolean> {
  return async (size) => {
    const [step] = await sql.query<{ has_more: boolean }>(`select ${name}($1, $2) as has_more`, [
      id,
      size,
    ]);
    return step?.has_more === true;
  };
}
