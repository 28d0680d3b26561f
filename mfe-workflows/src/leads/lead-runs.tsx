import type { SlotProps } from '@leadflow/contracts/remote-entry';
import { runState, type WorkflowRun } from '@leadflow/contracts/workflows/runs';
import { callDatabase, usePermission } from '@leadflow/shared-auth';
import { Alert, Button, formatDateTime } from '@leadflow/shared-ui';
import { useQuery } from '@tanstack/react-query';
import { CircleStop, Play, Workflow } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRunCommand } from '../runs/use-runs';

const COMMANDS = {
  stop_workflow_run: { label: 'Detener', icon: CircleStop },
  resume_workflow_run: { label: 'Reanudar', icon: Play },
};

interface RunButtonProps {
  run: WorkflowRun;
  command: keyof typeof COMMANDS;
}

function describeWait(run: WorkflowRun): string {
  const state = runState(run);
  if (state === 'review') return 'Respondió otra persona de su empresa: decide si sigue.';
  if (state === 'paused') return 'El workflow está en pausa.';
  if (run.postponed_until) return `Ausente hasta el ${formatDateTime(run.postponed_until)}.`;
  if (state === 'task') return 'Espera a que se complete su tarea.';
  return run.next_run_at ? `Sigue el ${formatDateTime(run.next_run_at)}.` : '';
}

function RunButton({ run, command }: RunButtonProps): ReactElement {
  const { label, icon } = COMMANDS[command];
  const { mutate, isPending } = useRunCommand(command);
  return (
    <Button
      size="sm"
      icon={icon}
      aria-label={`${label}: ${run.workflow_name}`}
      loading={isPending}
      onClick={() => mutate(run.id)}
    >
      {label}
    </Button>
  );
}

/** The workflows that a lead is inside now. Those that ended are in its timeline. */
export function LeadRuns({ lead }: SlotProps['lead-activity']): ReactElement {
  const canWrite = usePermission('write');
  const { data: runs = [], isError } = useQuery({
    queryKey: ['lead-runs', lead.id],
    queryFn: async () =>
      (await callDatabase((database) =>
        database
          .from('workflow_run_summaries')
          .select('*')
          .match({ lead_id: lead.id, status: 'running' })
          .order('created_at'),
      )) as WorkflowRun[],
    meta: { tables: ['workflow_executions', 'workflows'] },
  });

  return (
    <>
      {isError && <Alert tone="warning">No se pudo saber si está en algún workflow.</Alert>}
      {runs.map((run) => (
        <Alert
          key={run.id}
          tone={run.needs_review ? 'warning' : 'neutral'}
          icon={Workflow}
          title={run.workflow_name}
          action={
            canWrite && (
              <>
                {(run.needs_review || run.postponed_until) && (
                  <RunButton run={run} command="resume_workflow_run" />
                )}
                <RunButton run={run} command="stop_workflow_run" />
              </>
            )
          }
        >
          Paso {run.current_step + 1} de {run.step_count}. {describeWait(run)}
        </Alert>
      ))}
    </>
  );
}
