import { ErrorState } from '@leadflow/shared-ui';
import { type Column, DataTable, LoadMore } from '@leadflow/shared-ui/app';
import type { ReactElement, ReactNode } from 'react';
import type { PagedList } from './use-paged-list';

export interface PagedTableProps<Item> {
  label: string;
  list: PagedList<Item>;
  columns: Column<Item>[];
  empty: ReactNode;
  onRowClick?: (item: Item) => void;
}

export function PagedTable<Item extends { id: string | number }>({
  list,
  ...table
}: PagedTableProps<Item>): ReactElement {
  if (list.isError) return <ErrorState error={list.error} onRetry={() => void list.refetch()} />;

  return (
    <DataTable
      {...table}
      rows={list.data ?? []}
      getRowId={({ id }) => String(id)}
      loading={list.isPending}
      footer={
        list.hasNextPage ? (
          <LoadMore
            hasMore
            loading={list.isFetchingNextPage}
            onLoadMore={() => void list.fetchNextPage()}
          />
        ) : undefined
      }
    />
  );
}
