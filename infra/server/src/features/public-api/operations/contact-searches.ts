import { z } from 'zod';

import { HttpError } from '../../../platform/http/http-error';
import { enforceRateLimit } from '../../../platform/http/rate-limit';
import { creditsLeft, holdCredits } from '../../accounts/api-keys/credit-cap';
import { lockLeads } from '../../leads/store/screen-leads';
import { pickLeadsInNeed } from '../../search/contacts/leads-in-need';
import { CONTACT_SEARCH_RATE } from '../../search/contacts/routes';
import { quoteContactSearch, startContactSearch } from '../../search/contacts/start-contact-search';
import { defineOperation, NO_INPUT, writeOnce } from '../operation';
import { readRecord } from '../records';
import { contactSearchSchema } from '../resources';
import { keyCreditsLeft } from './searches';

const selectionSchema = z.strictObject({
  lead_ids: z.array(z.guid()).min(1).max(1000).describe('Los leads que quieres completar.'),
});

export const contactSearchOperations = [
  defineOperation({
    name: 'previewContactSearch',
    method: 'post',
    path: '/contact-searches/preview',
    scope: 'search',
    effect: 'reads',
    tool: 'preview_find_contacts',
    summary: 'Previsualizar una búsqueda de contactos',
    description: 'Gratis. Dice a cuántos leads les falta algo y lo más que costaría buscarlo.',
    input: selectionSchema,
    output: z.object({
      leads: z.int().describe('Los que no tienen correo o teléfono, y se pueden contactar.'),
      max_credits: z.int().describe('Lo más que costaría.'),
      key_credits_left: keyCreditsLeft,
    }),
    async run({ context, caller }, { lead_ids }) {
      await enforceRateLimit(context, CONTACT_SEARCH_RATE, caller.keyId);
      const { companyId } = caller;
      const leadIds = await pickLeadsInNeed(context.database, companyId, lead_ids);
      const request = { companyId, leadIds };
      const { leads, chargeable } = await quoteContactSearch(context.database, request);
      const left = await creditsLeft(context.database, caller);
      return { leads, max_credits: chargeable, key_credits_left: left };
    },
  }),

  defineOperation({
    name: 'startContactSearch',
    method: 'post',
    path: '/contact-searches',
    scope: 'search',
    effect: 'spends',
    tool: 'find_contacts',
    summary: 'Buscar contactos',
    description:
      'GASTA CRÉDITOS: uno por cada lead que se entregó gratis y gana un correo o un teléfono. No empieza si pudiera costar más de «max_credits». La vista previa es gratis.',
    input: selectionSchema.extend({
      max_credits: z.int().min(0).describe('Lo más que aceptas gastar.'),
    }),
    output: contactSearchSchema,
    async run(call, { lead_ids, max_credits }) {
      const { context, caller } = call;
      const { companyId, userId } = caller;
      await enforceRateLimit(context, CONTACT_SEARCH_RATE, caller.keyId);
      const started = await writeOnce(call, context.database, async (sql) => {
        // So that the search takes on the very leads that were quoted.
        await lockLeads(sql, companyId);
        const leadIds = await pickLeadsInNeed(sql, companyId, lead_ids);
        const request = { companyId, userId, leadIds };
        const { chargeable } = await quoteContactSearch(sql, request);
        if (chargeable > max_credits) {
          const message = `El coste máximo (${chargeable}) supera «max_credits». Súbelo o envía menos leads.`;
          throw new HttpError(402, 'over_max_credits', message);
        }
        const { id } = await startContactSearch(context, sql, request);
        await holdCredits(sql, caller, id, chargeable);
        return { id, created: true };
      });
      return readRecord(call, 'contact_searches', started.id);
    },
  }),

  defineOperation({
    name: 'getContactSearch',
    method: 'get',
    path: '/contact-searches/{id}',
    scope: 'search',
    effect: 'reads',
    tool: 'get_contact_search',
    summary: 'Leer una búsqueda de contactos',
    description: 'Su avance y su recibo. Terminó cuando «status» deja de ser «processing».',
    input: NO_INPUT,
    output: contactSearchSchema,
    run: (call) => readRecord(call, 'contact_searches', call.id),
  }),
];
