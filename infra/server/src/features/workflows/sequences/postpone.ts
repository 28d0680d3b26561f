import type { Sql } from '@leadflow/contracts/database/sql';

import type { ServerContext } from '../../../platform/context';
import type { Postponement } from '../../deliveries/sequence-control';
import { HOLD_REASONS } from '../run';
import { holdMail } from './hold-mail';
import { lockAddressees } from './lock-addressees';

export async function postpone(
  context: ServerContext,
  sql: Sql,
  { leadId, until }: Postponement,
): Promise<void> {
  if (until <= context.clock.now()) return;

  const runs = await sql.query<{ id: string }>(
    `update public.workflow_executions set postponed_until = $2
     where lead_id = any (array(select jsonb_array_elements_text($1::jsonb)::uuid))
       and status = 'running' and is_sequence
       and (postponed_until is null or postponed_until < $2)
     returning id`,
    [await lockAddressees(sql, leadId), until],
  );
  const runIds = runs.map(({ id }) => id);
  await holdMail(sql, runIds, HOLD_REASONS.postponed);
  // The engine then has each wait for the lead's return.
  await sql.query('select private.wake_runs($1::uuid[])', [runIds]);
}
