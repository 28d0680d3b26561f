import type { LeadDetail } from '@leadflow/contracts/leads/lead';
import type {
  OrganisationDetail,
  OrganisationEdit,
  OrganisationEvent,
} from '@leadflow/contracts/leads/organisations';
import { callDatabase, callFunction, refreshTables, retryIdempotent } from '@leadflow/shared-auth';
import {
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { isId } from '../is-id';

const PAGE_SIZE = 50;

export type Colleague = Pick<
  LeadDetail,
  'id' | 'full_name' | 'title' | 'email' | 'phone' | 'stage' | 'owner_id'
>;

export async function fetchOrganisation(id: string): Promise<OrganisationDetail | null> {
  if (!isId(id)) return null;
  const reply: unknown = await callDatabase((database) =>
    database.rpc('get_organisation', { organisation_id: id }),
  );
  return (reply as { organisation: OrganisationDetail | null }).organisation;
}

/** The data is null for one that has no leads left, or never was the company's. */
export function useOrganisation(id: string): UseQueryResult<OrganisationDetail | null> {
  return useQuery({
    queryKey: ['organisation', id],
    queryFn: () => fetchOrganisation(id),
    meta: { tables: ['organisations', 'leads'] },
  });
}

export function useColleagues(id: string): UseInfiniteQueryResult<Colleague[]> {
  return useInfiniteQuery({
    queryKey: ['organisation-leads', id],
    queryFn: ({ pageParam }) =>
      callDatabase((database) =>
        database
          .from('leads')
          .select('id, full_name, title, email, phone, stage, owner_id')
          .eq('organisation_id', id)
          .order('full_name')
          .order('id')
          .range(pageParam, pageParam + PAGE_SIZE - 1),
      ),
    initialPageParam: 0,
    getNextPageParam: (page: Colleague[], _pages, start) =>
      page.length === PAGE_SIZE ? start + PAGE_SIZE : undefined,
    select: ({ pages }) => pages.flat(),
    meta: { tables: ['leads'] },
  });
}

export function useOrganisationHistory(id: string): UseInfiniteQueryResult<OrganisationEvent[]> {
  return useInfiniteQuery({
    queryKey: ['organisation-history', id],
    async queryFn({ pageParam: last }) {
      const page: unknown = await callDatabase((database) =>
        database.rpc('list_organisation_history', {
          organisation_id: id,
          before_time: last?.created_at,
          before_id: last?.id,
        }),
      );
      return page as OrganisationEvent[];
    },
    initialPageParam: undefined as OrganisationEvent | undefined,
    getNextPageParam: (page: OrganisationEvent[]) => page[PAGE_SIZE - 1],
    select: ({ pages }) => pages.flat(),
    meta: { tables: ['leads', 'lead_events', 'lead_notes', 'tasks'] },
  });
}

export function useEditOrganisation(id: string): UseMutationResult<void, Error, OrganisationEdit> {
  return useMutation({
    mutationFn: (edit: OrganisationEdit) =>
      callFunction(`organisations/${id}`, { method: 'PATCH', body: edit }),
    retry: retryIdempotent,
    onSuccess: () => refreshTables('organisations', 'leads', 'lead_events'),
  });
}
