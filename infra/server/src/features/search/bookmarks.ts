import type { Sql } from '@leadflow/contracts/database/sql';
import type { Criteria } from '@leadflow/contracts/search/criteria';
import type { OutsideSourceId } from '@leadflow/contracts/sources/sources';

import type { ServerContext } from '../../platform/context';
import { pruneTable } from '../../platform/queue/prune-table';
import type { RunningJob } from '../../platform/queue/queue';
import type { SearchStep } from './search-run';

/** What makes a search a repeat of another. */
export interface Question {
  companyId: string;
  criteria: Criteria;
  /** Such a search passes over matches that any other would deliver. */
  onlyReachable?: boolean | undefined;
}

export function questionOf({ job, state }: SearchStep): Question {
  const { criteria, onlyReachable } = state;
  return { companyId: job.company_id, criteria, onlyReachable };
}

/** It is hashed as `jsonb`, whose keys have one order. */
function wordingOf({ criteria, onlyReachable = false }: Question): object {
  return { criteria, onlyReachable };
}

/** The cursor at which the company's last such search stopped. Null is the start. */
export async function readBookmark(
  sql: Sql,
  question: Question,
  source: OutsideSourceId,
): Promise<string | null> {
  const [bookmark] = await sql.query<{ cursor: string }>(
    `select cursor from private.search_bookmarks
     where company_id = $1 and source = $2 and question = md5($3::jsonb::text)`,
    [question.companyId, source, wordingOf(question)],
  );
  return bookmark?.cursor ?? null;
}

async function writeBookmark(
  sql: Sql,
  question: Question,
  source: OutsideSourceId,
  cursor: string | null,
): Promise<void> {
  const key = [question.companyId, source, wordingOf(question)];
  if (cursor === null) {
    await sql.query(
      `delete from private.search_bookmarks
       where company_id = $1 and source = $2 and question = md5($3::jsonb::text)`,
      key,
    );
    return;
  }
  await sql.query(
    `insert into private.search_bookmarks (company_id, source, question, cursor)
     values ($1, $2, md5($3::jsonb::text), $4)
     on conflict (company_id, source, question) do update
     set cursor = excluded.cursor, saved_at = now()`,
    [...key, cursor],
  );
}

/**
 * Only for a search that has completed: one that is cancelled or breaks leaves candidates behind,
 * and the next must read them again.
 */
export async function saveBookmarks(sql: Sql, step: SearchStep): Promise<void> {
  const { outside, tally } = step.state;
  const leftOnPages = outside.reduce((sum, { leftOver = 0 }) => sum + leftOver, 0);
  // Candidates were given up after their pages had been passed.
  if (tally.surplus > leftOnPages) return;

  for (const { id, bookmark } of outside) {
    if (bookmark !== undefined) await writeBookmark(sql, questionOf(step), id, bookmark);
  }
}

/** A register changes under its offsets, so an old position is worth less than a fresh start. */
export function forgetOldBookmarks({ database }: ServerContext, job: RunningJob): Promise<void> {
  const where = `saved_at < now() - interval '90 days'`;
  return pruneTable(
    database,
    { table: 'private.search_bookmarks', where, parameters: [] },
    job.signal,
  );
}
