import type { Sql } from '@leadflow/contracts/database/sql';
import type { Row } from '@leadflow/contracts/database/tables';
import { typed } from '@leadflow/runtime/database/typed';

import type { Mailbox } from './mailbox';

/** An upsert, because a mailbox that has never sent has no state to lock yet. */
export function lockMailboxState(
  sql: Sql,
  { id, company_id }: Mailbox,
): Promise<Pick<Row<'mailbox_states'>, 'refusal' | 'unreachable_since'>> {
  return typed(sql)
    .insertInto('mailbox_states')
    .values({ mailbox_id: id, company_id })
    .onConflict((conflict) => conflict.column('mailbox_id').doUpdateSet({ company_id }))
    .returning(['refusal', 'unreachable_since'])
    .executeTakeFirstOrThrow();
}
