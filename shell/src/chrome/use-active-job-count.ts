import { callDatabase } from '@leadflow/shared-auth';
import { useQuery } from '@tanstack/react-query';

/** Undefined until it is known. */
export function useActiveJobCount(): number | undefined {
  return useQuery({
    queryKey: ['chrome', 'active-jobs'],
    queryFn: () =>
      callDatabase((database) =>
        database.from('jobs').select('id').in('status', ['pending', 'processing']),
      ),
    select: (jobs) => jobs.length,
    meta: { tables: ['jobs'] },
  }).data;
}
