import { Readable } from 'node:stream';
import { z } from 'zod';

import type { ServerContext } from '../../platform/context';
import type { Routes } from '../../platform/feature';
import { requireCaller } from '../../platform/http/caller';
import { HttpError } from '../../platform/http/http-error';
import { enforceRateLimit } from '../../platform/http/rate-limit';
import { readBody } from '../../platform/http/validation';
import { deleteAccount } from './delete-account';
import { exportCompany } from './export/company-export';
import { requireManager } from './require-manager';
import { sendWelcomeMail } from './welcome-mail';

const EXPORT_LIMIT = { name: 'company-export', limit: 10, windowSeconds: 3600 };

const welcomeSchema = z.object({ userId: z.string().optional() });
const deletionSchema = z.object({ password: z.string().min(1, 'La contraseña es requerida') });

export function addAccountRoutes(routes: Routes, context: ServerContext): void {
  routes.post('/send-welcome-email', async (request) => {
    const caller = await requireCaller(request);
    const { userId = caller.userId } = await readBody(request, welcomeSchema);
    if (userId !== caller.userId) {
      throw new HttpError(403, 'forbidden', 'Solo puedes pedir tu propio correo de bienvenida.');
    }
    return request.json({ sent: await sendWelcomeMail(context, caller) });
  });

  routes.get('/account/export', async (request) => {
    const caller = await requireManager(request);
    await enforceRateLimit(context, EXPORT_LIMIT, caller.companyId);
    await context.database.query(`select private.audit('COMPANY_EXPORTED', $1, $2::jsonb)`, [
      caller.userId,
      { company_id: caller.companyId },
    ]);
    const day = context.clock.now().toISOString().slice(0, 10);
    const content = Readable.from(exportCompany(context, caller), { objectMode: false });
    return request.body(Readable.toWeb(content) as ReadableStream, 200, {
      'content-type': 'application/json; charset=utf-8',
      'content-disposition': `attachment; filename="leadflow-empresa-${day}.json"`,
      'cache-control': 'no-store',
    });
  });

  routes.post('/account/delete', async (request) => {
    const caller = await requireCaller(request);
    const { password } = await readBody(request, deletionSchema);
    await deleteAccount(context, caller, password);
    return request.body(null, 204);
  });
}
