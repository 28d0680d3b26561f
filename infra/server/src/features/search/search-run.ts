import type { Sql } from '@leadflow/contracts/database/sql';
import type { Row } from '@leadflow/contracts/database/tables';
import type { Criteria } from '@leadflow/contracts/search/criteria';
import type { SourceReport } from '@leadflow/contracts/search/receipt';
import type { ScoreWeights } from '@leadflow/contracts/search/score';
import type { SearchStage } from '@leadflow/contracts/search/searches';
import type { SearchSettings } from '@leadflow/contracts/search/settings';
import type { OutsideSourceId } from '@leadflow/contracts/sources/sources';

import type { ServerContext } from '../../platform/context';
import type { SiteTally } from '../sources/websites/site-tally';
import type { Shelf } from './directories/count-matches';
import { isPastReachable, type RowPosition } from './directories/read-matches';

export interface Tally {
  /** Matches counted in directories and not read yet, and those of a page that were not needed. */
  unread: number;
  surplus: number;
  alreadyYours: number;
  excluded: number;
  duplicates: number;
  /** Candidates that wait to be delivered. */
  pooled: number;
  pooledReachable: number;
  delivered: number;
  /** Those delivered that have a valid email or phone, and so cost a credit. */
  reachable: number;
  /** Left out by "Solo con contacto". */
  unreachable: number;
}

export interface DirectoryScan {
  shelves: Shelf[];
  isCountMinimum: boolean;
  /** Leads left out only for having no readable place. */
  unplaced: number;
  after: RowPosition | null;
  isDone: boolean;
  /** It stopped before the rows with no contact, which wait for open data's reachable places. */
  isWaiting?: boolean | undefined;
}

export interface DirectoryMerging {
  /** The directories whose rows are still to be looked up in the others. */
  pendingIds: string[];
  afterLine: number;
  /** Only the rows that meet the ICP's first condition are looked up. */
  isNarrowed: boolean;
  /** The merged leads that match, and those that lack only a readable place. */
  matches: number;
  unplaced: number;
  hasRows: boolean;
}

export interface OutsideProgress {
  id: OutsideSourceId;
  name: string;
  kind: 'registry' | 'provider';
  cursor: string | null;
  canDiscover: boolean;
  canEnrich: boolean;
  wasUsed: boolean;
  failure: string | null;
  /** Where the next such search starts. Absent until a registry is read, and null for its start. */
  bookmark?: string | null;
  /** It started where an earlier search had stopped. */
  isResumed?: boolean;
  /** Matches on its pages that the search had no room for. The bookmark stays before them. */
  leftOver?: number;
  notice?: string;
  isPastReachable?: boolean | undefined;
  /** Read with no credits, only to count. */
  countedPages?: number;
}

/** All that a search remembers between steps. It is stored as JSON in `private.search_runs`. */
export interface RunState {
  /** Null once there is nothing left to do. */
  stage: SearchStage | null;
  stageMilliseconds: number;
  criteria: Criteria;
  /** Fixed at the start, since the order of the rows depends on them. */
  weights: ScoreWeights;
  /** The most reachable leads that it may deliver: its target, or the credits that it could reserve. */
  allowance: number;
  /** Absent in a search that began when every lead cost a credit. */
  target?: number | undefined;
  onlyReachable?: boolean | undefined;
  directories: { id: string; name: string }[];
  /** Absent until discovery starts. */
  merging?: DirectoryMerging | undefined;
  /** Null until the directories' matches are counted. */
  scan: DirectoryScan | null;
  outside: OutsideProgress[];
  skipped: SourceReport[];
  /** Absent unless the search reads its leads' websites. */
  sites?: SiteTally | undefined;
  /** Enriquecimiento is done with the other sources, and is on the websites. */
  isReadingSites?: boolean | undefined;
  tally: Tally;
  /** The position of the last candidate added, and of the last that this stage has handled. */
  lastPosition: number;
  handledPosition: number;
}

export interface SearchStep {
  context: ServerContext;
  job: Row<'jobs'>;
  /** This attempt's own copy: a stage changes it freely, and it is stored when the step commits. */
  state: RunState;
  settings: SearchSettings;
  signal: AbortSignal;
}

/** Writes a step's results. It runs in the transaction that moves the search on. */
export type Commit = (sql: Sql) => Promise<void>;

/** Does one small step's reading and network calls, and returns its writes if it has any. */
export type Stage = (step: SearchStep) => Promise<Commit | null>;

export function enterStage(state: RunState, stage: SearchStage | null): null {
  state.stage = stage;
  state.handledPosition = 0;
  state.isReadingSites = false;
  return null;
}

/** Leads with no contact are free, so something else must keep one credit from emptying a source. */
const MAX_LEADS_BEYOND_CREDITS = 1000;

const HOPEFULS_PER_LEAD = 5;
const MIN_HOPEFULS = 100;

/** The most leads that the search may deliver, paid and free. */
export function mostLeads({ allowance, target }: RunState): number {
  return allowance === 0 ? 0 : Math.min(target ?? allowance, allowance + MAX_LEADS_BEYOND_CREDITS);
}

/** The reserved credits that no delivered lead has used, and no waiting one will. */
export function spareCredits({ allowance, tally }: RunState): number {
  return allowance - tally.reachable - tally.pooledReachable;
}

/** How many more candidates the search wants. It ends when its credits do. */
export function vacancies(state: RunState): number {
  const { delivered, pooled } = state.tally;
  if (state.onlyReachable) return spareCredits(state);
  return Math.min(spareCredits(state), mostLeads(state) - delivered - pooled);
}

/** With "Solo con contacto", whether it may look for the contact of one more match that has none. */
export function hasRoomForHopeful({ allowance, tally }: RunState): boolean {
  const tried = tally.unreachable + tally.pooled - tally.pooledReachable;
  return tried < Math.max(MIN_HOPEFULS, allowance * HOPEFULS_PER_LEAD);
}

/** Reachable rows are read first, so "Solo con contacto" stops once it has tried enough of the rest. */
export function hasRowsToRead(state: RunState): boolean {
  const { scan, onlyReachable } = state;
  if (scan?.isDone !== false) return false;
  return !onlyReachable || !isPastReachable(scan.after) || hasRoomForHopeful(state);
}

function hasMore({ canDiscover, failure }: OutsideProgress): boolean {
  return canDiscover && failure === null;
}

/** One that has only unreachable matches left goes after the others of its kind. */
export function nextToDiscover(
  { outside }: RunState,
  kind?: OutsideProgress['kind'],
): OutsideProgress | undefined {
  const open = outside.filter((source) => hasMore(source) && source.kind === (kind ?? source.kind));
  return open.find(({ isPastReachable }) => !isPastReachable) ?? open[0];
}

/** Overture, while there is more to read in it. */
export function openDataLeft({ outside }: RunState): OutsideProgress | undefined {
  return outside.find((source) => source.id === 'overture' && hasMore(source));
}

/** Overture knows no headcount, and its places would crowd out the companies of a proven size. */
export function putsOpenDataFirst({ sizes }: Criteria): boolean {
  return sizes.length === 0;
}

/** Overture, while it may have reachable places that go before the directories' other rows. */
export function openDataAhead(state: RunState): OutsideProgress | undefined {
  const source = openDataLeft(state);
  const isAhead = state.allowance > 0 && putsOpenDataFirst(state.criteria);
  return isAhead && !source?.isPastReachable ? source : undefined;
}
