import { SAME_PLAN, type Sql } from '@leadflow/contracts/database/sql';
import type { LeadValues, Ledger } from '@leadflow/prospecting/own-leads/replay';
import { z } from 'zod';
import { storedRecordSchema } from '../../leads/store/stored-record';

const valuesSchema = z.object({
  record: storedRecordSchema,
  work: z.record(z.string(), z.union([z.string(), z.number(), z.literal(true)])),
});

export const EMPTY_LEDGER: Ledger = { base: null, typed: [], claims: [] };

export async function readLedgers(sql: Sql, ids: readonly string[]): Promise<Map<string, Ledger>> {
  // A row for each claim, and one with no upload for the base: joining JSON in SQL costs more.
  const rows = await sql.query<{
    id: string;
    upload_id: string | null;
    layout: string;
    typed: string[] | null;
    record: unknown;
    work: unknown;
  }>(
    `${SAME_PLAN} select wanted.id, part.upload_id, part.typed, part.record, part.work,
       (select md5(headers::text) from public.uploads where id = part.upload_id) as layout
     from jsonb_array_elements_text($1::jsonb) as wanted (id)
     cross join lateral (
       select upload_id, position, null::text[] as typed, record, work
       from private.upload_claims where lead_id = wanted.id::uuid
       union all
       select null, 0, typed, record, work from private.upload_bases where lead_id = wanted.id::uuid
       order by position
     ) as part`,
    [ids],
  );
  const ledgers = new Map<string, Ledger>();
  for (const row of rows) {
    const { id, upload_id: uploadId, layout, typed } = row;
    const [ledger = EMPTY_LEDGER, values] = [ledgers.get(id), valuesSchema.parse(row)];
    ledgers.set(
      id,
      uploadId === null
        ? { ...ledger, base: values, typed: typed ?? [] }
        : { ...ledger, claims: [...ledger.claims, { ...values, uploadId, layout }] },
    );
  }
  return ledgers;
}

export interface NewClaim extends LeadValues {
  lead_id: string;
  /** Of the row that it comes from. Null if there are several. */
  digest: string | null;
}

/**
 * Each comes after the lead's other claims, or replaces that of its own upload. Call it once the
 * leads are written: a claim notes the state in which it left its lead.
 */
export async function storeClaims(
  sql: Sql,
  uploadId: string,
  claims: readonly NewClaim[],
): Promise<void> {
  if (claims.length === 0) return;
  await sql.query(
    `${SAME_PLAN} insert into private.upload_claims
       (upload_id, lead_id, position, record, work, digest, lead_updated_at)
     select $1, item.lead_id,
       (select coalesce(max(position), 0) + 1 from private.upload_claims where lead_id = item.lead_id),
       item.record, item.work, item.digest,
       (select updated_at from public.leads where id = item.lead_id)
     from jsonb_to_recordset($2::jsonb) as item (lead_id uuid, record jsonb, work jsonb, digest text)
     on conflict (upload_id, lead_id) do update
       set record = excluded.record, work = excluded.work, digest = null`,
    [uploadId, claims],
  );
}

/** The same for leads that this transaction has created, with nothing to look up. */
export async function storeFirstClaims(
  sql: Sql,
  uploadId: string,
  claims: readonly NewClaim[],
): Promise<void> {
  if (claims.length === 0) return;
  await sql.query(
    `${SAME_PLAN} insert into private.upload_claims
       (upload_id, lead_id, position, record, work, digest, lead_updated_at)
     select $1, lead_id, 1, record, work, digest, now()
     from jsonb_to_recordset($2::jsonb) as item (lead_id uuid, record jsonb, work jsonb, digest text)`,
    [uploadId, claims],
  );
}

/**
 * Compares rows with the latest claim of their leads, where nothing has touched a lead since.
 * Returns the leads whose claim came from a row with the same identity. If all the rest is the same
 * too, playing it again would change nothing, and it is copied: the lead `is_repeated`.
 */
export async function repeatClaims(
  sql: Sql,
  uploadId: string,
  rows: readonly Pick<NewClaim, 'lead_id' | 'digest'>[],
): Promise<{ lead_id: string; is_repeated: boolean }[]> {
  if (rows.length === 0) return [];
  return sql.query<{ lead_id: string; is_repeated: boolean }>(
    `${SAME_PLAN} with recognised as materialized (
       select latest.*, latest.digest = item.digest and latest.upload_id <> $1 as is_repeated
       from jsonb_to_recordset($2::jsonb) as item (lead_id uuid, digest text)
       cross join lateral (
         select * from private.upload_claims where lead_id = item.lead_id
         order by position desc limit 1
       ) as latest
       cross join lateral (
         select updated_at from public.leads where id = item.lead_id for key share
       ) as lead
       where split_part(latest.digest, ' ', 1) = split_part(item.digest, ' ', 1)
         and lead.updated_at = latest.lead_updated_at
     ), copied as (
       insert into private.upload_claims
         (upload_id, lead_id, position, record, work, digest, lead_updated_at)
       select $1, lead_id, position + 1, record, work, digest, lead_updated_at
       from recognised where is_repeated
       on conflict do nothing
     )
     select lead_id, is_repeated from recognised`,
    [uploadId, rows],
  );
}

export async function storeBases(
  sql: Sql,
  ledgers: readonly (Pick<Ledger, 'base' | 'typed'> & { id: string })[],
): Promise<void> {
  if (ledgers.length === 0) return;
  await sql.query(
    `${SAME_PLAN} with item as (
       select * from jsonb_to_recordset($1::jsonb) as item (id uuid, base jsonb, typed text[])
     ), cleared as (
       delete from private.upload_bases
       where lead_id = any (array(select id from item where base is null))
     )
     insert into private.upload_bases (lead_id, record, work, typed)
     select id, base -> 'record', base -> 'work', typed from item where base is not null
     on conflict (lead_id) do update
       set record = excluded.record, work = excluded.work, typed = excluded.typed`,
    [ledgers],
  );
}
