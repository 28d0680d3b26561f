import { callDatabase } from '@leadflow/shared-auth';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export interface Directory {
  id: string;
  /** Null for one that every company can search. */
  company_id: string | null;
  name: string;
  is_sample: boolean;
  row_count: number;
}

/** The directories that can be searched now, newest first. */
export function useDirectories(): UseQueryResult<Directory[]> {
  return useQuery({
    queryKey: ['directories'],
    queryFn: () =>
      callDatabase((database) =>
        database
          .from('directories')
          .select('id, company_id, name, is_sample, row_count')
          .eq('status', 'ready')
          .order('created_at', { ascending: false }),
      ),
    meta: { tables: ['directories'] },
  });
}
