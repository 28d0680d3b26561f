import type { Sql } from '@leadflow/contracts/database/sql';
import { Kysely, PostgresAdapter, PostgresIntrospector, type QueryCreator } from 'kysely';

import { ArrayParameterCompiler } from './array-parameter-compiler';
import { createSqlDriver } from './sql-driver';
import type { Tables } from './tables.generated';

/**
 * Builds statements that the compiler checks against the schema. They run on `sql`, so inside its
 * transaction and with its rights. Tables outside `public` are named with their schema.
 */
export function typed(sql: Sql): QueryCreator<Tables> {
  return new Kysely<Tables>({
    dialect: {
      createAdapter: () => new PostgresAdapter(),
      createDriver: () => createSqlDriver(sql),
      createIntrospector: (database: Kysely<unknown>) => new PostgresIntrospector(database),
      createQueryCompiler: () => new ArrayParameterCompiler(),
    },
  }).withSchema('public');
}
