import { SAME_PLAN, type Sql } from '@leadflow/contracts/database/sql';
import type { LeadWork } from '@leadflow/contracts/leads/work';

export const WORK_COLUMNS = [
  'stage',
  'owner_id',
  'tags',
  'deal_value',
  'deal_currency',
  'lost_reason',
  'record_id',
] as const;

/** Selects it from `leads`. Of the notes, only those that an upload brought. */
export const WORK_OF_LEAD = `${WORK_COLUMNS.join(', ')}, array(
  select body from public.lead_notes as note
  where lead_id = leads.id and author_id is null and note.upload_id is not null
) as notes`;

/** An owner who has left the team in the meantime is nobody. */
export const OWNER_IN_TEAM =
  '(select id from public.users where id = item.owner_id and company_id = lead.company_id)';

export type WorkOfLead = LeadWork & { id: string };

export interface ImportedNote {
  lead_id: string;
  body: string;
}

export async function readWork(sql: Sql, ids: readonly string[]): Promise<Map<string, WorkOfLead>> {
  const rows = await sql.query<WorkOfLead>(
    `select id, ${WORK_OF_LEAD}
     from public.leads
     where id = any (array(select jsonb_array_elements_text($1::jsonb)::uuid))`,
    [ids],
  );
  return new Map(rows.map((row) => [row.id, row]));
}

export async function updateWork(sql: Sql, works: readonly WorkOfLead[]): Promise<void> {
  if (works.length === 0) return;
  await sql.query(
    `${SAME_PLAN} update public.leads as lead
     set (${WORK_COLUMNS.join(', ')}) = (
       item.stage, ${OWNER_IN_TEAM},
       item.tags, item.deal_value, item.deal_currency, item.lost_reason, item.record_id
     )
     from jsonb_populate_recordset(null::public.leads, $1::jsonb) as item
     where lead.id = item.id
       and lead.id = any (array(select (jsonb_array_elements($1::jsonb) ->> 'id')::uuid))`,
    [works],
  );
}

/** Returns the leads that got one. Nobody gets a note that they have already, whoever wrote it. */
export async function insertImportedNotes(
  sql: Sql,
  companyId: string,
  uploadId: string,
  notes: readonly ImportedNote[],
): Promise<Set<string>> {
  if (notes.length === 0) return new Set();
  // The microseconds keep them in the file's order.
  const inserted = await sql.query<{ lead_id: string }>(
    `insert into public.lead_notes (company_id, upload_id, author_id, lead_id, body, created_at)
     select $1, $2, null, item.lead_id, item.body, now() + place * interval '1 microsecond'
     from rows from (jsonb_to_recordset($3::jsonb) as (lead_id uuid, body text))
       with ordinality as item (lead_id, body, place)
     where item.body <> all (array(
       select btrim(body, E' \\n\\t') from public.lead_notes where lead_id = item.lead_id
     ))
     returning lead_id`,
    [companyId, uploadId, notes],
  );
  return new Set(inserted.map(({ lead_id }) => lead_id));
}

export async function deleteImportedNotes(sql: Sql, notes: readonly ImportedNote[]): Promise<void> {
  if (notes.length === 0) return;
  await sql.query(
    `delete from public.lead_notes where id = any (array(
       select note.id
       from jsonb_to_recordset($1::jsonb) as item (lead_id uuid, body text), lateral (
         select id from public.lead_notes
         where lead_id = item.lead_id and body = item.body
           and author_id is null and upload_id is not null
         offset 0
       ) as note
     ))`,
    [notes],
  );
}
