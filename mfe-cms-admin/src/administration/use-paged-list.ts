import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';

export const PAGE_SIZE = 50;

export type PagedList<Item> = UseInfiniteQueryResult<Item[]>;

interface PagedListOptions<Item extends { id: string | number }> {
  key: readonly unknown[];
  table: string;
  /** Loads `PAGE_SIZE` items after the one with this id. */
  load: (afterId: Item['id'] | null) => Promise<Item[]>;
}

export function usePagedList<Item extends { id: string | number }>({
  key,
  table,
  load,
}: PagedListOptions<Item>): PagedList<Item> {
  return useInfiniteQuery({
    queryKey: [table, ...key],
    queryFn: ({ pageParam }) => load(pageParam as Item['id'] | null),
    initialPageParam: null as Item['id'] | null,
    getNextPageParam: (page) => (page.length === PAGE_SIZE ? page.at(-1)?.id : undefined),
    select: ({ pages }) => pages.flat(),
    // Other companies' changes are not announced to an administrator.
    staleTime: 0,
    meta: { tables: [table] },
  });
}
