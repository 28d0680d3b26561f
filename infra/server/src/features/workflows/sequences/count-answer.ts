import type { Sql } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';

import type { SentStep } from '../../deliveries/sequence-control';

/** Only a run's first reply and first bounce count, so that a conversation is one reply. */
export async function countAnswer(
  sql: Sql,
  { executionId, position }: SentStep,
  column: 'replied_at' | 'bounced_at',
  now: Date,
): Promise<void> {
  const run = await typed(sql)
    .updateTable('workflow_executions')
    .set(column, now)
    .where('id', '=', executionId)
    .where(column, 'is', null)
    .returning('id')
    .executeTakeFirst();
  if (!run) return;

  await typed(sql)
    .updateTable('workflow_steps')
    .set(column, now)
    .where('execution_id', '=', executionId)
    .where('position', '=', position)
    .execute();
}
