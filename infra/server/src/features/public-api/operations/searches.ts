import type { Sql } from '@leadflow/contracts/database/sql';
import { describeCriteria } from '@leadflow/prospecting/icp/describe-criteria';
import { CHANNELS, icpDescriptionSchema } from '@leadflow/contracts/search/preview';
import { SAMPLE_SOURCE } from '@leadflow/contracts/search/searches';
import { OUTSIDE_SOURCE_IDS } from '@leadflow/contracts/sources/sources';
import { z } from 'zod';

import { HttpError } from '../../../platform/http/http-error';
import { enforceRateLimit } from '../../../platform/http/rate-limit';
import { creditsLeft, holdCredits } from '../../accounts/api-keys/credit-cap';
import { findUnknownSources } from '../../search/choose-sources';
import { previewSearch } from '../../search/preview/preview-search';
import { OPEN_DATA_RATE } from '../../search/routes';
import { startSearch } from '../../search/start-search';
import { defineOperation, NO_INPUT, writeOnce } from '../operation';
import { readRecord } from '../records';
import { searchSchema } from '../resources';

const MAX_LEADS = 10_000;
const DAILY_RATE = {
  name: 'api-searches',
  limit: 1000,
  windowSeconds: 86_400,
  message: 'Tu empresa llegó al límite de 1.000 búsquedas en un día.',
};

const orderSchema = z.strictObject({
  icp_description: icpDescriptionSchema
    .regex(/^[^\0]*$/, 'Hay caracteres que no son texto.')
    .describe('Tu cliente ideal, en español: «Hoteles de más de 50 empleados en Cali».'),
  target_count: z.int().min(1).max(MAX_LEADS).default(20).describe('Cuántos leads quieres.'),
  only_reachable: z.boolean().default(false).describe('Solo leads con correo o teléfono.'),
  sources: z
    .array(z.string().regex(/^[\w-]{1,64}$/))
    .min(1)
    .max(200)
    .refine(
      (names) => names.length === 1 || !names.includes(SAMPLE_SOURCE),
      'El directorio de ejemplo no se puede combinar con fuentes reales.',
    )
    .nullable()
    .default(null)
    .describe(
      `Si falta, todas tus fuentes. Admite el id de un directorio y: ${OUTSIDE_SOURCE_IDS.join(', ')}. ["sample"] busca gratis en datos de ejemplo.`,
    ),
});

export const keyCreditsLeft = z.int().describe('Lo que queda del tope mensual de la clave.');

const previewSchema = z.object({
  understood: z.string().describe('Cómo se leyó el ICP.'),
  not_understood: z.array(z.string()).describe('Las partes que no se entendieron.'),
  first_matches: z.array(
    z.object({
      name: z.string().nullable(),
      sector: z.string().nullable(),
      town: z.string().nullable(),
      channels: z.array(z.enum(CHANNELS)),
      source: z.string(),
    }),
  ),
  outside_sources: z.array(z.string()).describe('Las fuentes externas en las que se buscaría.'),
  max_leads: z.int().nullable().describe('Los leads nuevos que hay. Null si no se contaron todos.'),
  max_credits: z.int().describe('Lo más que costaría.'),
  key_credits_left: keyCreditsLeft,
});

async function requireSources(sql: Sql, companyId: string, names: string[] | null): Promise<void> {
  const [unknown] = names ? await findUnknownSources(sql, companyId, names) : [];
  if (unknown === undefined) return;
  const valid = [...OUTSIDE_SOURCE_IDS, SAMPLE_SOURCE].join(', ');
  const message = `La fuente «${unknown}» no existe. Usa el id de uno de tus directorios, o: ${valid}.`;
  throw new HttpError(422, 'unknown_source', message);
}

export const searchOperations = [
  defineOperation({
    name: 'previewSearch',
    method: 'post',
    path: '/searches/preview',
    scope: 'search',
    effect: 'reads',
    tool: 'preview_search',
    summary: 'Previsualizar una búsqueda',
    description:
      'Gratis. Dice cómo se entiende el ICP, las primeras empresas que coinciden y lo más que costaría la búsqueda. Puede tardar unos segundos.',
    input: orderSchema,
    output: previewSchema,
    async run({ context, caller, signal }, order): Promise<z.infer<typeof previewSchema>> {
      await enforceRateLimit(context, OPEN_DATA_RATE, caller.keyId);
      await requireSources(context.database, caller.companyId, order.sources);
      const request = { ...order, open_data: true };
      const preview = await previewSearch(context, caller.companyId, request, signal);
      return {
        understood: describeCriteria(preview.criteria),
        not_understood: preview.notUnderstood,
        first_matches: preview.firstMatches,
        outside_sources: preview.outsideSources,
        max_leads: preview.maxLeads,
        max_credits: preview.maxCredits,
        key_credits_left: await creditsLeft(context.database, caller),
      };
    },
  }),

  defineOperation({
    name: 'startSearch',
    method: 'post',
    path: '/searches',
    scope: 'search',
    effect: 'spends',
    tool: 'start_search',
    summary: 'Iniciar una búsqueda',
    description:
      'GASTA CRÉDITOS: uno por cada lead nuevo con correo o teléfono, y nunca más de «max_credits». La vista previa es gratis. Responde enseguida: lee la búsqueda hasta que termine, y lista después los leads con su id en «job_id».',
    input: orderSchema.extend({
      max_credits: z
        .int()
        .min(1)
        .describe(
          'Lo más que aceptas gastar. Si es menor que «target_count», se piden menos leads.',
        ),
    }),
    output: searchSchema,
    async run(call, { max_credits, ...order }) {
      const { context, caller } = call;
      await enforceRateLimit(context, DAILY_RATE, caller.companyId);
      const target_count = Math.min(order.target_count, max_credits);
      const started = await writeOnce(call, context.database, async (sql) => {
        await requireSources(sql, caller.companyId, order.sources);
        const id = await startSearch(sql, caller, { ...order, target_count, criteria: null });
        const isFree = order.sources?.includes(SAMPLE_SOURCE) ?? false;
        if (!isFree) await holdCredits(sql, caller, id, target_count);
        return { id, created: true };
      });
      return readRecord(call, 'jobs', started.id);
    },
  }),

  defineOperation({
    name: 'getSearch',
    method: 'get',
    path: '/searches/{id}',
    scope: 'search',
    effect: 'reads',
    tool: 'get_search',
    summary: 'Leer una búsqueda',
    description: 'Su avance y su recibo. Terminó cuando «status» es «completed» o «failed».',
    input: NO_INPUT,
    output: searchSchema,
    run: (call) => readRecord(call, 'jobs', call.id),
  }),
];
