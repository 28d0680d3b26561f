import { createHash } from 'node:crypto';

import type { Context } from 'hono';
import { html, raw } from 'hono/html';
import type { ContentfulStatusCode } from 'hono/utils/http-status';

export type Markup = ReturnType<typeof html>;

export interface PlainPage {
  title: string;
  text: string;
  content?: Markup;
  status?: ContentfulStatusCode;
}

/** A page for someone without an account. It runs no script and loads nothing. */
export async function sendPlainPage(
  request: Context,
  page: PlainPage,
  { style, mayBeFramed }: { style: string; mayBeFramed: boolean },
): Promise<Response> {
  const document = await html`<!doctype html>
    <html lang="es">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>${page.title}</title>
        ${raw(`<style>${style}</style>`)}
      </head>
      <body>
        <main>
          <h1>${page.title}</h1>
          <p>${page.text}</p>
          ${page.content}
        </main>
      </body>
    </html>`;
  const styleHash = createHash('sha256').update(style).digest('base64');
  const policy = `default-src 'none'; style-src 'sha256-${styleHash}'; form-action 'self'`;
  return request.html(document, page.status ?? 200, {
    'cache-control': 'no-store',
    'referrer-policy': 'no-referrer',
    'content-security-policy': mayBeFramed ? policy : `${policy}; frame-ancestors 'none'`,
  });
}
