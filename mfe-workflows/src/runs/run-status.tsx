import {
  EXIT_REASON_LABELS,
  RUN_STATE_LABELS,
  type RunState,
  runState,
  type WorkflowRun,
} from '@leadflow/contracts/workflows/runs';
import { formatCount, formatDateTime, type Tone } from '@leadflow/shared-ui';
import { StatusBadge } from '@leadflow/shared-ui/app';
import type { ReactElement } from 'react';

const TONES: Record<RunState, Tone> = {
  running: 'info',
  review: 'warning',
  paused: 'warning',
  postponed: 'info',
  task: 'info',
  replied: 'success',
  bounced: 'danger',
  completed: 'success',
  skipped: 'neutral',
  failed: 'danger',
  exited: 'neutral',
};

export function RunStatusBadge({ run }: { run: WorkflowRun }): ReactElement {
  const state = runState(run);
  return <StatusBadge tone={TONES[state]}>{RUN_STATE_LABELS[state]}</StatusBadge>;
}

export function runLeadName({ lead_id, lead_name, is_sample }: WorkflowRun): string {
  const name = lead_id ? (lead_name ?? 'Sin nombre') : 'Lead eliminado';
  return is_sample ? `${name} (Ejemplo)` : name;
}

export function describeProgress(run: WorkflowRun): string {
  if (run.exit_reason) return EXIT_REASON_LABELS[run.exit_reason];

  const state = runState(run);
  if (state === 'skipped') {
    return run.is_sequence ? 'No llegó a contactarlo.' : 'No tuvo nada que hacer.';
  }
  if (run.status === 'completed') return formatCount(run.step_count, 'paso', 'pasos');

  const step = `Paso ${run.current_step + 1} de ${run.step_count}`;
  if (state === 'review') return `${step}. Respondió otra persona de su empresa.`;
  if (state === 'paused') return `${step}, sigue al activar el workflow`;
  if (run.postponed_until) {
    return `${step}, ausente hasta el ${formatDateTime(run.postponed_until)}`;
  }
  return run.next_run_at ? `${step}, sigue el ${formatDateTime(run.next_run_at)}` : step;
}
