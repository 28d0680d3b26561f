import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';

import { renderDocument } from './html-document';

test("an editor's text stays text in the title, the tags, the styles and the inlined data", () => {
  const text = `"'></title></style></script><!--<b>ñ&amp;`;
  const html = renderDocument({
    title: '',
    nonce: 'nonce',
    registry: { shell: '1', remotes: [] },
    config: { supabaseUrl: '/', supabaseKey: 'key' },
    fonts: [],
    boot: { url: '/shell/boot.js', integrity: 'sha384-boot' },
    scripts: [],
    preloads: [],
    preloadPlan: null,
    canonicalUrl: null,
    sessionNotice: null,
    prerendered: {
      page: { remote: 'mfe-landing', version: '1', path: '/', data: text },
      rendered: {
        head: { status: 200, title: text, meta: [{ name: 'description', content: text }] },
        html: '<h1>Hola</h1>',
        css: `h1::after{content:${text}}`,
      },
    },
  });

  const { document } = new JSDOM(html).window;
  expect(document.querySelector('b')).toBeNull();
  expect(document.title).toBe(text);
  expect(document.querySelector('[name=description]')?.getAttribute('content')).toBe(text);
  expect(JSON.parse(document.querySelector('#leadflow-prerendered')?.textContent ?? '').data).toBe(
    text,
  );
  expect(document.querySelector('#root')?.innerHTML).toBe('<h1>Hola</h1>');
});
