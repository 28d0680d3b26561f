import { reportError } from '@leadflow/shared-auth';
import { useState } from 'react';

interface AuthRequest<Values> {
  run: (values: Values) => Promise<void>;
  error: unknown;
}

/** A form's request and its failure. Not a mutation, whose cache would keep the password. */
export function useAuthRequest<Values>(
  request: (values: Values) => Promise<void>,
): AuthRequest<Values> {
  const [error, setError] = useState<unknown>();

  async function run(values: Values): Promise<void> {
    setError(undefined);
    try {
      await request(values);
    } catch (failure) {
      setError(failure);
      reportError(failure, { category: 'auth' });
    }
  }

  return { run, error };
}
