import { typed } from '@leadflow/runtime/database/typed';
import type { Context } from 'hono';
import { html } from 'hono/html';

import type { ServerContext } from '../../platform/context';
import type { Routes } from '../../platform/feature';
import { type PlainPage, sendPlainPage } from '../../platform/http/plain-page';
import { suppressAddress } from '../leads/privacy/suppress-address';
import { readUnsubscribeToken } from './unsubscribe-link';

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 28rem; margin: 18vh auto 0; padding: 0 1.5rem; overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; line-height: 1.25; }
button { padding: 0.65rem 1.25rem; border: 0; border-radius: 0.5rem; font: inherit;
  color: #fff; background: #6d28d9; cursor: pointer; }
`;

const BROKEN_LINK: PlainPage = {
  title: 'Este enlace no es válido',
  text: 'Puede que esté incompleto. Ábrelo de nuevo desde el correo, o responde a ese correo pidiendo la baja.',
  status: 400,
};

function showPage(request: Context, page: PlainPage): Promise<Response> {
  return sendPlainPage(request, page, { style: STYLE, mayBeFramed: false });
}

/** RFC 8058: a POST unsubscribes, with no session and no redirect. Scanners follow a GET, so it only asks. */
export function addUnsubscribeRoutes(routes: Routes, context: ServerContext): void {
  routes.on(['GET', 'POST'], '/unsubscribe', async (request) => {
    const recipient = readUnsubscribeToken(context, request.req.query('token') ?? '');
    if (!recipient) return showPage(request, BROKEN_LINK);

    const company = await typed(context.database)
      .selectFrom('companies')
      .select('name')
      .where('id', '=', recipient.companyId)
      .executeTakeFirst();
    const sender = company?.name ?? 'este remitente';
    if (request.req.method !== 'POST') {
      const text = `Dejarás de recibir correos de ${sender} en ${recipient.email}.`;
      const content = html`<form method="post"><button>Confirmar la baja</button></form>`;
      return showPage(request, { title: '¿Quieres darte de baja?', text, content });
    }

    await context.database.transaction((sql) =>
      suppressAddress(sql, recipient, 'unsubscribed', context.clock.now()),
    );
    const text = `No recibirás más correos de ${sender} en ${recipient.email}.`;
    return showPage(request, { title: 'Te has dado de baja', text });
  });
}
