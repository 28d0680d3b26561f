import type { DescribePage, RemoteEntry } from '@leadflow/contracts/remote-entry';
import type {
  RenderedPage,
  RenderRequest,
  ShellRenderer,
} from '@leadflow/contracts/shell/renderer';
import { renderToString } from 'react-dom/server';
import { createMemoryRouter } from 'react-router-dom';
import { ServerStyleSheet } from 'styled-components';

import { App } from './app';
import { findRemote, setRegistry } from './remotes/registry';
import { createRoutes } from './routing/create-routes';
import { EAGER_SINGLETONS } from './singletons/singletons';

interface RemoteBundle {
  remote: RemoteEntry;
  describePage: DescribePage;
}

// How `renderToString` marks a Suspense boundary whose content threw.
const FAILED_BOUNDARY = '<!--$!-->';

async function renderPage(remoteBundle: unknown, request: RenderRequest): Promise<RenderedPage> {
  const { remote: entry, describePage } = remoteBundle as RemoteBundle;
  const { registry, remote, page, path, origin, data } = request;
  setRegistry(registry);
  const Page = await entry.pages[page]?.();
  const version = findRemote(remote)?.version;
  if (!Page || !version) throw new Error(`${remote} has no page "${page}"`);

  const router = createMemoryRouter(createRoutes(), { initialEntries: [path] });
  const sheet = new ServerStyleSheet();
  try {
    const app = <App router={router} firstPage={{ remote, version, path, data, Page }} />;
    const html = renderToString(sheet.collectStyles(app));
    if (html.includes(FAILED_BOUNDARY)) {
      throw new Error(`${path} threw or suspended while rendering`);
    }
    // The server writes the element itself, with each response's nonce.
    const css = sheet.getStyleTags().replace(/^<style[^>]*>|<\/style>$/g, '');
    return { head: describePage({ path, origin, data }), html, css };
  } finally {
    sheet.seal();
    router.dispose();
  }
}

/** The entry of the shell's Node bundle. */
export const renderer: ShellRenderer = { singletons: EAGER_SINGLETONS, renderPage };
