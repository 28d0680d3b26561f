import type { ReactElement, ReactNode } from 'react';
import { ErrorState } from '../core/empty-state';
import { Stack } from '../core/layout';
import { Skeleton } from '../core/skeleton';

export interface SkeletonListProps {
  rows?: number;
}

export function SkeletonList({ rows = 4 }: SkeletonListProps): ReactElement {
  return (
    <Stack gap={20}>
      {Array.from({ length: rows }, (_, index) => (
        <Stack key={index} gap={8}>
          <Skeleton width={`${35 + ((index * 17) % 30)}%`} />
          <Skeleton width={`${60 + ((index * 13) % 30)}%`} height={10} />
        </Stack>
      ))}
    </Stack>
  );
}

export interface QueryStateProps<Data> {
  query: { data: Data | undefined; error: unknown; refetch: () => unknown };
  skeleton?: ReactNode;
  errorTitle?: string;
  isEmpty?: (data: Data) => boolean;
  empty?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** Data that is already on screen stays there when a later refresh fails. */
export function QueryState<Data>({
  query,
  skeleton = <SkeletonList />,
  errorTitle,
  isEmpty = (data) => Array.isArray(data) && data.length === 0,
  empty,
  children,
}: QueryStateProps<Data>): ReactNode {
  const { data, error } = query;
  if (data !== undefined) return empty && isEmpty(data) ? empty : children(data);
  if (error) return <ErrorState title={errorTitle} error={error} onRetry={() => query.refetch()} />;
  return (
    <div role="status" aria-label="Cargando" aria-busy>
      {skeleton}
    </div>
  );
}
