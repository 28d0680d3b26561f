import type { ShownPage } from './mount-page';

let opening: { remote: string; page: string; shown: ShownPage } | null = null;

/** Keeps the page that the tab opened on, so that its area need not render empty first. */
export function setOpeningPage(remote: string, page: string, shown: ShownPage): void {
  opening = { remote, page, shown };
}

/** Only the first area to ask may get it: by a later visit, its version may have been withdrawn. */
export function takeOpeningPage(remote: string, page: string): ShownPage | null {
  const shown = opening?.remote === remote && opening.page === page ? opening.shown : null;
  opening = null;
  return shown;
}
