import { RECORD_FLAG_LABELS, isReadingFault } from '@leadflow/contracts/leads/record-flags';
import type { ScoreReason } from '@leadflow/contracts/search/score';
import { groupRecords } from '../identity/group-records';
import { sortKey } from '../identity/identity-keys';
import { fillBranches } from '../identity/merge-records';
import { createMatcher } from '../matching/create-matcher';
import type { MatchableRecord } from '../matching/matchable-record';
import { toMatchable, type LeadRecord } from '../record/lead-record';
import { isReachable } from '../record/reachable';
import { compareText } from '../text/compare-text';
import { createMemory, lazy } from '../text/remember';

export interface ScoredLead extends LeadRecord {
  quality_score: number;
  reasons: ScoreReason[];
}

export type Scorer = (record: MatchableRecord) => { score: number; reasons: ScoreReason[] } | null;

/** A match that points at its record, since a copy of each would double a large file's memory. */
export interface RankedLead {
  record: LeadRecord;
  score: number;
  reasons: ScoreReason[];
  sortKey: string;
  /** The page that shows each field that was taken from its website. */
  foundOn?: Record<string, string>;
}

const shareReasons = createMemory<ScoreReason[]>();

function warnings({ flags }: LeadRecord): ScoreReason[] {
  return flags
    .filter(
      (flag) =>
        isReadingFault(flag) || flag === 'disposable_email' || flag === 'undeliverable_email',
    )
    .map((flag) => ({ label: RECORD_FLAG_LABELS[flag], points: 0 }));
}

/** The branch of a lead that fits best, or null if none fits. */
export function bestMatch(group: readonly LeadRecord[], scorer: Scorer): RankedLead | null {
  let best: Omit<RankedLead, 'sortKey'> | null = null;
  for (const record of fillBranches(group).values()) {
    const match = scorer(toMatchable(record));
    if (match !== null && (best === null || match.score > best.score)) best = { record, ...match };
  }
  if (best === null) return null;

  const { record, score } = best;
  const reasons = [...best.reasons, ...warnings(record)];
  const signature = reasons.map(({ label, points }) => `${points}${label}`).join();
  return {
    record,
    score,
    reasons: shareReasons(signature, () => reasons),
    sortKey: sortKey(record),
  };
}

function contentOf({ record }: RankedLead): string {
  return [record.tax_id, record.company_name, record.full_name, record.country].join();
}

/** Best first. Ties are broken by identity and content, never by the order of the rows. */
export function byRank(a: RankedLead, b: RankedLead): number {
  return (
    b.score - a.score ||
    compareText(a.sortKey, b.sortKey) ||
    compareText(contentOf(a), contentOf(b))
  );
}

/** The order in which a limit takes leads: those that can be reached, and then the rest. */
export function reachableFirst(ranked: readonly RankedLead[]): RankedLead[] {
  return [
    ...ranked.filter(({ record }) => isReachable(record)),
    ...ranked.filter(({ record }) => !isReachable(record)),
  ];
}

export function toScoredLead({ record, score, reasons }: RankedLead): ScoredLead {
  return { ...record, quality_score: score, reasons };
}

/** The leads among some rows that match, each once, the reachable and then the best first. */
export function selectLeads(records: readonly LeadRecord[], scorer: Scorer): ScoredLead[] {
  const matches = groupRecords(records).flatMap((group) => bestMatch(group, scorer) ?? []);
  return reachableFirst(matches.sort(byRank)).map(toScoredLead);
}

const matchEverything = lazy(() => createMatcher(null));

/** Scores a lead that no search brought: by how well it can be contacted. */
export function scoreWithoutIcp(record: LeadRecord): ScoredLead {
  const match = bestMatch([record], matchEverything());
  return { ...record, quality_score: match?.score ?? 0, reasons: match?.reasons ?? [] };
}
