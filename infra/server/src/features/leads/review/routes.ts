import { randomUUID } from 'node:crypto';
import type { MergeReply, UndoMergeReply } from '@leadflow/contracts/leads/duplicates';
import { z } from 'zod';
import type { ServerContext } from '../../../platform/context';
import type { Routes } from '../../../platform/feature';
import { requireCaller, requireSeat } from '../../../platform/http/caller';
import { readBody, validate } from '../../../platform/http/validation';
import { requireNoMove } from '../organisations/move-leads';
import { readMove } from '../organisations/move-rows';
import { actOnLeads } from '../store/act-on-leads';
import { mergeLeads } from './merge-leads';
import { mergeOrganisations, unmergeOrganisations } from './merge-organisations';
import { findSameMerge, insertMerge, takeMerge } from './merge-rows';
import { unmergeLeads } from './unmerge-leads';

const idSchema = z.guid('El identificador no es válido.').toLowerCase();

const mergeSchema = z
  .strictObject({
    kind: z.enum(['lead', 'organisation']),
    kept_id: idSchema,
    absorbed_id: idSchema,
    sides: z.record(z.string(), z.enum(['kept', 'absorbed'])).optional(),
  })
  .refine((merge) => merge.kept_id !== merge.absorbed_id, 'Elige dos registros distintos.');

export function addMergeRoutes(routes: Routes, context: ServerContext): void {
  routes.post('/merges', async (request) => {
    const caller = await requireCaller(request);
    await requireSeat(caller);
    const merge = { ...(await readBody(request, mergeSchema)), id: randomUUID() };

    const reply = await actOnLeads(context, caller, async (sql): Promise<MergeReply> => {
      const sameId = await findSameMerge(sql, caller.companyId, merge);
      if (sameId === undefined) {
        await requireNoMove(sql, caller.companyId);
        const join = merge.kind === 'lead' ? mergeLeads : mergeOrganisations;
        await insertMerge(sql, caller, merge, await join(sql, caller.companyId, merge));
      }
      const move = await readMove(sql, caller.companyId);
      return { id: sameId ?? merge.id, is_moving: move?.from_id === merge.absorbed_id };
    });
    return request.json(reply);
  });

  routes.delete('/merges/:id', async (request) => {
    const caller = await requireCaller(request);
    await requireSeat(caller);
    const id = validate(idSchema, request.req.param('id'));

    const reply = await actOnLeads(context, caller, async (sql): Promise<UndoMergeReply> => {
      const merge = await takeMerge(sql, caller.companyId, id);
      if (!merge) return { undone: false, is_moving: false };
      await requireNoMove(sql, caller.companyId);
      await (merge.lead_id === null ? unmergeOrganisations : unmergeLeads)(sql, merge);
      return { undone: true, is_moving: (await readMove(sql, caller.companyId)) !== undefined };
    });
    return request.json(reply);
  });
}
