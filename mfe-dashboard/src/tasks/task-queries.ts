import type { Insert, Row } from '@leadflow/contracts/database/tables';
import {
  callDatabase,
  insertOnce,
  refreshTables,
  retryIdempotent,
  useMutationOnce,
} from '@leadflow/shared-auth';
import {
  keepPreviousData,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';

import type { NamedLead } from '../leads/describe-lead';
import { reportFailure } from '../report-failure';

export type Task = Row<'tasks'>;

export interface TaskWithLead extends Task {
  lead: NamedLead & { is_sample: boolean };
}

export function useLeadTasks(leadId: string): UseQueryResult<Task[]> {
  return useQuery({
    queryKey: ['lead-tasks', leadId],
    queryFn: () =>
      callDatabase((database) =>
        database
          .from('tasks')
          .select('*')
          .eq('lead_id', leadId)
          .order('due_at')
          .order('created_at'),
      ),
    meta: { tables: ['tasks'] },
  });
}

export interface OpenTaskFilter {
  /** Tasks that are due by then are left out. */
  endOfToday: string;
  /** This person's tasks and those of nobody. Null for the whole team's. */
  assigneeId: string | null;
  limit: number;
}

async function fetchOpenTasks(filter: OpenTaskFilter): Promise<TaskWithLead[]> {
  const tasks: unknown = await callDatabase((database) =>
    database.rpc('list_open_tasks', {
      due_by: filter.endOfToday,
      due: false,
      assignee: filter.assigneeId ?? undefined,
      page_size: filter.limit,
    }),
  );
  return tasks as TaskWithLead[];
}

export function useOpenTasks(filter: OpenTaskFilter): UseQueryResult<TaskWithLead[]> {
  return useQuery({
    queryKey: ['open-tasks', filter],
    queryFn: () => fetchOpenTasks(filter),
    placeholderData: keepPreviousData,
    meta: { tables: ['tasks'] },
  });
}

const AFTER_A_CHANGE = {
  onError: reportFailure('No se pudo guardar la tarea'),
  onSettled: (): Promise<void> => refreshTables('tasks'),
};

export function useAddTask(): UseMutationResult<unknown, Error, Insert<'tasks'>> {
  return useMutationOnce({
    mutationFn: (task: Insert<'tasks'>, key) => insertOnce(key, 'tasks', task),
    ...AFTER_A_CHANGE,
  });
}

export function useCompleteTask(id: string): UseMutationResult<unknown, Error, boolean> {
  return useMutation({
    mutationFn: (isDone: boolean) =>
      callDatabase((database) =>
        database
          .from('tasks')
          .update({ completed_at: isDone ? new Date().toISOString() : null })
          .eq('id', id),
      ),
    retry: retryIdempotent,
    ...AFTER_A_CHANGE,
  });
}

export function useDeleteTask(id: string): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => callDatabase((database) => database.from('tasks').delete().eq('id', id)),
    retry: retryIdempotent,
    ...AFTER_A_CHANGE,
  });
}
