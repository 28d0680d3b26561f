import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { queryClient } from '../queries/query-client';
import type { Notify } from './notices';
import { startSession } from './start-session';

export interface AuthProviderProps {
  /** Shows a toast. */
  notify: Notify;
  children: ReactNode;
}

/** Starts the session and the error reporter, and provides the one query cache. */
export function AuthProvider({ notify, children }: AuthProviderProps): ReactElement {
  // Before the children's first render, or a stored session would look signed out for a moment.
  void startSession(notify);
  return <QueryClientProvider client={queryClient}>{children}</QueryClientProvider>;
}
