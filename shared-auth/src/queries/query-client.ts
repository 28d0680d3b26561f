import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { reportError } from '../audit/error-reporter';
import { isTransient } from '../client/api-error';

const MINUTE = 60_000;

/** The `retry` option of a mutation that is safe to repeat. */
export function retryIdempotent(failureCount: number, error: Error): boolean {
  return failureCount < 2 && isTransient(error);
}

// A refusal is the product working as meant; only faults are worth a log entry.
function reportFault(error: unknown): void {
  if (isTransient(error)) reportError(error, { category: 'api' });
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: reportFault }),
  mutationCache: new MutationCache({ onError: reportFault }),
  defaultOptions: {
    queries: {
      staleTime: 5 * MINUTE,
      gcTime: 10 * MINUTE,
      retry: (failureCount, error) => failureCount < 3 && isTransient(error),
    },
    // Offline, a change fails at once with a message instead of waiting in silence.
    mutations: { retry: false, networkMode: 'always' },
  },
});
