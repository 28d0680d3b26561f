import type { Database, Sql } from '@leadflow/contracts/database/sql';
import type { SizeRange } from '@leadflow/contracts/search/criteria';
import type {
  CompiledCriteria,
  TermCondition,
} from '@leadflow/prospecting/matching/compile-criteria';
import { NO_TITLE_TAG } from '@leadflow/prospecting/matching/tags';

import { meetsField } from './field-filter';

const HAS_HEADCOUNT = '(headcount_min is not null or headcount_max is not null)';
const LOWEST = 'coalesce(headcount_min, 0)';
const HIGHEST = 'coalesce(headcount_max, 2147483647)';

/** The matcher's conditions as SQL over `private.directory_rows`, with the values that they bind. */
export class RowFilter {
  readonly parameters: unknown[] = [];
  private readonly criteria: CompiledCriteria;

  constructor(criteria: CompiledCriteria) {
    this.criteria = criteria;
  }

  bind(value: unknown, type: string): string {
    return `$${this.parameters.push(value)}::${type}`;
  }

  matches(): string {
    const { matchesNothing, wanted, excluded } = this.criteria;
    if (matchesNothing) return 'false';
    const untitled = { label: '', alternatives: [[NO_TITLE_TAG]] };
    const roles = wanted.roles.length > 0 ? [...wanted.roles, untitled] : [];
    const forbidden = [excluded.sectors, excluded.places, excluded.roles, excluded.keywords].flat();
    const overlaps = this.anySize(
      wanted.sizes,
      (min, max) => `${HIGHEST} >= ${min} and ${LOWEST} <= ${max}`,
    );
    return [
      ...[wanted.sectors, wanted.places, roles, wanted.keywords]
        .filter((conditions) => conditions.length > 0)
        .map((conditions) => this.anyTerm(conditions)),
      ...(wanted.sizes.length > 0 ? [overlaps] : []),
      `not ${this.anyTerm(forbidden)}`,
      `not (${HAS_HEADCOUNT} and ${this.inside(excluded.sizes)})`,
      ...wanted.fields.map((field) => meetsField(field, (value, type) => this.bind(value, type))),
    ].join(' and ');
  }

  /** What some row of a matching lead meets alone, since one row gives it its sector or place. */
  firstCondition(): string {
    const { sectors, places } = this.criteria.wanted;
    return this.anyTerm(sectors.length > 0 ? sectors : places);
  }

  /** Leaves out the rows that a search reads merged. `offset 0` keeps it one probe for each row. */
  isNotMergedBy(jobId: string | undefined): string {
    if (jobId === undefined) return 'true';
    return `not exists (
      select from private.search_merges as merged
      where merged.job_id = ${this.bind(jobId, 'uuid')}
        and merged.directory_id = directory_rows.directory_id and merged.line = directory_rows.line
      offset 0
    )`;
  }

  isSizeInside(): string {
    return `(${HAS_HEADCOUNT} and ${this.inside(this.criteria.wanted.sizes)})`;
  }

  private inside(ranges: readonly SizeRange[]): string {
    return this.anySize(ranges, (min, max) => `${LOWEST} >= ${min} and ${HIGHEST} <= ${max}`);
  }

  private anySize(
    ranges: readonly SizeRange[],
    test: (min: string, max: string) => string,
  ): string {
    return anyOf(
      ranges.map(({ min, max }) =>
        test(this.bind(min, 'integer'), this.bind(max ?? 2_147_483_647, 'integer')),
      ),
    );
  }

  private anyTerm(conditions: readonly TermCondition[]): string {
    const alternatives = conditions.flatMap((condition) => condition.alternatives);
    const singles = alternatives.filter((tags) => tags.length === 1).flat();
    return anyOf([
      ...(singles.length > 0 ? [`match_tags && ${this.bind(singles, 'text[]')}`] : []),
      ...alternatives
        .filter((tags) => tags.length > 1)
        .map((tags) => `match_tags @> ${this.bind(tags, 'text[]')}`),
    ]);
  }
}

function anyOf(conditions: readonly string[]): string {
  return conditions.length === 0 ? 'false' : `(${conditions.join(' or ')})`;
}

/**
 * Runs reads without the plans that could go through a whole directory. Tags are correlated, so the
 * planner can expect many matches where there are none. `byTags` also rules out walking in key order.
 */
export function withIndexes<Result>(
  database: Database,
  { byTags }: { byTags: boolean },
  read: (sql: Sql) => Promise<Result>,
): Promise<Result> {
  return database.transaction(async (sql) => {
    await sql.query(
      `select set_config('enable_seqscan', 'off', true), set_config('enable_indexscan', $1, true)`,
      [byTags ? 'off' : 'on'],
    );
    return read(sql);
  });
}
