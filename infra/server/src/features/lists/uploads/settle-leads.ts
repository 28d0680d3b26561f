import { isDeepStrictEqual } from 'node:util';
import type { Sql } from '@leadflow/contracts/database/sql';
import type { StatedWork } from '@leadflow/contracts/leads/work';
import { catchUp, settle } from '@leadflow/prospecting/own-leads/ledger';
import { type LeadValues, type Ledger, replay } from '@leadflow/prospecting/own-leads/replay';
import { withCustomKeys } from '@leadflow/prospecting/own-leads/record-values';
import { fromEntries, toEntries } from '@leadflow/prospecting/own-leads/work-entries';
import { scoreWithoutIcp } from '@leadflow/prospecting/prospect/select-leads';
import { readCompanyFields } from '../../leads/custom/company-fields';
import type { StoredMember } from '../../leads/organisations/member-rows';
import {
  type LeadRow,
  lockLeadRows,
  RECORD_COLUMNS,
  type StoredLead,
} from '../../leads/store/lead-rows';
import {
  deleteImportedNotes,
  type ImportedNote,
  insertImportedNotes,
  updateWork,
  type WorkOfLead,
} from '../../leads/store/lead-work';
import { withSplitName } from '../../leads/store/split-names';
import { writeLeads } from '../../leads/store/update-leads';
import { EMPTY_LEDGER, readLedgers, storeBases } from './claims';

/** A locked lead, with its ledger brought up to date. */
export interface OpenLead {
  row: LeadRow;
  lead: StoredLead & { job_id: string | null };
  work: WorkOfLead;
  stored: Ledger;
  ledger: Ledger;
  /** What the file being imported says, for the order of its tags and notes. */
  stated?: StatedWork;
}

export async function openLeads(
  sql: Sql,
  companyId: string,
  ids: readonly string[],
): Promise<OpenLead[]> {
  const rows = await lockLeadRows(sql, ids);
  const ledgers = await readLedgers(sql, ids);
  // The values of a field that was deleted neither come back nor count as someone's change.
  const keys = new Set((await readCompanyFields(sql, companyId)).map(({ key }) => key));
  const inUse = <Item extends LeadValues>(item: Item): Item => ({
    ...item,
    record: withCustomKeys(item.record, keys),
  });

  return rows.map((row) => {
    const { own, work } = row;
    const stored = ledgers.get(own.id) ?? EMPTY_LEDGER;
    const lead = withCustomKeys(own, keys);
    const ledger = {
      ...stored,
      base: stored.base && inUse(stored.base),
      claims: stored.claims.map(inUse),
    };
    const current = { record: lead, work: toEntries(work) };
    return { row, lead, work, stored, ledger: catchUp(ledger, current) };
  });
}

/** A search's score stays as it gave it. */
function outcomeOf({ lead, work, ledger, stated = {} }: OpenLead): [StoredLead, WorkOfLead] {
  const expected = replay(ledger);
  const settled = settle(lead, expected.record);
  const settledWork = { id: lead.id, ...fromEntries(expected.work, work, stated) };
  if (RECORD_COLUMNS.every((name) => isDeepStrictEqual(lead[name], settled[name]))) {
    return [lead, settledWork];
  }
  const named = withSplitName(settled);
  return [lead.job_id === null ? { ...named, ...scoreWithoutIcp(named) } : named, settledWork];
}

function notesOnlyIn(work: WorkOfLead, other: WorkOfLead): ImportedNote[] {
  return work.notes
    .filter((body) => !other.notes.includes(body))
    .map((body) => ({ lead_id: work.id, body }));
}

export interface Settled {
  changed: StoredLead[];
  /** Those with new keys, whose doubles the caller must have looked for. */
  rekeyed: StoredMember[];
}

/** Gives each lead the values that its ledger now says. */
export async function settleLeads(
  sql: Sql,
  { companyId, uploadId }: { companyId: string; uploadId: string },
  opened: readonly OpenLead[],
): Promise<Settled> {
  const changes = opened.map((before) => {
    const [lead, work] = outcomeOf(before);
    const hasNewWork = !isDeepStrictEqual({ ...work, notes: [] }, { ...before.work, notes: [] });
    return { before, lead, work, hasNewWork, hasNewRecord: lead !== before.lead };
  });

  const rekeyed = await writeLeads(
    sql,
    changes.flatMap(({ before, lead, work, hasNewRecord }) =>
      hasNewRecord ? { stored: before.row, lead, work } : [],
    ),
  );
  await updateWork(
    sql,
    changes.flatMap(({ work, hasNewWork, hasNewRecord }) =>
      hasNewWork && !hasNewRecord ? work : [],
    ),
  );
  await deleteImportedNotes(
    sql,
    changes.flatMap(({ before, work }) => notesOnlyIn(before.work, work)),
  );
  const notes = changes.flatMap(({ before, work }) => notesOnlyIn(work, before.work));
  const annotated = await insertImportedNotes(sql, companyId, uploadId, notes);
  await storeBases(
    sql,
    opened.flatMap(({ lead, stored, ledger: { base, typed } }) =>
      isDeepStrictEqual([base, typed], [stored.base, stored.typed])
        ? []
        : { id: lead.id, base, typed },
    ),
  );
  const changed = changes
    .filter(
      ({ lead, hasNewRecord, hasNewWork }) => hasNewRecord || hasNewWork || annotated.has(lead.id),
    )
    .map(({ lead }) => lead);
  return { changed, rekeyed };
}
