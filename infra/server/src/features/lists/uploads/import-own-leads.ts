import type { Sql } from '@leadflow/contracts/database/sql';
import type { OwnLeadRow, Rejection } from '@leadflow/prospecting/importing/import-batch';
import { addClaim } from '@leadflow/prospecting/own-leads/ledger';
import type { LeadValues } from '@leadflow/prospecting/own-leads/replay';
import { toEntries } from '@leadflow/prospecting/own-leads/work-entries';
import { findSuppressed } from '../../leads/privacy/find-suppressed';
import { findDoubles } from '../../leads/review/find-doubles';
import { addArrivals } from '../../leads/store/add-leads';
import { missingKeys, readHeldKeys, type HeldKey } from '../../leads/store/key-holders';
import { identityOf } from '../../leads/store/lead-identity';
import { insertLeadAliases, insertLeadKeys } from '../../leads/store/lead-keys';
import type { LeadOrigin } from '../../leads/store/lead-rows';
import { insertImportedNotes } from '../../leads/store/lead-work';
import { findExcluded } from '../../leads/store/screen-leads';
import { storeClaims, storeFirstClaims } from './claims';
import { SUPPRESSED_REASON } from './leave-out-erased';
import { digestOf, settleRepeatedRows, type FileArrival } from './repeated-rows';
import { openLeads, settleLeads } from './settle-leads';

export interface StoredCounts {
  created: number;
  updated: number;
  unchanged: number;
  rejections: Rejection[];
}

interface Origin extends LeadOrigin {
  uploadId: string;
  /** The same for files that have the same headers. */
  layout: string;
  /** Whether the company has any suppression or exclusion list. */
  hasLists: boolean;
}

type FileLead = OwnLeadRow['lead'];
type Row = OwnLeadRow & FileArrival;

function valuesOf(lead: FileLead): LeadValues {
  const {
    work = {},
    aliases: _aliases,
    reasons: _reasons,
    quality_score: _score,
    ...record
  } = lead;
  return { record, work: toEntries(work) };
}

async function screenRows(sql: Sql, origin: Origin, rows: OwnLeadRow[]): Promise<Row[]> {
  const { companyId, layout, hasLists } = origin;
  const leads = rows.map(({ lead }) => lead);
  const suppressed = hasLists ? await findSuppressed(sql, companyId, leads) : new Set();
  const excluded = hasLists ? await findExcluded(sql, companyId, leads) : new Set();
  return rows.map((row, position) => {
    const identity = identityOf(row.lead, false);
    return {
      ...row,
      identity,
      digest: digestOf(row.lead, identity, layout),
      isSuppressed: suppressed.has(position),
      isExcluded: excluded.has(position),
    };
  });
}

async function completeCreated(sql: Sql, origin: Origin, byId: Map<string, Row>): Promise<void> {
  const created = [...byId];
  await storeFirstClaims(
    sql,
    origin.uploadId,
    created.map(([id, { lead, digest }]) => ({ lead_id: id, digest, ...valuesOf(lead) })),
  );
  const notes = created.flatMap(([id, { lead }]) =>
    (lead.work?.notes ?? []).map((body) => ({ lead_id: id, body })),
  );
  await insertImportedNotes(sql, origin.companyId, origin.uploadId, notes);
}

/** Brings leads up to date and returns how many changed. */
async function updateExisting(
  sql: Sql,
  origin: Origin,
  newerById: Map<string, Row[]>,
  held: readonly HeldKey[],
): Promise<number> {
  if (newerById.size === 0) return 0;
  const { companyId, uploadId, layout } = origin;
  const opened = (await openLeads(sql, companyId, [...newerById.keys()])).map((open) => {
    const rows = newerById.get(open.lead.id) ?? [];
    const claims = rows.map(({ lead }) => ({ ...valuesOf(lead), uploadId, layout }));
    return {
      ...open,
      stated: rows[0]?.lead.work,
      ledger: claims.reduce(addClaim, open.ledger),
      digest: rows.length === 1 ? (rows[0]?.digest ?? null) : null,
    };
  });
  const { changed, rekeyed } = await settleLeads(sql, origin, opened);
  await storeClaims(
    sql,
    uploadId,
    opened.flatMap(({ lead, ledger, digest }) =>
      ledger.claims
        .filter((claim) => claim.uploadId === uploadId)
        .map(({ record, work }) => ({ lead_id: lead.id, record, work, digest })),
    ),
  );

  // The other system's id finds the lead next time, whatever else has changed by then.
  const identified = [...newerById].flatMap(([id, rows]) =>
    rows.flatMap(({ lead }) => (lead.external_id ? { ...lead, id } : [])),
  );
  await insertLeadAliases(sql, identified);
  const keys = [...changed, ...identified].flatMap((lead) =>
    identityOf(lead, false).keys.map((key) => ({ ...key, lead_id: lead.id, upload_id: uploadId })),
  );
  await insertLeadKeys(sql, companyId, missingKeys(keys, held));
  await findDoubles(sql, companyId, rekeyed);
  return changed.length;
}

/** Call it in a transaction that holds `lockLeads`. */
export async function importOwnLeads(
  sql: Sql,
  origin: Origin,
  fileRows: OwnLeadRow[],
): Promise<StoredCounts> {
  const screened = await screenRows(sql, origin, fileRows);
  const identities = screened.map(({ identity }) => identity);
  const { held, seen } = await readHeldKeys(sql, origin.companyId, identities);
  const { rows, holders } = await settleRepeatedRows(sql, origin.uploadId, screened, held);
  const additions = await addArrivals(sql, origin, rows, { held: holders, seen });

  const newerById = new Map<string, Row[]>();
  const rejections: Rejection[] = [];
  const createdById = new Map<string, Row>();
  rows.forEach((row, position) => {
    const [{ line, cells }, addition] = [row, additions[position]];
    if (addition?.outcome === 'created') {
      createdById.set(addition.leadId, row);
    } else if (addition?.outcome === 'existing') {
      newerById.set(addition.leadId, [...(newerById.get(addition.leadId) ?? []), row]);
    } else if (addition?.outcome === 'excluded') {
      rejections.push({ line, reason: 'Está en una de tus listas de exclusión', cells });
    } else {
      // Without its cells: this person asked not to be stored.
      rejections.push({ line, reason: SUPPRESSED_REASON, cells: [] });
    }
  });

  await completeCreated(sql, origin, createdById);
  const created = createdById.size;
  const updated = await updateExisting(sql, origin, newerById, held);
  const unchanged = fileRows.length - created - updated - rejections.length;
  return { created, updated, unchanged, rejections };
}
