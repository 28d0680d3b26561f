import { SAME_PLAN, type Sql } from '@leadflow/contracts/database/sql';
import type { ImportBatch } from '@leadflow/prospecting/importing/import-batch';
import { fileColumns } from '../../leads/custom/column-lookup';
import { withCompanyFields } from '../../leads/custom/file-values';
import { hasErasures } from '../../leads/privacy/keep-out-mentions';
import { insertDirectoryRows } from '../directories/directory-rows';
import { importOwnLeads, type StoredCounts } from './import-own-leads';
import { leaveOutErased } from './leave-out-erased';
import { leaveOutMentions } from './leave-out-mentions';
import { storeMergedRows } from './merged-rows';
import { readingPlanOf, type UploadRow } from './upload-row';

const REPLANNING_MARKS = [300, 3_000, 30_000];

interface Destination {
  directoryId: string | null;
  layout: string;
  hasLists: boolean;
  hasErasures: boolean;
}

async function storeContent(
  sql: Sql,
  upload: UploadRow,
  { directoryId, layout, hasLists }: Destination,
  { content, leadCount }: ImportBatch,
): Promise<StoredCounts> {
  const { id, company_id: companyId, user_id: userId } = upload;
  if (content.purpose === 'leads' && companyId !== null) {
    const read = content.leads.map(({ lead }) => lead);
    const leads = await withCompanyFields(
      sql,
      companyId,
      read,
      fileColumns([readingPlanOf(upload)]),
    );
    const rows = content.leads.map((row, position) => ({
      ...row,
      lead: leads[position] ?? row.lead,
    }));
    return importOwnLeads(sql, { companyId, userId, uploadId: id, layout, hasLists }, rows);
  }
  if (content.purpose === 'directory' && directoryId !== null) {
    await insertDirectoryRows(sql, directoryId, content.json);
  } else if (content.purpose === 'exclusion') {
    await sql.query(
      `insert into private.exclusion_keys (company_id, upload_id, key, scope, tax_id, facts)
       select $1, $2, key, scope, facts -> 'taxId' ->> 0, facts
       from jsonb_to_recordset($3::jsonb) as item (key text, scope text, facts jsonb)`,
      [companyId, id, content.json],
    );
  } else {
    throw new Error(`Upload ${id} has nowhere to put its rows.`);
  }
  return { created: leadCount, updated: 0, unchanged: 0, rejections: [] };
}

/**
 * A plan that a trigger or a foreign key made for a small table scans it whole, and is kept until
 * the table is next analysed. A large file would outgrow it long before.
 */
async function replanAsTablesGrow(sql: Sql, position: number, rowCount: number): Promise<void> {
  const isPassed = (mark: number): boolean => position < mark && mark <= position + rowCount;
  if (REPLANNING_MARKS.some(isPassed)) await sql.query('discard plans');
}

/** Takes the upload's row and then the company's leads. Null if it is not at `position`. */
async function claimPosition(
  sql: Sql,
  upload: UploadRow,
  position: number,
): Promise<Destination | null> {
  const [claim] = await sql.query<{ directory_id: string | null; layout: string }>(
    `${SAME_PLAN} select (select id from public.directories where upload_id = $1) as directory_id,
       md5(headers::text) as layout, private.lock_leads(company_id)
     from (
       select company_id, headers from public.uploads
       where id = $1 and status = 'importing' and next_item = $2
       for no key update
     ) as upload`,
    [upload.id, position],
  );
  if (claim === undefined) return null;

  // In a statement of its own, to see what was committed while the lock was awaited.
  const lists = await sql.query(
    `select from public.suppressions where company_id = $1
     union all
     select from public.uploads where company_id = $1 and purpose = 'exclusion'
     limit 1`,
    [upload.company_id],
  );
  const hasLists = lists.length > 0;
  return {
    directoryId: claim.directory_id,
    layout: claim.layout,
    hasLists,
    hasErasures: hasLists && (await hasErasures(sql, upload.company_id)),
  };
}

/**
 * Stores the batch that starts at row `position` and counts it, in the caller's transaction.
 * False, with nothing stored, if the upload was undone or another worker has gone past it.
 */
export async function storeBatch(
  sql: Sql,
  upload: UploadRow,
  position: number,
  read: ImportBatch,
): Promise<boolean> {
  const destination = await claimPosition(sql, upload, position);
  if (destination === null) return false;
  await replanAsTablesGrow(sql, position, read.rowCount);

  const { company_id: companyId } = upload;
  let batch = read;
  if (companyId !== null && destination.hasLists) {
    batch = await leaveOutErased(sql, companyId, batch);
  }
  if (companyId !== null && destination.hasErasures) {
    batch = await leaveOutMentions(sql, companyId, batch);
  }
  await storeMergedRows(sql, upload.id, batch.merges);
  const stored = await storeContent(sql, upload, destination, batch);
  const rejections = [...batch.rejections, ...stored.rejections];
  if (rejections.length > 0) {
    await sql.query(
      `insert into public.upload_rejections (upload_id, line, reason, cells)
       select $1, line, reason, cells
       from jsonb_to_recordset($2::jsonb) as item (line integer, reason text, cells jsonb)`,
      [upload.id, rejections],
    );
  }
  await sql.query(
    `${SAME_PLAN} update public.uploads set
       next_item = next_item + $2,
       created_count = created_count + $3,
       updated_count = updated_count + $4,
       unchanged_count = unchanged_count + $5,
       duplicate_count = duplicate_count + $6,
       rejected_count = rejected_count + $7
     where id = $1`,
    [
      upload.id,
      batch.rowCount,
      stored.created,
      stored.updated,
      stored.unchanged,
      batch.merges.length,
      rejections.length,
    ],
  );
  return true;
}
