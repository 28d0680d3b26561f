import { groupRecords } from '../identity/group-records';
import { fillBranches } from '../identity/merge-records';
import { createRowReader, type ReadingPlan } from '../reading/read-rows';
import type { FileRow, RowSource } from '../reading/table';
import type { LeadRecord } from '../record/lead-record';

/** Of the rows that are one lead, the most complete is the lead and the others are duplicates. */
export type ResolvedRow = FileRow &
  ({ kind: 'lead' | 'duplicate'; record: LeadRecord } | { kind: 'rejected'; reason: string });

/**
 * What each row of a file turns out to be, in order. The file is read twice, because the last row
 * may complete the first, and keeping every cell in between would take too much memory.
 */
export function* resolveRows(rows: RowSource, plan: ReadingPlan): Generator<ResolvedRow> {
  const readRow = createRowReader(plan);
  const readings: (LeadRecord | string)[] = [];
  for (const row of rows()) {
    const outcome = readRow(row);
    readings.push(outcome.kind === 'lead' ? outcome.record : outcome.reason);
  }

  const branches = new Map<LeadRecord, { kind: 'lead' | 'duplicate'; record: LeadRecord }>();
  for (const group of groupRecords(readings.filter((reading) => typeof reading !== 'string'))) {
    if (group.length === 1) continue;
    [...fillBranches(group)].forEach(([written, record], position) => {
      branches.set(written, { kind: position === 0 ? 'lead' : 'duplicate', record });
    });
  }

  let position = 0;
  for (const row of rows()) {
    const reading = readings[position++] ?? '';
    yield typeof reading === 'string'
      ? { ...row, kind: 'rejected', reason: reading }
      : { ...row, ...(branches.get(reading) ?? { kind: 'lead', record: reading }) };
  }
}
