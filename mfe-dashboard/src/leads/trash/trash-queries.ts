import type { DeletedLead, Restoration } from '@leadflow/contracts/leads/trash';
import { callDatabase, callFunction, refreshTables } from '@leadflow/shared-auth';
import { formatCount, toast } from '@leadflow/shared-ui';
import {
  keepPreviousData,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useMutation,
  type UseMutationResult,
} from '@tanstack/react-query';
import { reportFailure } from '../../report-failure';

const PAGE_SIZE = 50;

/** One lead, or all that a search of the trash finds. */
type Wanted = { id: string } | { text: string };

async function fetchDeleted(search: string, last?: DeletedLead): Promise<DeletedLead[]> {
  const page: unknown = await callDatabase((database) =>
    database.rpc('list_deleted_leads', {
      search,
      before_deleted_at: last?.deleted_at,
      before_id: last?.id,
    }),
  );
  return page as DeletedLead[];
}

export function useDeletedLeads(text: string): UseInfiniteQueryResult<DeletedLead[]> {
  return useInfiniteQuery({
    queryKey: ['deleted-leads', text],
    queryFn: ({ pageParam }) => fetchDeleted(text, pageParam),
    initialPageParam: undefined as DeletedLead | undefined,
    getNextPageParam: (page: DeletedLead[]) => page[PAGE_SIZE - 1],
    select: ({ pages }) => pages.flat(),
    placeholderData: keepPreviousData,
    meta: { tables: ['leads'] },
  });
}

async function restore(wanted: Wanted): Promise<Restoration> {
  const send = (ids: string[]): Promise<Restoration> =>
    callFunction<Restoration>('leads/restore', { body: { ids } });
  if ('id' in wanted) return send([wanted.id]);

  const total = { restored: 0, joined: 0 };
  let last: DeletedLead | undefined;
  do {
    const page = await fetchDeleted(wanted.text, last);
    const { restored, joined } = await send(page.map(({ id }) => id));
    total.restored += restored;
    total.joined += joined;
    last = page[PAGE_SIZE - 1];
  } while (last);
  return total;
}

function announce({ restored, joined }: Restoration): void {
  if (restored === 0) return void toast.info('Ya no estaba en la papelera');
  const twins = formatCount(
    joined,
    'ya estaba de nuevo en tu lista y se unió',
    'ya estaban de nuevo en tu lista y se unieron',
  );
  toast.success(formatCount(restored, 'lead restaurado', 'leads restaurados'), {
    description: joined > 0 ? `${twins} a su ficha.` : undefined,
  });
}

export function useRestoreLeads(): UseMutationResult<Restoration, Error, Wanted> {
  return useMutation({
    mutationFn: restore,
    onSuccess: announce,
    onError: reportFailure('No se pudo restaurar'),
    onSettled: () => refreshTables('leads', 'lead_events', 'lead_notes', 'tasks'),
  });
}
