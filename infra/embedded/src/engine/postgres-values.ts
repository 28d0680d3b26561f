import pg from 'pg';

import { ARRAY_ELEMENT_TYPES, JSON_TYPE_IDS, VALUE_PARSERS } from './value-types';

type Parser = (text: string) => unknown;

const TEXT_ARRAY = 1009;
const NAME_ARRAY = 1003;
const builtInParser = pg.types.getTypeParser as (typeId: number) => Parser;

function parserFor(typeId: number): Parser {
  const parseElement = VALUE_PARSERS[ARRAY_ELEMENT_TYPES[typeId] ?? 0];
  if (parseElement) {
    return (text) => {
      const elements = builtInParser(TEXT_ARRAY)(text) as (string | null)[];
      return elements.map((element) => (element === null ? null : parseElement(element)));
    };
  }
  return VALUE_PARSERS[typeId] ?? builtInParser(typeId === NAME_ARRAY ? TEXT_ARRAY : typeId);
}

export const postgresTypes = { getTypeParser: parserFor } as pg.CustomTypesConfig;

/** Asks the server which type it infers for each parameter, without running the statement. */
function describeParameters(client: pg.ClientBase, statement: string): Promise<number[]> {
  return new Promise((resolve, reject) => {
    let typeIds: number[] = [];
    const request = {
      submit(connection: pg.Connection): void {
        connection.removeAllListeners('parameterDescription');
        connection.once('parameterDescription', (message: { dataTypeIDs: number[] }) => {
          typeIds = message.dataTypeIDs;
        });
        connection.parse({ name: '', text: statement, types: [] }, true);
        connection.describe({ type: 'S', name: '' }, true);
        connection.sync();
      },
      handleRowDescription: (): void => undefined,
      handleError: reject,
      handleReadyForQuery: (): void => resolve(typeIds),
    };
    client.query(request);
  });
}

/** node-postgres writes every array as a SQL array, also where the statement expects JSON. */
export async function encodeParameters(
  client: pg.ClientBase,
  statement: string,
  parameters: readonly unknown[],
): Promise<unknown[]> {
  if (!parameters.some((value) => Array.isArray(value))) return [...parameters];

  const typeIds = await describeParameters(client, statement);
  return parameters.map((value, index) =>
    Array.isArray(value) && JSON_TYPE_IDS.includes(typeIds[index] ?? 0)
      ? JSON.stringify(value)
      : value,
  );
}
