import type { Sql } from '@leadflow/contracts/database/sql';
import type { Identity } from '@leadflow/prospecting/identity/key-index';
import type { ScoredLead } from '@leadflow/prospecting/prospect/select-leads';
import { isReachable } from '@leadflow/prospecting/record/reachable';
import { v7 as timeOrderedId } from 'uuid';
import { findSuppressed } from '../privacy/find-suppressed';
import { leadPairsOf, offerForReview, type Pair } from '../review/pairs';
import { indexHolders, readHeldKeys, type Holdings } from './key-holders';
import { byMailboxOnly, identityOf, type KnownRecord } from './lead-identity';
import { insertLeadAliases, insertLeadKeys, markCrowds, recordDeliveries } from './lead-keys';
import { insertLeads, type LeadOrigin, type StoredLead } from './lead-rows';
import { lockLeads } from './screen-leads';
import { markUnpaid } from './unpaid-leads';

export type NewLead = ScoredLead & Pick<KnownRecord, 'formerly' | 'aliases'>;

export type Addition =
  | { outcome: 'created' | 'existing'; leadId: string }
  | { outcome: 'suppressed' | 'excluded' | 'over_limit'; leadId: null };

export interface AddLeadsRequest extends LeadOrigin {
  leads: readonly NewLead[];
  /** The most to create, taken in order. */
  maxNew?: number;
  /** For what a stranger typed. A lead that matches by anything else is only offered for review. */
  matchesOnlyByMailbox?: boolean;
}

export interface Arrival {
  lead: NewLead;
  identity: Identity;
  isSuppressed: boolean;
  /** Only a file's rows are. A search has screened its own, and whoever types one in wants it. */
  isExcluded?: boolean;
  /** The lead that the caller has found it to be, and that no other arrival can be. */
  knownId?: string | undefined;
}

/**
 * The one way in for leads: creates those that the company does not have, however many searches
 * and uploads run at once. Call it in a transaction. Those of a search are never delivered again.
 */
export async function addLeads(sql: Sql, request: AddLeadsRequest): Promise<Addition[]> {
  const { companyId, leads, isSample = false } = request;
  await lockLeads(sql, companyId);
  const suppressed = await findSuppressed(sql, companyId, leads);
  const arrivals = leads.map((lead, position) => ({
    lead,
    identity: identityOf(lead, isSample),
    isSuppressed: suppressed.has(position),
  }));
  const identities = arrivals.map(({ identity }) => identity);
  return addArrivals(sql, request, arrivals, await readHeldKeys(sql, companyId, identities));
}

/** The rest of `addLeads`, for a caller that holds the lock and has read who holds their keys. */
export async function addArrivals(
  sql: Sql,
  request: Omit<AddLeadsRequest, 'leads'>,
  arrivals: readonly Arrival[],
  { held, seen }: Holdings,
): Promise<Addition[]> {
  const { companyId, isSample = false, maxNew = Infinity, matchesOnlyByMailbox } = request;
  const known = await indexHolders(sql, held);

  const created: { lead: StoredLead & NewLead; identity: Identity }[] = [];
  const pairs: Pair[] = [];
  const additions = arrivals.map((arrival): Addition => {
    const { lead, identity, isSuppressed, isExcluded, knownId } = arrival;
    if (isSuppressed) return { outcome: 'suppressed', leadId: null };
    if (knownId !== undefined) return { outcome: 'existing', leadId: knownId };
    const existingId = known.find(matchesOnlyByMailbox ? byMailboxOnly(identity) : identity);
    if (existingId === undefined && isExcluded) return { outcome: 'excluded', leadId: null };
    if (existingId === undefined && created.length >= maxNew) {
      return { outcome: 'over_limit', leadId: null };
    }
    // Random ids would have each batch write all over a dozen indexes.
    const leadId = existingId ?? timeOrderedId();
    if (existingId === undefined && !isSample) {
      const keptApart = matchesOnlyByMailbox ? known.findAll(identity, 'same') : [];
      pairs.push(...leadPairsOf(leadId, [...keptApart, ...known.findAll(identity, 'doubtful')]));
    }
    known.claim(identity, leadId);
    if (existingId !== undefined) return { outcome: 'existing', leadId };
    created.push({ lead: { ...lead, id: leadId }, identity });
    return { outcome: 'created', leadId };
  });

  await insertLeads(
    sql,
    request,
    created.map(({ lead }) => lead),
  );
  await insertLeadAliases(
    sql,
    created.map(({ lead }) => lead),
  );
  const keys = created.flatMap(({ lead, identity }) =>
    identity.keys.map((key) => ({ ...key, lead_id: lead.id })),
  );
  await insertLeadKeys(sql, companyId, keys);
  await markCrowds(sql, companyId, keys, seen);
  await offerForReview(sql, companyId, 'lead', pairs);
  if (request.jobId !== undefined && !isSample) {
    await recordDeliveries(
      sql,
      companyId,
      created.map(({ identity }) => identity),
    );
    await markUnpaid(
      sql,
      created.flatMap(({ lead }) => (isReachable(lead) ? [] : lead.id)),
    );
  }
  return additions;
}
