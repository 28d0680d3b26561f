import type { Sql } from '@leadflow/contracts/database/sql';
import { type Criteria, isEmptyCriteria } from '@leadflow/contracts/search/criteria';
import { isApplied } from '@leadflow/contracts/search/field-criteria';
import type { SourceReport } from '@leadflow/contracts/search/receipt';
import { SAMPLE_SOURCE } from '@leadflow/contracts/search/searches';
import { OUTSIDE_SOURCE_IDS } from '@leadflow/contracts/sources/sources';
import { WEBSITES_SOURCE } from '@leadflow/contracts/sources/websites';

import type { ServerContext } from '../../platform/context';
import { openSources } from '../sources/open-sources';
import type { OutsideSource } from '../sources/source';
import { bindToDirectories } from './directories/directory-fields';

export interface SourceRequest {
  companyId: string;
  criteria: Criteria;
  /** Null is every real source that the company has. */
  names: readonly string[] | null;
  isSample: boolean;
}

export interface ChosenSources {
  /** With its field criteria tied to the columns of these directories. Match with this one. */
  criteria: Criteria;
  directories: { id: string; name: string }[];
  outside: OutsideSource[];
  skipped: SourceReport[];
}

interface DirectoryRow {
  id: string;
  name: string;
  status: string;
}

type OpenedSources = Awaited<ReturnType<typeof openSources>>;

const LACKS_COLUMNS = 'No tiene los datos que piden tus criterios.';
const MISSING_DIRECTORY: SourceReport = {
  name: 'Directorio no disponible',
  status: 'skipped',
  detail: 'Una de las fuentes elegidas ya no existe.',
};

/** Only directories have other columns, so no outside lead could be shown to meet such an ICP. */
export function needsDirectoryColumns(criteria: Criteria): boolean {
  const { fields = [] } = criteria;
  if (fields.some((field) => isApplied(field) && !field.isNegated)) return true;
  return fields.length > 0 && isEmptyCriteria({ ...criteria, fields: [] });
}

/** They may still fill in the leads that the directories give. */
function withoutDiscovery({ sources, skipped }: OpenedSources): OpenedSources {
  const idle = sources.filter(({ enrich }) => enrich === undefined);
  return {
    sources: sources.flatMap(({ discover: _unused, ...source }) => (source.enrich ? source : [])),
    skipped: [
      ...idle.map(({ name }): SourceReport => ({ name, status: 'skipped', detail: LACKS_COLUMNS })),
      ...skipped,
    ],
  };
}

function readDirectories(sql: Sql, companyId: string, isSample: boolean): Promise<DirectoryRow[]> {
  return sql.query<DirectoryRow>(
    `select id, name, status from public.directories
     where (company_id = $1 or company_id is null) and is_sample = $2 and status <> 'removing'
     order by company_id is null, created_at, id`,
    [companyId, isSample],
  );
}

function unknownAmong(names: readonly string[], directories: readonly DirectoryRow[]): string[] {
  const known = new Set([
    SAMPLE_SOURCE,
    WEBSITES_SOURCE.id,
    ...OUTSIDE_SOURCE_IDS,
    ...directories.map(({ id }) => id),
  ]);
  return names.filter((name) => !known.has(name));
}

/** The names that are neither a source nor a directory that the company may search. */
export async function findUnknownSources(
  sql: Sql,
  companyId: string,
  names: readonly string[],
): Promise<string[]> {
  return unknownAmong(names, await readDirectories(sql, companyId, false));
}

/** The sample directory is searched alone: its leads are free, and must never pass for real ones. */
export async function chooseSources(
  context: ServerContext,
  { companyId, criteria: unbound, names, isSample }: SourceRequest,
): Promise<ChosenSources> {
  const visible = await readDirectories(context.database, companyId, isSample);
  const named = visible.filter(({ id }) => isSample || names === null || names.includes(id));
  const directories = named.filter(({ status }) => status === 'ready');
  const directoryIds = directories.map(({ id }) => id);
  const criteria = await bindToDirectories(context, unbound, directoryIds);
  if (isSample) return { criteria, directories, outside: [], skipped: [] };

  const only = names ? OUTSIDE_SOURCE_IDS.filter((id) => names.includes(id)) : undefined;
  const opened = await openSources(context, { companyId, criteria, only });
  const outside = needsDirectoryColumns(criteria) ? withoutDiscovery(opened) : opened;
  const unfinished = named
    .filter(({ status }) => status !== 'ready')
    .map(({ name }): SourceReport => ({
      name,
      status: 'skipped',
      detail: 'Aún se está importando.',
    }));
  return {
    criteria,
    directories,
    outside: outside.sources,
    skipped: [
      ...unfinished,
      ...(unknownAmong(names ?? [], visible).length > 0 ? [MISSING_DIRECTORY] : []),
      ...outside.skipped,
    ],
  };
}
