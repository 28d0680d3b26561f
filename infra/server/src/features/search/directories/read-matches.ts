import type { Database, Sql } from '@leadflow/contracts/database/sql';
import type { Criteria } from '@leadflow/contracts/search/criteria';
import type { ScoreWeights } from '@leadflow/contracts/search/score';
import {
  type CompiledCriteria,
  compileCriteria,
} from '@leadflow/prospecting/matching/compile-criteria';
import { createScorer } from '@leadflow/prospecting/matching/score';
import { hasTrait } from '@leadflow/prospecting/matching/traits';
import type { LeadRecord } from '@leadflow/prospecting/record/lead-record';
import { compareText } from '@leadflow/prospecting/text/compare-text';
import { z } from 'zod';

import { storedRecordSchema } from '../../leads/store/stored-record';
import type { Shelf } from './count-matches';
import { RowFilter, withIndexes } from './row-filter';

/** A row's place in the order of a search: the reachable first, then by score, then by key. */
export interface RowPosition {
  /** From `orderingScore`. */
  score: number;
  sortKey: string;
  directoryId: string;
  line: number;
}

const UNREACHABLE_PENALTY = 1000;

/** A score that puts each reachable match before any other. */
export function orderingScore(score: number, isReachable: boolean): number {
  return isReachable ? score : score - UNREACHABLE_PENALTY;
}

export function isPastReachable(position: RowPosition | null): boolean {
  return position !== null && position.score < 0;
}

export function byPosition(a: RowPosition, b: RowPosition): number {
  return (
    b.score - a.score ||
    compareText(a.sortKey, b.sortKey) ||
    compareText(a.directoryId, b.directoryId) ||
    a.line - b.line
  );
}

export interface MatchedRow {
  record: LeadRecord;
  position: RowPosition;
}

export interface ReadRequest {
  criteria: Criteria;
  weights: ScoreWeights;
  shelves: readonly Shelf[];
  /** Few matches are found fastest through their tags, and many by walking each shelf in order. */
  areMatchesFew: boolean;
  /** The search whose merged rows are left out. */
  mergedBy?: string | undefined;
  after: RowPosition | null;
  limit: number;
}

/** The matches of a shelf that fit the size equally well, and so share a score. */
interface Tier extends Shelf {
  isSizeInside: boolean;
  score: number;
}

function tiersOf(criteria: CompiledCriteria, { shelves, weights }: ReadRequest): Tier[] {
  const scoreOf = createScorer(criteria.wanted, weights);
  return shelves.flatMap((shelf) => {
    const isSized = criteria.wanted.sizes.length > 0 && hasTrait(shelf.traits, 'headcount');
    const isReachable = hasTrait(shelf.traits, 'email') || hasTrait(shelf.traits, 'phone');
    return (isSized ? [true, false] : [false]).map((isSizeInside) => ({
      ...shelf,
      isSizeInside,
      score: orderingScore(scoreOf({ traits: shelf.traits, isSizeInside }).score, isReachable),
    }));
  });
}

const levelSchema = z.array(
  z.object({
    sortKey: z.string(),
    directoryId: z.string(),
    line: z.number(),
    record: storedRecordSchema,
  }),
);

async function readLevel(
  sql: Sql,
  criteria: CompiledCriteria,
  {
    tiers,
    after,
    limit,
    mergedBy,
  }: { tiers: Tier[] } & Pick<ReadRequest, 'after' | 'limit' | 'mergedBy'>,
): Promise<z.infer<typeof levelSchema>> {
  const filter = new RowFilter(criteria);
  const afterKey = after && filter.bind(after.sortKey, 'text');
  const isAfter = after
    ? `sort_key >= ${afterKey} and (sort_key, directory_id, line) >
        (${afterKey}, ${filter.bind(after.directoryId, 'uuid')}, ${filter.bind(after.line, 'integer')})`
    : 'true';
  const size = filter.bind(limit, 'integer');
  const rows = await sql.query(
    `select sort_key as "sortKey", directory_id as "directoryId", line, record
     from jsonb_to_recordset(${filter.bind(tiers, 'jsonb')})
       as tier ("directoryId" uuid, traits smallint, "isSizeInside" boolean)
     cross join lateral (
       select sort_key, directory_id, line, record
       from private.directory_rows
       where directory_id = tier."directoryId" and match_traits = tier.traits and ${isAfter}
         and ${filter.isSizeInside()} = tier."isSizeInside" and ${filter.matches()}
         and ${filter.isNotMergedBy(mergedBy)}
       order by sort_key, line
       limit ${size}
     ) as found
     order by sort_key, directory_id, line
     limit ${size}`,
    filter.parameters,
  );
  return levelSchema.parse(rows);
}

/**
 * The next matching rows, best first. A match's score follows from its tier, so the tiers are read
 * from the highest score down, and the rest of the directory is never touched.
 */
export function readMatches(database: Database, request: ReadRequest): Promise<MatchedRow[]> {
  const { after, limit } = request;
  const criteria = compileCriteria(request.criteria);
  const tiers = tiersOf(criteria, request);
  const scores = [...new Set(tiers.map(({ score }) => score))]
    .filter((score) => after === null || score <= after.score)
    .sort((left, right) => right - left);

  return withIndexes(database, { byTags: request.areMatchesFew }, async (sql) => {
    const rows: MatchedRow[] = [];
    for (const score of scores) {
      if (rows.length === limit) break;
      const level = await readLevel(sql, criteria, {
        tiers: tiers.filter((tier) => tier.score === score),
        after: after?.score === score ? after : null,
        limit: limit - rows.length,
        mergedBy: request.mergedBy,
      });
      rows.push(
        ...level.map(({ record, ...place }) => ({ record, position: { ...place, score } })),
      );
    }
    return rows;
  });
}
