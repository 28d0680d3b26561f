import type { Sql } from '@leadflow/contracts/database/sql';
import { NORMALISER_VERSION, toDirectoryRow } from '@leadflow/prospecting/importing/directory-row';
import { resolveRows } from '@leadflow/prospecting/importing/resolve-rows';
import type { ReadingPlan } from '@leadflow/prospecting/reading/read-rows';
import { typed } from '@leadflow/runtime/database/typed';
import { z } from 'zod';
import type { ServerContext } from '../../../platform/context';
import { defineQueue } from '../../../platform/queue/queue';
import { lockLeads } from '../../leads/store/screen-leads';
import { storedRecordSchema } from '../../leads/store/stored-record';
import { insertDirectoryRows } from './directory-rows';
import { linkedLineSets } from './linked-lines';
import { withRecoveredColumns } from './recover-columns';
import { scanRows } from './scan-rows';
import { cellsSchema, readingPlanSchema } from './stored-reading';

interface StaleDirectory {
  id: string;
  company_id: string | null;
  reading_plan: ReadingPlan;
}

/** Only raw cells count: an old record may hold a wrong place, or a stranger's values. */
async function rereadRows(
  sql: Sql,
  { id, company_id, reading_plan }: StaleDirectory,
  lines: number[],
): Promise<void> {
  // An erasure must not miss a row between its removal and its return.
  if (company_id !== null) await lockLeads(sql, company_id);
  const stored = await sql.query<{ line: number; cells: unknown; record: unknown }>(
    `delete from private.directory_rows
     where directory_id = $1 and normaliser_version < $3
       and line = any (array(select jsonb_array_elements_text($2::jsonb)::integer))
     returning line, raw as cells, record`,
    [id, JSON.stringify(lines), NORMALISER_VERSION],
  );
  const rows = stored.map(({ line, cells }) => ({ line, cells: cellsSchema.parse(cells) }));
  const reread = [...resolveRows(() => rows, reading_plan)].map((row, position) =>
    toDirectoryRow(
      row,
      row.kind === 'rejected' ? storedRecordSchema.parse(stored[position]?.record) : row.record,
    ),
  );
  await insertDirectoryRows(sql, id, JSON.stringify(reread));
}

async function staleLinesAfter(
  sql: Sql,
  id: string,
  afterLine: number,
  size: number,
): Promise<number[]> {
  const rows = await typed(sql)
    .selectFrom('private.directory_rows')
    .select('line')
    .where('directory_id', '=', id)
    .where('line', '>', afterLine)
    .where('normaliser_version', '<', NORMALISER_VERSION)
    .orderBy('line')
    .limit(size)
    .execute();
  return rows.map(({ line }) => line);
}

export const refreshDirectoryQueue = defineQueue({
  name: 'refresh-directory',
  schema: z.object({ directoryId: z.guid() }),
  timeoutSeconds: 2 * 60 * 60,
  async handle({ database }, { directoryId }, job) {
    const stored = await typed(database)
      .selectFrom('directories')
      .select(['company_id', 'reading_plan'])
      .where('id', '=', directoryId)
      .where('normaliser_version', '<', NORMALISER_VERSION)
      .executeTakeFirst();
    if (stored === undefined) return;
    const plan = readingPlanSchema.parse(stored.reading_plan);
    const directory = {
      id: directoryId,
      company_id: stored.company_id,
      reading_plan: await withRecoveredColumns(database, directoryId, plan),
    };

    const linked = await linkedLineSets(database, directoryId);
    let lastLine = 0;
    await job.inSteps(async (size) => {
      let lines: number[] = [];
      while (lines.length < size && linked.length > 0) lines.push(...(linked.pop() ?? []));
      if (lines.length === 0) {
        lines = await staleLinesAfter(database, directoryId, lastLine, size);
        lastLine = lines.at(-1) ?? lastLine;
      }
      await database.transaction((sql) => rereadRows(sql, directory, lines));
      return lines.length > 0;
    });

    // Leads that were wrongly merged have come apart.
    const leadKeys = new Set<string>();
    await scanRows(database, directoryId, ({ sort_key }) => leadKeys.add(sort_key));
    await typed(database)
      .updateTable('directories')
      .set({ normaliser_version: NORMALISER_VERSION, row_count: leadKeys.size })
      .where('id', '=', directoryId)
      .execute();
  },
});

/** After an upgrade, directories are normalised again from their raw rows, and stay searchable. */
export async function refreshStaleDirectories({ database, queue }: ServerContext): Promise<void> {
  const stale = await typed(database)
    .selectFrom('directories')
    .select(['id', 'company_id'])
    .where('status', '=', 'ready')
    .where('normaliser_version', '<', NORMALISER_VERSION)
    .execute();
  for (const { id, company_id } of stale) {
    const data = { directoryId: id, companyId: company_id ?? undefined };
    await queue.enqueue(refreshDirectoryQueue.name, data, { singletonKey: id });
  }
}
