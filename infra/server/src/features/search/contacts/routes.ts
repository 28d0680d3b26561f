import { leadFilterSchema } from '@leadflow/contracts/leads/filter';
import { typed } from '@leadflow/runtime/database/typed';
import { z } from 'zod';

import type { ServerContext } from '../../../platform/context';
import type { Routes } from '../../../platform/feature';
import { requireCaller, requireSeat } from '../../../platform/http/caller';
import { HttpError } from '../../../platform/http/http-error';
import { keyedRequest, runOnce } from '../../../platform/http/idempotency';
import { enforceRateLimit } from '../../../platform/http/rate-limit';
import { readBody } from '../../../platform/http/validation';
import { endContactSearch } from './end-contact-search';
import { findLeadsInNeed } from './leads-in-need';
import { quoteContactSearch, startContactSearch } from './start-contact-search';

export const CONTACT_SEARCH_RATE = { name: 'contact-searches', limit: 60, windowSeconds: 60 };

const requestSchema = z.strictObject({ filter: leadFilterSchema });
const replySchema = z.object({ id: z.string() });

export function addContactRoutes(routes: Routes, context: ServerContext): void {
  const { database } = context;

  routes.post('/contact-searches/quote', async (request) => {
    const { userId, companyId } = await requireCaller(request);
    await enforceRateLimit(context, CONTACT_SEARCH_RATE, userId);
    const { filter } = await readBody(request, requestSchema);
    const leadIds = await findLeadsInNeed(database, companyId, filter);
    return request.json(await quoteContactSearch(database, { companyId, leadIds }));
  });

  routes.post('/contact-searches', async (request) => {
    const caller = await requireCaller(request);
    const { userId, companyId } = caller;
    await requireSeat(caller);
    await enforceRateLimit(context, CONTACT_SEARCH_RATE, userId);
    const { filter } = await readBody(request, requestSchema);
    const leadIds = await findLeadsInNeed(database, companyId, filter);
    const started = await database.transaction((sql) =>
      runOnce(sql, keyedRequest(request, userId, filter), replySchema, () =>
        startContactSearch(context, sql, { companyId, userId, leadIds }),
      ),
    );
    return request.json(started);
  });

  routes.post('/contact-searches/:id/cancel', async (request) => {
    const caller = await requireCaller(request);
    await requireSeat(caller);
    const id = z.uuid().safeParse(request.req.param('id')).data;
    const search =
      id &&
      (await typed(database)
        .selectFrom('contact_searches')
        .select('id')
        .where('id', '=', id)
        .where('company_id', '=', caller.companyId)
        .executeTakeFirst());
    if (!search) throw new HttpError(404, 'not_found', 'Esta búsqueda de contactos no existe.');
    await database.transaction((sql) => endContactSearch(sql, search.id, 'cancelled'));
    return request.json(search);
  });
}
