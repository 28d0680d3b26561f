import { readFile, readdir, stat } from 'node:fs/promises';
import { join, posix } from 'node:path';

import { MAX_PAGE_BYTES, unescapeLink, type LoadedPage } from '@leadflow/prospecting/website/page';
import { readSite, type SiteReading } from '@leadflow/prospecting/website/read-site';
import { UserFacingError } from '@leadflow/runtime/user-facing-error';

async function loadSaved(folder: string, url: string): Promise<LoadedPage | null> {
  // Normalised from the root, so that no link leads out of the folder.
  const path = posix.normalize(unescapeLink(new URL(url).pathname).replaceAll('\\', '/'));
  const bare = path.replace(/\/$|\.(?:html?|php)$/, '');
  for (const name of [path, `${bare}/index.html`, `${bare}/index.htm`, `/${bare}.html`]) {
    const file = join(folder, name);
    if (!(await stat(file).catch(() => null))?.isFile()) continue;
    // A folder's page is served under its slash, from which its relative links start.
    const needsSlash = name.startsWith(`${path}/`);
    const content = (await readFile(file)).subarray(0, MAX_PAGE_BYTES);
    return { url: needsSlash ? url.replace(/(?=\?|$)/, '/') : url, content };
  }
  return null;
}

/** Reads a copy on disk, where `/contacto/` is `contacto/index.html`. */
export async function readSavedSite(
  url: string,
  folder: string,
  country: string | null,
): Promise<SiteReading> {
  const home = await loadSaved(folder, url);
  if (home === null) {
    throw new UserFacingError(`No está en ${folder} la página de inicio de ${url} (index.html).`);
  }
  const names = await readdir(folder);
  const saved = names.map((name) => new URL(`/${encodeURIComponent(name)}`, url).href);
  const reading = await readSite(home, (page) => loadSaved(folder, page), country, saved);
  if (reading === null) {
    throw new UserFacingError('La copia es de un dominio aparcado o suspendido.');
  }
  return reading;
}
