import { QueryObserver } from '@tanstack/react-query';
import { expect, test, vi } from 'vitest';

import { queryClient } from '../queries/query-client';
import { refreshTables } from './table-changes';

test('a change during the first read of a query is not lost', async () => {
  let stored = 'before';
  const observer = new QueryObserver(queryClient, {
    queryKey: ['inbox'],
    queryFn: () => Promise.resolve(stored),
    meta: { tables: ['notifications'] },
  });
  const stop = observer.subscribe(() => undefined);

  stored = 'after';
  await refreshTables('notifications');

  await vi.waitFor(() => expect(observer.getCurrentResult().data).toBe('after'));
  stop();
});
