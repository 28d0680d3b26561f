import { type BuildFiles, integrityOf, shortHash } from '../manifest';

interface Seal {
  format: 1;
  build: string;
  files: Record<string, string>;
}

/** Sorts entries, so that the same source always gives the same manifest. */
export function byKey([first]: [string, unknown], [second]: [string, unknown]): number {
  return first < second ? -1 : 1;
}

/** Completes a manifest with the hashes of its files and of the whole. */
export function sealManifest<Facts>(facts: Facts, files: BuildFiles): Facts & Seal {
  const hashes = Object.fromEntries(
    [...files].toSorted(byKey).map(([name, content]) => [name, integrityOf(content)]),
  );
  return { format: 1, build: shortHash(JSON.stringify([facts, hashes])), ...facts, files: hashes };
}
