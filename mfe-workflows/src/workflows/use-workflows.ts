import type { Row } from '@leadflow/contracts/database/tables';
import type { Workflow, WorkflowInput, WorkflowStatus } from '@leadflow/contracts/workflows';
import { callDatabase, insertOnce, refreshTables, useMutationOnce } from '@leadflow/shared-auth';
import { toast } from '@leadflow/shared-ui';
import {
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import { reportFailure } from '../report-failure';

import { readDefinition, type WithUnknownParts, writeDefinition } from './read-definition';

export type StoredWorkflow = WithUnknownParts<Workflow>;
export type EditedWorkflow = WithUnknownParts<WorkflowInput>;

const WORKFLOWS_KEY = ['mfe-workflows', 'workflows'];
const COPY_SUFFIX = ' (Copia)';
const LONGEST_NAME = 120;

function toWorkflow(row: Row<'workflows'>): StoredWorkflow {
  return { ...(row as unknown as Workflow), ...readDefinition(row) };
}

export function toInput({
  name,
  description,
  industry,
  triggers,
  conditions,
  actions,
  unknownParts = [],
}: WorkflowInput & Partial<EditedWorkflow>): EditedWorkflow {
  return { name, description, industry, triggers, conditions, actions, unknownParts };
}

function toColumns(input: EditedWorkflow): WorkflowInput {
  const { name, description, industry } = input;
  return {
    name: name.trim(),
    description: description.trim(),
    industry,
    ...writeDefinition(input),
  };
}

export function useWorkflows(): UseQueryResult<StoredWorkflow[]> {
  return useQuery({
    queryKey: WORKFLOWS_KEY,
    async queryFn() {
      const rows = await callDatabase((database) =>
        database.from('workflows').select().order('created_at', { ascending: false }),
      );
      return rows.map(toWorkflow);
    },
    meta: { tables: ['workflows'] },
  });
}

interface Save {
  input: EditedWorkflow;
  /** The stored workflow that the edit started from. */
  base?: Pick<Workflow, 'id' | 'version'>;
  status?: WorkflowStatus;
}

/** Gives null, and saves nothing, if someone else has saved since `base`. */
export function useSaveWorkflow(): UseMutationResult<Workflow | null, Error, Save> {
  const queryClient = useQueryClient();
  return useMutationOnce({
    async mutationFn({ input, base, status }: Save, key) {
      const values = { ...toColumns(input), ...(status && { status }) };
      const { id } = base ?? (await insertOnce(key, 'workflows', values));
      const [row] = await callDatabase((database) =>
        base
          ? database.from('workflows').update(values).match(base).select()
          : database.from('workflows').select().eq('id', id),
      );
      return row ? toWorkflow(row) : null;
    },
    // An edit that is sent again would find its own version, and blame a teammate for it.
    retry: false,
    onSuccess(saved, { status }) {
      if (saved) {
        toast.success(status === 'active' ? 'Workflow activado' : 'Workflow guardado');
        queryClient.setQueryData<Workflow[]>(WORKFLOWS_KEY, (known = []) =>
          [saved, ...known.filter(({ id }) => id !== saved.id)].toSorted((first, second) =>
            second.created_at.localeCompare(first.created_at),
          ),
        );
      }
      void refreshTables('workflows');
    },
    onError: reportFailure('Error al guardar el workflow'),
  });
}

/** An active workflow is paused, and any other is activated. */
export function useToggleWorkflow(): UseMutationResult<unknown, Error, Workflow> {
  return useMutation({
    mutationFn: ({ id, status }: Workflow) =>
      callDatabase((database) =>
        database
          .from('workflows')
          .update({ status: status === 'active' ? 'paused' : 'active' })
          .eq('id', id),
      ),
    onSuccess(_result, { status }) {
      toast.success(status === 'active' ? 'Workflow pausado' : 'Workflow activado');
      void refreshTables('workflows');
    },
    onError: reportFailure('Error al cambiar el estado del workflow'),
  });
}

export function useDuplicateWorkflow(): UseMutationResult<unknown, Error, Workflow> {
  return useMutationOnce({
    mutationFn(workflow: Workflow, key) {
      const name = workflow.name.slice(0, LONGEST_NAME - COPY_SUFFIX.length) + COPY_SUFFIX;
      return insertOnce(key, 'workflows', { ...toColumns(toInput(workflow)), name });
    },
    onSuccess() {
      toast.success('Workflow duplicado');
      void refreshTables('workflows');
    },
    onError: reportFailure('Error al duplicar el workflow'),
  });
}

export function useDeleteWorkflow(): UseMutationResult<unknown, Error, Workflow> {
  return useMutation({
    mutationFn: ({ id }: Workflow) =>
      callDatabase((database) => database.from('workflows').delete().eq('id', id)),
    onSuccess() {
      toast.success('Workflow eliminado');
      void refreshTables('workflows', 'workflow_executions');
    },
    onError: reportFailure('Error al eliminar el workflow'),
  });
}
