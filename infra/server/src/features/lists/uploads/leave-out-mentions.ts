import type { Sql } from '@leadflow/contracts/database/sql';
import { toDirectoryRow, type DirectoryRow } from '@leadflow/prospecting/importing/directory-row';
import type { BatchContent, ImportBatch } from '@leadflow/prospecting/importing/import-batch';
import { withoutMentions } from '../../leads/privacy/keep-out-mentions';

async function cleanContent(
  sql: Sql,
  companyId: string,
  content: BatchContent,
): Promise<BatchContent> {
  if (content.purpose === 'leads') {
    const leads = await withoutMentions(sql, companyId, content.leads, {
      recordOf: ({ lead }) => lead,
      isScreenedLater: true,
    });
    return { ...content, leads };
  }
  if (content.purpose === 'exclusion') return content;

  const read = JSON.parse(content.json) as DirectoryRow[];
  const cleaned = await withoutMentions(sql, companyId, read, { recordOf: ({ record }) => record });
  if (cleaned === read) return content;
  // Its tags and keys were worked out from the text as it came.
  const rows = cleaned.map((row, position) =>
    row === read[position] ? row : toDirectoryRow({ line: row.line, cells: row.raw }, row.record),
  );
  return { ...content, json: JSON.stringify(rows) };
}

/** The batch without what its rows say of erased people. It goes after `leaveOutErased`. */
export async function leaveOutMentions(
  sql: Sql,
  companyId: string,
  batch: ImportBatch,
): Promise<ImportBatch> {
  const { content, merges, rejections } = batch;
  return {
    ...batch,
    content: await cleanContent(sql, companyId, content),
    merges: await withoutMentions(sql, companyId, merges, { recordOf: ({ record }) => record }),
    rejections: await withoutMentions(sql, companyId, rejections),
  };
}
