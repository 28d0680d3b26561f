import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { randomUUID } from 'node:crypto';
import { dirname } from 'node:path';
import { projectPath } from '@leadflow/runtime/project-path';
import { lazy } from '../../text/remember';
import { buildExtract, type Extract } from './build-extract';

const EXTRACT_PATH = projectPath('dist', 'cli', 'geonames.json');

/** Renamed into place, because another process may be about to read it. */
export function writeExtract(): void {
  const temporary = `${EXTRACT_PATH}.${randomUUID()}`;
  mkdirSync(dirname(EXTRACT_PATH), { recursive: true });
  writeFileSync(temporary, JSON.stringify(buildExtract()));
  renameSync(temporary, EXTRACT_PATH);
}

/** Every build writes it. Source that has never been built writes it on first use. */
export const extract = lazy((): Extract => {
  if (!existsSync(EXTRACT_PATH)) writeExtract();
  return JSON.parse(readFileSync(EXTRACT_PATH, 'utf8')) as Extract;
});

/** The fields after a key, by binary search: indexing 25,000 towns would slow every start. */
export function lookUp(table: 'places' | 'names' | 'divisions' | 'codes', key: string): string[] {
  const lines = extract()[table];
  const start = `${key}\t`;
  let low = 0;
  let high = lines.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((lines[middle] ?? '') < start) low = middle + 1;
    else high = middle;
  }
  return lines[low]?.startsWith(start) ? (lines[low]?.split('\t').slice(1) ?? []) : [];
}
