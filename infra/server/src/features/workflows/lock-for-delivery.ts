import type { Sql } from '@leadflow/contracts/database/sql';

import type { ServerContext } from '../../platform/context';
import type { LockedRun } from '../deliveries/asking-run';
import { markContacted } from '../leads/mark-contacted';
import { withLeads } from './advance-runs';
import { clearToProceed, HOLD_REASONS, isPostponed, reviveRun } from './run';
import { lockRuns, saveRuns, wakeWorkflows } from './run-store';
import { finishStep, noteProgress } from './step-log';

/** Lets a delivery report to the run that asked for it, in the delivery's own transaction. */
export async function lockForDelivery(
  context: ServerContext,
  sql: Sql,
  runId: string,
): Promise<LockedRun | null> {
  const locked = await lockRuns(sql, [runId]);
  const run = locked?.runs[0];
  const leadId = run?.lead_id;
  if (!locked || !run || !leadId) return null;

  const { workflow } = locked;
  return {
    asking: { id: run.id, workflow, action: run.actions[run.current_step] },
    async reviveAt(position) {
      if (run.status !== 'failed' || run.current_step !== position) return;
      reviveRun(run);
      await saveRuns(sql, locked);
    },
    async clearToProceed() {
      const now = context.clock.now();
      const { leads } = await withLeads(sql, locked);
      const clearance = clearToProceed(workflow, run, leads[0], now);
      if (clearance.state !== 'clear') {
        await saveRuns(sql, locked);
        return clearance;
      }
      return isPostponed(run, now) ? { state: 'held', reason: HOLD_REASONS.postponed } : clearance;
    },
    async noteProgress(progress) {
      if (run.status !== 'running') return;
      noteProgress(run, progress);
      await saveRuns(sql, locked);
    },
    async finishStep(position, result) {
      const now = context.clock.now();
      const hasNextStep = finishStep(run, position, result, now);
      if (hasNextStep) run.wake_at = now.toISOString();
      await saveRuns(sql, locked);
      if (result.status === 'completed' && run.actions[position]?.type === 'send_email') {
        await markContacted(sql, leadId);
      }
      if (hasNextStep) await wakeWorkflows(sql, run.company_id);
    },
  };
}
