import {
  ELEMENT_IDS,
  type PrerenderedPage,
  type Registry,
  type SiteConfig,
} from '@leadflow/contracts/remotes/registry';
import type { PreloadPlan } from '@leadflow/contracts/shell/preload';
import type { RenderedPage } from '@leadflow/contracts/shell/renderer';

import type { ShellManifest } from '../manifest';

export interface Script {
  url: string;
  integrity: string;
}

export interface DocumentParts {
  title: string;
  nonce: string;
  registry: Registry;
  config: SiteConfig;
  fonts: ShellManifest['fonts'];
  boot: Script;
  scripts: Script[];
  preloads: Script[];
  preloadPlan: PreloadPlan | null;
  /** Null for a page that search engines should leave out. */
  canonicalUrl: string | null;
  /** What a visitor with a stored session sees instead of the page, until the shell has started. */
  sessionNotice: string | null;
  prerendered: { page: PrerenderedPage; rendered: RenderedPage } | null;
}

type Attributes = Record<string, string | undefined>;

// The fallback is Arial scaled to Inter's metrics, so that text does not move when Inter arrives.
const BASE_STYLES = `
@font-face{font-family:'Inter Fallback';src:local('Arial'),local('Liberation Sans');size-adjust:107%;ascent-override:90.5%;descent-override:22.5%;line-gap-override:0%}
:root{color-scheme:light dark}
#${ELEMENT_IDS.sessionNotice}{display:none;min-height:100dvh;margin:0;place-content:center;font:.875rem 'Inter Fallback',system-ui}
[data-session] #${ELEMENT_IDS.sessionNotice}{display:grid}
[data-session] #${ELEMENT_IDS.sessionNotice}+*{display:none}`;

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function tag(name: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes)
    .filter(([key]) => /^[a-z-]+$/.test(key))
    .map(([key, value]) => (value === undefined ? '' : ` ${key}="${escapeHtml(value)}"`));
  const opening = `<${name}${written.join('')}>`;
  return content === undefined ? opening : `${opening}${content}</${name}>`;
}

function inlineJson(id: string, value: unknown): string {
  const json = JSON.stringify(value).replaceAll('<', '\\u003c');
  return tag('script', { id, type: 'application/json' }, json);
}

function checked({ integrity }: Script): Attributes {
  return { integrity: integrity || undefined, crossorigin: 'anonymous' };
}

// Declared here and not in a global style: declaring a face again at hydration makes text blink.
function fontFaces(fonts: ShellManifest['fonts']): string {
  return fonts
    .map(
      ({ file, unicodeRange }) =>
        `@font-face{font-family:Inter;font-weight:100 900;font-display:swap;` +
        `src:url(/shell/${file}) format('woff2');unicode-range:${unicodeRange}}`,
    )
    .join('');
}

function shellScripts({ scripts, preloadPlan }: DocumentParts): string[] {
  // Deferred scripts are otherwise fetched last, behind all that the boot script asks for.
  const fetchpriority = preloadPlan ? 'high' : undefined;
  return scripts.map((script) =>
    tag('script', { src: script.url, defer: '', fetchpriority, ...checked(script) }, ''),
  );
}

function head(parts: DocumentParts): string[] {
  const { nonce, fonts, boot, canonicalUrl, preloadPlan } = parts;
  const rendered = parts.prerendered?.rendered;
  const css = fontFaces(fonts) + BASE_STYLES + (rendered?.css ?? '');
  // Behind the session gate there is no page until the scripts have run, so they get the line first.
  const preloadedFonts = preloadPlan ? [] : fonts.slice(0, 1);
  return [
    tag('meta', { charset: 'utf-8' }),
    tag('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    preloadPlan ? inlineJson(ELEMENT_IDS.preloadPlan, preloadPlan) : '',
    tag('script', { src: boot.url, ...checked(boot) }, ''),
    ...(preloadPlan ? shellScripts(parts) : []),
    tag('title', {}, escapeHtml(rendered?.head.title ?? parts.title)),
    ...(rendered?.head.meta ?? []).map((attributes) => tag('meta', attributes)),
    canonicalUrl
      ? tag('link', { rel: 'canonical', href: canonicalUrl })
      : tag('meta', { name: 'robots', content: 'noindex' }),
    // Where styled-components looks for it.
    tag('meta', { property: 'csp-nonce', nonce, content: nonce }),
    tag('link', { rel: 'icon', type: 'image/svg+xml', href: '/favicon.svg' }),
    tag('style', { nonce }, css.replaceAll('</', '<\\/')),
    ...preloadedFonts.map(({ file }) =>
      tag('link', {
        rel: 'preload',
        as: 'font',
        href: `/shell/${file}`,
        crossorigin: 'anonymous',
      }),
    ),
  ];
}

// Data and scripts follow the page, so that on a slow line they do not delay its first paint.
function body(parts: DocumentParts): string[] {
  const { prerendered, sessionNotice } = parts;
  return [
    sessionNotice ? tag('p', { id: ELEMENT_IDS.sessionNotice, role: 'status' }, sessionNotice) : '',
    tag('div', { id: ELEMENT_IDS.root }, prerendered?.rendered.html ?? ''),
    tag('noscript', {}, 'Activa JavaScript para usar LeadFlow AI.'),
    inlineJson(ELEMENT_IDS.config, parts.config),
    inlineJson(ELEMENT_IDS.registry, parts.registry),
    prerendered ? inlineJson(ELEMENT_IDS.prerendered, prerendered.page) : '',
    ...(parts.preloadPlan ? [] : shellScripts(parts)),
    ...parts.preloads.map((script) =>
      tag('link', {
        rel: 'preload',
        as: 'script',
        href: script.url,
        fetchpriority: 'low',
        ...checked(script),
      }),
    ),
  ];
}

export function renderDocument(parts: DocumentParts): string {
  const content = tag('head', {}, head(parts).join('')) + tag('body', {}, body(parts).join(''));
  return `<!doctype html>${tag('html', { lang: 'es' }, content)}`;
}
