import { FORMS_PATH } from '@leadflow/contracts/leads/web-forms';

import type { ServerContext } from '../../platform/context';
import type { Routes } from '../../platform/feature';
import { HttpError } from '../../platform/http/http-error';
import type { PlainPage } from '../../platform/http/plain-page';
import { acceptSubmission } from './accept-submission';
import { confirm, CONFIRMATION_PATH, findConfirmation } from './confirmation';
import { findOpenForm } from './open-form';
import { confirmationPage, formPage, HONEYPOT, showPage } from './pages';

const CLOSED: PlainPage = {
  title: 'Este formulario no está disponible',
  text: 'Puede que se haya cerrado o que el enlace esté incompleto.',
  status: 404,
};
const RECEIVED: PlainPage = {
  title: 'Gracias',
  text: 'Si te llega un correo de confirmación, abre su enlace para que podamos escribirte.',
};
const BROKEN_LINK: PlainPage = {
  title: 'Este enlace no es válido',
  text: 'Puede que haya caducado o que esté incompleto. Envía el formulario de nuevo.',
  status: 400,
};

export function addVisitorRoutes(routes: Routes, context: ServerContext): void {
  // Mail scanners follow a GET, so it only asks.
  routes.on(['GET', 'POST'], CONFIRMATION_PATH, async (request) => {
    const found = await findConfirmation(context, request.req.query('token') ?? '');
    if (!found) return showPage(request, BROKEN_LINK);
    if (request.req.method !== 'POST') {
      const page = confirmationPage(found.companyName, found.email, found.consentText);
      return showPage(request, page, { mayBeFramed: false });
    }
    await context.database.transaction((sql) => confirm(sql, found, context.clock.now()));
    return showPage(request, { title: 'Correo confirmado', text: 'Ya puedes cerrar esta página.' });
  });

  routes.on(['GET', 'POST'], `${FORMS_PATH}/:id`, async (request) => {
    const form = await findOpenForm(context.database, request.req.param('id') ?? '');
    if (!form) return showPage(request, CLOSED);
    if (request.req.method !== 'POST') return showPage(request, formPage(form));

    const sent = Object.fromEntries(new URLSearchParams(await request.req.text()));
    if (sent.message) sent.message = sent.message.replaceAll('\r\n', '\n');
    try {
      if (!sent[HONEYPOT]) await acceptSubmission(context, form, sent, request.var.clientAddress);
      return await showPage(request, RECEIVED);
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      return showPage(request, { ...formPage(form, sent, error.message), status: error.status });
    }
  });
}
