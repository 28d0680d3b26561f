import { ApiError } from './api-error';

interface DatabaseError {
  message: string;
  code?: string;
}

export interface DatabaseResult {
  data: unknown;
  error: DatabaseError | null;
  status?: number;
}

export type DataOf<Result extends DatabaseResult> = Extract<Result, { error: null }>['data'];

// Our SQL raises these codes with Spanish text. PostgreSQL uses two of them too, in English.
const OWN_CODE = /^(PT\d{3}|22023|42501)$/;
const POSTGRES_WORDING = /permission denied|row-level security|^(cannot|invalid|must|time zone) /;

/** The data of a supabase-js result. Throws an `ApiError` in Spanish if the call failed. */
export function unwrap<Result extends DatabaseResult>(result: Result): DataOf<Result> {
  const { error, status = 500 } = result;
  if (!error) return result.data;
  const isOwnText = OWN_CODE.test(error.code ?? '') && !POSTGRES_WORDING.test(error.message);
  throw new ApiError(isOwnText ? error.message : undefined, {
    status,
    code: error.code,
    cause: error,
  });
}
