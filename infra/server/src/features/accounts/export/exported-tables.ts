import type { Sql } from '@leadflow/contracts/database/sql';

import { isSecretColumn } from './secret-columns';

export interface ExportedTable {
  name: string;
  /** The rest is SQL, quoted by the database. */
  alias: string;
  key_columns: string[];
  key_types: string[];
  columns: string[];
  /** What row-level security asks of a row before a member may read it. */
  policy: string;
}

// Read from the catalogue, so a new table is exported without anyone remembering to list it.
const TENANT_TABLES = `
  select class.relname::text as name, quote_ident(class.relname) as alias,
    private.primary_key_of(class.oid) as key_columns,
    array(
      select format_type(atttypid, null) from pg_attribute
      where attrelid = class.oid and attnum = any (key.conkey)
      order by array_position(key.conkey, attnum)
    ) as key_types,
    array(
      select quote_ident(attname) from pg_attribute
      where attrelid = class.oid and attnum > 0 and not attisdropped order by attnum
    ) as columns,
    (
      select format(
        '(%s) and (%s)',
        coalesce(string_agg(qual, ' or ') filter (where permissive = 'PERMISSIVE'), 'false'),
        coalesce(string_agg(qual, ' and ') filter (where permissive = 'RESTRICTIVE'), 'true')
      )
      from pg_policies
      where schemaname = 'public' and tablename = class.relname and cmd in ('SELECT', 'ALL')
        and roles && '{public,authenticated}'
    ) as policy
  from pg_class as class
  join pg_constraint as key on key.conrelid = class.oid and key.contype = 'p'
  where class.relnamespace = 'public'::regnamespace and exists (
    select from pg_attribute where attrelid = class.oid and attname = 'company_id'
  )
  order by 1`;

export async function listExportedTables(sql: Sql): Promise<ExportedTable[]> {
  const tables = await sql.query<ExportedTable>(TENANT_TABLES);
  return tables.map((table) => ({
    ...table,
    columns: table.columns.filter((column) => !isSecretColumn(column.replaceAll('"', ''))),
  }));
}
