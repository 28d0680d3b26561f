import type { Query } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { forgetPreloaded } from '../queries/preloaded';
import { queryClient } from '../queries/query-client';

type Matcher = (table: string) => boolean;

const listeners = new Set<(hasChanged: Matcher) => void>();

/** Invalidating restarts only a refetch: a first read would be kept, though it predates the change. */
function repeatFirstRead({ state, promise, queryKey }: Query): void {
  if (state.data !== undefined || state.fetchStatus !== 'fetching') return;
  promise?.then(
    () => queryClient.invalidateQueries({ queryKey, exact: true }),
    // Whoever made the query handles its failure.
    () => undefined,
  );
}

function refresh(hasChanged: Matcher): Promise<void> {
  forgetPreloaded();
  for (const listener of listeners) listener(hasChanged);
  const predicate = ({ meta }: Query): boolean =>
    Array.isArray(meta?.tables) && (meta.tables as string[]).some(hasChanged);
  for (const query of queryClient.getQueryCache().findAll({ predicate })) repeatFirstRead(query);
  return queryClient.invalidateQueries({ predicate });
}

/** Refetches every query whose `meta.tables` names one of these tables. */
export function refreshTables(...tables: string[]): Promise<void> {
  return refresh((table) => tables.includes(table));
}

/** Catches up when changes may have been missed. */
export function refreshAllTables(): Promise<void> {
  return refresh(() => true);
}

/** Calls `listener` when one of the tables changes, or may have. Returns the way to stop. */
function onTableChange(tables: readonly string[], listener: () => void): () => void {
  const filtered = (hasChanged: Matcher): void => {
    if (tables.some(hasChanged)) listener();
  };
  listeners.add(filtered);
  return () => listeners.delete(filtered);
}

/** `onTableChange` for as long as the component is mounted. */
export function useTableChange(tables: readonly string[], listener: () => void): void {
  const onChange = useEffectEvent(listener);
  const names = tables.join();
  useEffect(() => onTableChange(names.split(','), () => onChange()), [names]);
}
