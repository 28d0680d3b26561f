import type { ServerContext } from '../../../platform/context';
import type { Caller } from '../../../platform/http/caller';
import { createStepper, type Effort } from '../../../platform/queue/steps';
import { type ExportedTable, listExportedTables } from './exported-tables';
import { type Page, readPage } from './read-page';
import { isSecretColumn } from './secret-columns';
import { closeExport, keepExportOpen, openExport, type Snapshot, takeSnapshot } from './snapshot';

const PAGE_SIZES = { minSize: 100, maxSize: 1000 };
const KEEP_OPEN_MILLISECONDS = 30_000;

async function* tableRows(
  { database }: ServerContext,
  caller: Caller,
  snapshot: Snapshot,
  table: ExportedTable,
  effort: Effort,
): AsyncGenerator<string> {
  const stepper = createStepper(database, PAGE_SIZES, effort);
  let after: string | null = null;
  let separator = '\n';
  do {
    const request = { caller, snapshot, table, after };
    const page: Page = await stepper.run((size) => readPage(database, { ...request, size }));
    if (page.rows !== null) {
      yield separator + page.rows;
      separator = ',\n';
    }
    after = page.last;
  } while (after !== null);
}

async function* writeDocument(
  context: ServerContext,
  caller: Caller,
  exportId: string,
): AsyncGenerator<string> {
  const tables = await listExportedTables(context.database);
  const snapshot = await takeSnapshot(context.database, exportId);
  const exportedAt = context.clock.now().toISOString();
  const company = JSON.stringify(snapshot.company, (name, value: unknown) =>
    isSecretColumn(name) ? undefined : value,
  );
  yield `{"exported_at": "${exportedAt}",\n"company": ${company},\n"tables": {`;

  const effort = { milliseconds: 0 };
  for (const [index, table] of tables.entries()) {
    yield `${index > 0 ? ',' : ''}\n${JSON.stringify(table.name)}: [`;
    yield* tableRows(context, caller, snapshot, table, effort);
    yield ']';
  }
  yield '\n}}\n';
}

/** The pieces of one JSON document, `{ exported_at, company, tables: { <name>: rows } }`, as of one moment. */
export async function* exportCompany(
  context: ServerContext,
  caller: Caller,
): AsyncGenerator<string> {
  const exportId = await openExport(context, caller.companyId);
  try {
    let keptAt = performance.now();
    for await (const piece of writeDocument(context, caller, exportId)) {
      yield piece;
      if (performance.now() - keptAt < KEEP_OPEN_MILLISECONDS) continue;
      await keepExportOpen(context.database, exportId);
      keptAt = performance.now();
    }
  } finally {
    await closeExport(context, caller.companyId, exportId);
  }
}
