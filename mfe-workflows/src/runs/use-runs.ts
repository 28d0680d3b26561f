import type { WorkflowAction } from '@leadflow/contracts/workflows';
import type { StepStats, WorkflowRun, WorkflowStep } from '@leadflow/contracts/workflows/runs';
import { callDatabase, refreshTables } from '@leadflow/shared-auth';
import {
  keepPreviousData,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { reportFailure } from '../report-failure';

export const RUN_VIEWS = [
  { id: 'all', label: 'Todas', match: {} },
  { id: 'running', label: 'Sin terminar', match: { status: 'running' } },
  { id: 'review', label: 'Por revisar', match: { needs_review: true } },
  { id: 'completed', label: 'Completadas', match: { status: 'completed', has_acted: true } },
  { id: 'skipped', label: 'Omitidas', match: { status: 'completed', has_acted: false } },
  { id: 'failed', label: 'Fallidas', match: { status: 'failed' } },
  { id: 'exited', label: 'Salieron', match: { status: 'exited' } },
] as const;

/** Without a workflow or values to match, all of them. */
export interface RunFilter {
  workflowId?: string;
  match?: Partial<WorkflowRun>;
  page: number;
  pageSize: number;
}

export interface RunLog {
  run: WorkflowRun;
  /** The steps of the version that the run follows. */
  actions: WorkflowAction[];
  steps: WorkflowStep[];
}

export function useRuns(
  filter: RunFilter,
): UseQueryResult<{ runs: WorkflowRun[]; hasNext: boolean }> {
  const { workflowId, match, page, pageSize } = filter;
  return useQuery({
    queryKey: ['mfe-workflows', 'runs', filter],
    async queryFn() {
      const rows = (await callDatabase((database) =>
        database
          .from('workflow_run_summaries')
          .select()
          .match({ ...(workflowId && { workflow_id: workflowId }), ...match })
          .order('created_at', { ascending: false })
          .order('id', { ascending: false })
          .range(page * pageSize, (page + 1) * pageSize),
      )) as WorkflowRun[];
      return { runs: rows.slice(0, pageSize), hasNext: rows.length > pageSize };
    },
    placeholderData: keepPreviousData,
    meta: { tables: ['workflow_executions', 'workflows'] },
  });
}

export function useRunLog({
  id,
  workflow_id,
  workflow_version,
}: WorkflowRun): UseQueryResult<RunLog> {
  return useQuery({
    queryKey: ['mfe-workflows', 'run', id],
    async queryFn() {
      const [run, { actions }, steps] = await Promise.all([
        callDatabase((database) =>
          database.from('workflow_run_summaries').select().eq('id', id).single(),
        ),
        callDatabase((database) =>
          database
            .from('workflow_versions')
            .select('actions')
            .match({ workflow_id, version: workflow_version })
            .single(),
        ),
        callDatabase((database) => database.from('workflow_steps').select().eq('execution_id', id)),
      ]);
      return { run, actions, steps } as unknown as RunLog;
    },
    meta: { tables: ['workflow_executions', 'workflows'] },
  });
}

export function useStepStats(workflow_id: string): UseQueryResult<StepStats[]> {
  return useQuery({
    queryKey: ['mfe-workflows', 'step-stats', workflow_id],
    async queryFn() {
      const stats: unknown = await callDatabase((database) =>
        database.rpc('get_workflow_step_stats', { workflow_id }),
      );
      return stats as StepStats[];
    },
    meta: { tables: ['workflow_executions'] },
  });
}

const COMMAND_FAILURES = {
  retry_workflow_execution: 'No se pudo reintentar',
  resume_workflow_run: 'No se pudo reanudar',
  stop_workflow_run: 'No se pudo detener',
};

export type RunCommand = keyof typeof COMMAND_FAILURES;

export function useRunCommand(command: RunCommand): UseMutationResult<unknown, Error, string> {
  return useMutation({
    mutationFn: (execution_id: string) =>
      callDatabase((database) => database.rpc(command, { execution_id })),
    onSuccess: () => refreshTables('workflow_executions', 'lead_events'),
    onError: reportFailure(COMMAND_FAILURES[command]),
  });
}
