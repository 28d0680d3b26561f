import type { Sql } from '@leadflow/contracts/database/sql';
import type { DirectoryRow } from '@leadflow/prospecting/importing/directory-row';
import type { ImportBatch } from '@leadflow/prospecting/importing/import-batch';
import {
  hasSuppressions,
  probesOf,
  probeSuppressions,
  type SuppressionProbe,
} from '../../leads/privacy/find-suppressed';

export const SUPPRESSED_REASON = 'Está en tu lista de supresión';

function mailboxProbes({ line, cells }: { line: number; cells: string[] }): SuppressionProbe[] {
  return cells
    .flatMap((cell) => cell.split(/[\s",;<>]+/))
    .filter((word) => word.includes('@'))
    .map((email) => ({ position: line, email }));
}

/**
 * The batch without the people whom the company has erased, before or while the file is imported.
 * The caller's `lockLeads` makes an erasure either find these rows or be found here. Own leads are
 * screened as they are added, so of those only the copies of cells are dealt with, for any
 * suppression.
 */
export async function leaveOutErased(
  sql: Sql,
  companyId: string,
  batch: ImportBatch,
): Promise<ImportBatch> {
  const { content, merges, rejections } = batch;
  const reason = content.purpose === 'leads' ? null : 'erased';
  if (!(await hasSuppressions(sql, companyId, reason))) return batch;

  const rows = content.purpose === 'directory' ? (JSON.parse(content.json) as DirectoryRow[]) : [];
  const probes = [...rows, ...merges].flatMap(({ record, line }) => probesOf(record, line));
  const mailboxes = [...merges, ...rejections].flatMap(mailboxProbes);
  const lines = await probeSuppressions(sql, companyId, [...probes, ...mailboxes], reason);
  if (lines.size === 0) return batch;

  const isKept = ({ line }: { line: number }): boolean => !lines.has(line);
  const droppedMerges = new Set(merges.filter((row) => !isKept(row)).map(({ line }) => line));
  const droppedLeads = rows.filter((row) => !isKept(row) && !droppedMerges.has(row.line));
  return {
    ...batch,
    leadCount: batch.leadCount - droppedLeads.length,
    merges: merges.filter(isKept),
    rejections: [
      ...rejections.filter(isKept),
      ...[...lines].map((line) => ({ line, reason: SUPPRESSED_REASON, cells: [] })),
    ],
    content:
      content.purpose === 'directory'
        ? { ...content, json: JSON.stringify(rows.filter(isKept)) }
        : content,
  };
}
