import type { Connection } from '@supabase/lite';
import { sql } from 'kysely';

import { CLIENT_STATEMENT_TIMEOUT, type Engine } from '../../engine/engine';
import { type DataRequest, parsedRequest, recordParsed, withDataRequest } from '../request-scope';
import { restError } from './data-errors';
import { publicPartOf } from './public-schema';
import { checkRequestShape, isMutation } from './request-shape';

/** Thrown to roll the transaction back, and still answer with the response. */
class RefusedRequest extends Error {
  readonly response: Response;

  constructor(response: Response) {
    super('The request was refused.');
    this.response = response;
  }
}

/** Lite overlooks `.single()` on a change that embeds a table or returns nothing. */
async function holdToOneRow(response: Response, request: DataRequest): Promise<Response> {
  const { parsed, changedRows = 0 } = request;
  if (!response.ok || !isMutation(parsed) || parsed.$meta?.cardinality !== 'one') return response;
  if (changedRows !== 1) {
    const details = `The result contains ${changedRows} rows`;
    return restError(406, 'PGRST116', 'Se esperaba una sola fila.', details);
  }
  const isList =
    response.body && response.headers.get('content-type')?.startsWith('application/json');
  if (!isList) return response;
  const [row = null] = (await response.json()) as unknown[];
  return Response.json(row, { status: response.status });
}

/** Puts our limits at the three points through which every request to the data API passes. */
export function guardConnection(connection: Connection, engine: Engine): void {
  const introspect = connection.introspect.bind(connection);
  const onPostgrestAST = connection.onPostgrestAST.bind(connection);
  const withContext = connection.withContext.bind(connection);

  // Only the data API asks for the cached schema.
  connection.introspect = async (options) => {
    const schema = await introspect(options);
    return options?.useCache ? publicPartOf(schema) : schema;
  };

  connection.onPostgrestAST = async (given, variables) => {
    const parsed = await onPostgrestAST(given, variables);
    checkRequestShape(parsed, await connection.introspect({ useCache: true }));
    recordParsed(parsed);
    return parsed;
  };

  connection.withContext = async <Result>(
    ...[variables, work, options]: Parameters<typeof withContext<Result>>
  ): Promise<Result> => {
    const parsed = parsedRequest();
    if (!parsed) return withContext(variables, work, options);

    const answer: typeof work = async (transaction) => {
      if (engine.isServer) {
        await sql`select set_config('statement_timeout', ${CLIENT_STATEMENT_TIMEOUT}, true)`.execute(
          transaction,
        );
      }
      const request = { parsed };
      const given = (await withDataRequest(request, () => work(transaction))) as Response;
      const response = await holdToOneRow(given, request);
      // Lite commits whatever it answers.
      if (!response.ok) throw new RefusedRequest(response);
      return response as Result;
    };
    return withContext(variables, answer, options).catch((error: unknown) => {
      if (error instanceof RefusedRequest) return error.response as Result;
      throw error;
    });
  };
}
