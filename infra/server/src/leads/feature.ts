import { MAX_SUPPRESSIONS_AT_ONCE } from '@leadflow/contracts/privacy';
import { z } from 'zod';

import type { ServerFeature } from '../feature';
import { type Caller, requireCaller } from '../http/caller';
import { HttpError } from '../http/http-error';
import { readBody, validate } from '../http/validation';
import { addSuppressions } from './add-suppressions';
import { editLead, leadEditSchema } from './edit-lead';

const suppressionsSchema = z.object({
  values: z
    .array(z.string().max(300, 'Cada línea admite 300 caracteres.'))
    .max(MAX_SUPPRESSIONS_AT_ONCE, 'Añade como máximo 1.000 líneas cada vez.'),
});

async function requireSeat(caller: Caller): Promise<void> {
  const [seat] = await caller.query<{ id: string | null }>(
    'select private.writable_company_id() as id',
  );
  if (!seat?.id) {
    const message = 'Tu acceso es de solo lectura: el equipo supera los usuarios de su plan.';
    throw new HttpError(403, 'read_only', message);
  }
}

export const leadsFeature: ServerFeature = {
  name: 'leads',
  routes(routes, context) {
    routes.patch('/leads/:id', async (request) => {
      const caller = await requireCaller(request);
      await requireSeat(caller);
      const id = validate(z.guid('El lead no es válido.'), request.req.param('id'));
      await editLead(context, caller, id, await readBody(request, leadEditSchema));
      return request.body(null, 204);
    });

    routes.post('/suppressions', async (request) => {
      const caller = await requireCaller(request);
      await requireSeat(caller);
      const { values } = await readBody(request, suppressionsSchema);
      return request.json(await addSuppressions(context, caller, values));
    });
  },
};
