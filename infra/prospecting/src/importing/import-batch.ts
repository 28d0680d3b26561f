import type { UploadPurpose } from '@leadflow/contracts/lists/uploads';
import { exclusionEntries } from '../identity/exclusion-list';
import { scoreWithoutIcp, type ScoredLead } from '../prospect/select-leads';
import type { LeadRecord } from '../record/lead-record';
import { storableCells, toDirectoryRow } from './directory-row';
import type { Joining, ResolvedRow } from './resolve-rows';

export interface Rejection {
  line: number;
  reason: string;
  cells: string[];
}

export interface MergedRow extends Joining {
  line: number;
  cells: string[];
  record: LeadRecord;
}

export interface OwnLeadRow {
  line: number;
  cells: string[];
  lead: ScoredLead & { aliases?: LeadRecord[] };
}

/** Rows that only pass through the main thread are handed to it as JSON, ready for the database. */
export type BatchContent =
  { purpose: 'directory' | 'exclusion'; json: string } | { purpose: 'leads'; leads: OwnLeadRow[] };

export interface ImportBatch {
  rowCount: number;
  leadCount: number;
  merges: MergedRow[];
  rejections: Rejection[];
  content: BatchContent;
}

type AcceptedRow = Exclude<ResolvedRow, { kind: 'rejected' }>;

function contentFor(purpose: UploadPurpose, rows: AcceptedRow[]): BatchContent {
  if (purpose === 'leads') {
    const leads = rows
      .filter((row) => row.kind === 'lead')
      .map(({ line, cells, record, aliases }) => ({
        line,
        cells: storableCells(cells),
        lead: { ...scoreWithoutIcp(record), aliases },
      }));
    return { purpose, leads };
  }
  const items =
    purpose === 'directory'
      ? rows.map((row) => toDirectoryRow(row, row.record))
      : rows.flatMap(({ record }) => exclusionEntries(record));
  return { purpose, json: JSON.stringify(items) };
}

export function toImportBatch(purpose: UploadPurpose, rows: ResolvedRow[]): ImportBatch {
  const accepted = rows.filter((row) => row.kind !== 'rejected');
  const leadCount = accepted.filter(({ kind }) => kind === 'lead').length;
  return {
    rowCount: rows.length,
    leadCount,
    merges: accepted
      .filter((row) => row.kind === 'duplicate')
      .map((row) => ({ ...row, cells: storableCells(row.cells) })),
    rejections: rows
      .filter((row) => row.kind === 'rejected')
      .map(({ line, reason, cells }) => ({ line, reason, cells: storableCells(cells) })),
    content: contentFor(purpose, accepted),
  };
}

function joinContents(purpose: UploadPurpose, contents: BatchContent[]): BatchContent {
  if (purpose === 'leads') {
    const leads = contents.flatMap((content) => ('leads' in content ? content.leads : []));
    return { purpose, leads };
  }
  const items = contents.map((content) => ('json' in content ? content.json.slice(1, -1) : ''));
  return { purpose, json: `[${items.filter((text) => text !== '').join()}]` };
}

/** The batch that all of their rows would have made. */
export function joinBatches(purpose: UploadPurpose, batches: readonly ImportBatch[]): ImportBatch {
  return {
    rowCount: batches.reduce((sum, { rowCount }) => sum + rowCount, 0),
    leadCount: batches.reduce((sum, { leadCount }) => sum + leadCount, 0),
    merges: batches.flatMap(({ merges }) => merges),
    rejections: batches.flatMap(({ rejections }) => rejections),
    content: joinContents(
      purpose,
      batches.map(({ content }) => content),
    ),
  };
}
