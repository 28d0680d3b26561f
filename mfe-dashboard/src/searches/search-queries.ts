import type { Row } from '@leadflow/contracts/database/tables';
import { callDatabase, useAccount } from '@leadflow/shared-auth';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { isId } from '../is-id';
import type { Search } from './search';

const PAGE_SIZE = 10;
const BEST_LEADS_SHOWN = 5;
const LARGEST_SEARCH_NUMBER = 2 ** 31 - 1;

export interface SearchPage {
  searches: Search[];
  hasOlder: boolean;
}

/** The searches numbered below `before`, newest first. */
export function useSearchPage(before?: number): UseQueryResult<SearchPage> {
  return useQuery({
    queryKey: ['searches', 'page', before],
    async queryFn() {
      const rows = await callDatabase((database) =>
        database
          .from('jobs')
          .select('*')
          .lt('search_number', before ?? LARGEST_SEARCH_NUMBER)
          .order('search_number', { ascending: false })
          .limit(PAGE_SIZE + 1),
      );
      return { searches: rows.slice(0, PAGE_SIZE) as Search[], hasOlder: rows.length > PAGE_SIZE };
    },
    placeholderData: keepPreviousData,
    meta: { tables: ['jobs'] },
  });
}

/** Null when the company has no such search. */
export function useSearch(id: string): UseQueryResult<Search | null> {
  return useQuery({
    queryKey: ['searches', 'one', id],
    async queryFn() {
      if (!isId(id)) return null;
      const [row] = await callDatabase((database) =>
        database.from('jobs').select('*').eq('id', id),
      );
      return (row as Search | undefined) ?? null;
    },
    meta: { tables: ['jobs'] },
  });
}

type BestLead = Pick<
  Row<'leads'>,
  'id' | 'company_name' | 'full_name' | 'title' | 'city' | 'quality_score'
>;

export function useBestLeads(searchId: string): UseQueryResult<BestLead[]> {
  return useQuery({
    queryKey: ['searches', 'best-leads', searchId],
    queryFn: () =>
      callDatabase((database) =>
        database
          .from('leads')
          .select('id, company_name, full_name, title, city, quality_score')
          .eq('job_id', searchId)
          .order('quality_score', { ascending: false })
          .order('id')
          .limit(BEST_LEADS_SHOWN),
      ),
    meta: { tables: ['leads'] },
  });
}

/** Whether the plan allows one more active search. */
export function useCanStartSearch(): UseQueryResult<boolean> {
  const { user } = useAccount();
  return useQuery({
    queryKey: ['searches', 'limit'],
    queryFn: () =>
      callDatabase((database) => database.rpc('check_job_limits', { input_user_id: user.id })),
    meta: { tables: ['jobs', 'companies', 'plans'] },
  });
}
