import type { Database } from '@leadflow/contracts/database/sql';
import { z } from 'zod';

import type { Caller } from '../../../platform/http/caller';
import type { ExportedTable } from './exported-tables';
import type { Snapshot } from './snapshot';

const pageSchema = z.object({
  /** JSON objects with commas between them. Null when the page has none. */
  rows: z.string().nullable(),
  /** The key at which the page ends. Null for a table's last page. */
  last: z.string().nullable(),
  is_open: z.boolean(),
});

export type Page = z.infer<typeof pageSchema>;

export interface PageRequest {
  caller: Caller;
  snapshot: Snapshot;
  table: ExportedTable;
  after: string | null;
  size: number;
}

/**
 * A row as it was is the row as it is, plus the versions that have gone since, minus those that
 * have come. As a sum it needs no order, which nested triggers would not keep. The log holds other
 * members' private rows too, so the table's policies are applied here and not by the database.
 */
function pageStatement({ table, after, size }: PageRequest): string {
  const { alias, key_columns, key_types, columns, policy } = table;
  const key = key_columns.join(', ');
  const place = `jsonb_build_array(${key})`;
  const afterKey = key_types.map((type, index) => `($5::jsonb ->> ${index})::${type}`).join(', ');
  const logged = 'export_id = $2 and table_name = $4 and place > $5::jsonb';
  // Any object sorts after every array.
  const end = `coalesce((table page_end), '{}')`;

  return `
    with live as materialized (
      select * from public.${alias}
      where company_id = $1 ${after === null ? '' : `and (${key}) > (${afterKey})`}
      order by ${key} limit ${size}
    ),
    page_end as materialized (
      select least(
        (select ${place} from live order by ${key} offset ${size - 1} limit 1),
        (select place from private.export_changes where ${logged} order by place offset ${size - 1} limit 1)
      )
    ),
    changes as materialized (
      select place, digest, former from private.export_changes
      where ${logged} and place <= ${end}
        and not pg_visible_in_snapshot(transaction_id::xid8, $3::text::pg_snapshot)
    ),
    versions as (
      select digest, former as content, case when former is null then -1 else 1 end as weight
      from changes
      union all
      select md5(live::text), live::text, 1 from live where ${place} in (select place from changes)
    ),
    as_it_was as (
      select * from live where ${place} <= ${end} and ${place} not in (select place from changes)
      union all
      select * from unnest(array(
        select max(content)::public.${alias} from versions group by digest having sum(weight) > 0
      ))
    )
    select (table page_end)::text as last,
      (
        select string_agg(row_to_json(shown)::text, E',\\n')
        from (select ${columns.join(', ')} from as_it_was as ${alias} where ${policy}) as shown
      ) as rows,
      exists (
        select from private.open_exports where id = $2 and company_id = private.managed_company_id()
      ) as is_open`;
}

/** Up to about `size` rows of a table as they were at the snapshot, of those the caller may read. */
export async function readPage(database: Database, request: PageRequest): Promise<Page> {
  const { caller, snapshot, table, after } = request;
  const [row]: unknown[] = await database.transaction(async (sql) => {
    // With no statistics, the planner would sort the company's rows for each page.
    await sql.query(
      `select set_config(name, value, true) from (values
         ('request.jwt.claims', $1), ('request.jwt.claim.sub', $2), ('timezone', 'UTC'),
         ('enable_sort', 'off')
       ) as settings (name, value)`,
      [JSON.stringify(caller.claims), caller.userId],
    );
    return sql.query(pageStatement(request), [
      caller.companyId,
      snapshot.exportId,
      snapshot.transactions,
      table.name,
      after ?? '[]',
    ]);
  });
  const page = pageSchema.parse(row);
  // A broken download is better than one that looks whole.
  if (!page.is_open) throw new Error('La exportación caducó, o quien la pidió perdió el acceso.');
  return page;
}
