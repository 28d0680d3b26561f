import { resolveLink, unescapeLink, type Page } from './page';
import { WANTED_KINDS, pageKind, type WantedKind } from './page-kind';

export interface WantedPage {
  url: string;
  kind: WantedKind;
}

const PAGES_OF_A_KIND = 2;
const PAGE_ENDING = /(?:\/index)?\.(?:html?|php|aspx?|jsp)$|\/$/i;
const ARTICLE = /\/(?:blog|noticias?|news|tags?|categor\w+|productos?|products?|20\d\d)\/./i;
/** Tried for a kind that nothing links to, as when a script draws the menu. */
const USUAL_PAGES = ['contacto', 'aviso-legal', 'politica-de-privacidad'];

export function siteHost(url: string): string {
  return new URL(url).host.replace(/^www\./, '');
}

/** The same for every spelling of a page's address. */
export function pageKey(url: string): string {
  const { pathname, search } = new URL(url);
  const namesPage = /[?&](?:p|page|page_id|id|view|seccion|pagina)=/.test(search);
  return pathname.replace(PAGE_ENDING, '') + (namesPage ? search : '');
}

function kindOfLink(url: URL, text: string): WantedKind | undefined {
  const path = unescapeLink(url.pathname).replace(PAGE_ENDING, '');
  if (/\.\w{2,4}$/.test(path) || ARTICLE.test(path)) return undefined;
  return pageKind(path.slice(path.lastIndexOf('/') + 1)) ?? pageKind(text);
}

function linkedPages(pages: readonly Page[], hosts: ReadonlySet<string>): WantedPage[] {
  return pages.flatMap(({ lines, base }) =>
    lines
      .flatMap(({ links }) => links)
      .flatMap(({ href, text }) => {
        const url = resolveLink(href.replace(/#.*/s, ''), base);
        if (url === null || !url.startsWith('http') || !hosts.has(siteHost(url))) return [];
        const kind = kindOfLink(new URL(url), text);
        return kind === undefined ? [] : { url, kind };
      }),
  );
}

function usualPages(home: Page): WantedPage[] {
  return USUAL_PAGES.flatMap((name) => {
    const url = resolveLink(name, home.url);
    const kind = pageKind(name);
    return url && kind ? { url, kind } : [];
  });
}

/** The page to read next: one of each kind before a second of any, and the shallowest first. */
export function nextPage(
  home: Page,
  pages: readonly Page[],
  tried: ReadonlySet<string>,
  unlinked: readonly string[],
): WantedPage | undefined {
  const hosts = new Set([home.url, home.canonical ?? home.url].map(siteHost));
  const linked = linkedPages(pages, hosts);
  const known = unlinked.flatMap((url) => {
    const kind = kindOfLink(new URL(url), '');
    return kind === undefined ? [] : { url, kind };
  });
  const read = (kind: WantedKind): number => pages.filter((page) => page.kind === kind).length;
  const depth = (url: string): number => pageKey(url).split('/').length;

  const best = (candidates: WantedPage[], mostOfAKind: number): WantedPage | undefined =>
    candidates
      .filter(({ url, kind }) => !tried.has(pageKey(url)) && read(kind) < mostOfAKind)
      .sort(
        (a, b) =>
          read(a.kind) - read(b.kind) ||
          WANTED_KINDS.indexOf(a.kind) - WANTED_KINDS.indexOf(b.kind) ||
          depth(a.url) - depth(b.url),
      )[0];

  return best(linked, PAGES_OF_A_KIND) ?? best(known, 1) ?? best(usualPages(home), 1);
}
