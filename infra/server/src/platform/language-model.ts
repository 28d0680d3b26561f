import type { Complete, ModelRequest } from '@leadflow/prospecting/icp/interpret-with-model';
import { z } from 'zod';

import type { ServerContext } from './context';
import { OutboundError } from './outbound/outbound-error';
import { webAddressSetting } from './settings';

export const modelSettingsSchema = z
  .object({
    LLM_BASE_URL: webAddressSetting.optional(),
    LLM_MODEL: z.string().optional(),
    LLM_API_KEY: z.string().optional(),
    // Each model has its own levels, and one that does not reason refuses them all.
    LLM_REASONING_EFFORT: z.string().optional(),
  })
  .refine(({ LLM_BASE_URL, LLM_MODEL }) => LLM_BASE_URL === undefined || LLM_MODEL !== undefined, {
    path: ['LLM_MODEL'],
    error: 'es obligatorio junto con LLM_BASE_URL',
  });

const completionSchema = z.object({
  choices: z.tuple(
    [
      z.object({
        finish_reason: z
          .string()
          .nullish()
          .refine((reason) => reason !== 'length'),
        message: z.object({ content: z.string(), refusal: z.string().max(0).nullish() }),
      }),
    ],
    z.unknown(),
  ),
});

const TOO_SLOW_ADVICE =
  'Dale más tiempo en Configuración FW3 o, si es un modelo que razona, baja LLM_REASONING_EFFORT.';
const REFUSED_STATUSES = [400, 422];

/** No answer, or an HTTP error. Its message is fit to show. */
export class ModelCallError extends Error {
  override readonly name = 'ModelCallError';
}

/** The operator's OpenAI-compatible chat model, or null if there is none. */
export function openLanguageModel(context: ServerContext, timeoutSeconds: number): Complete | null {
  const { LLM_BASE_URL, LLM_MODEL, LLM_API_KEY, LLM_REASONING_EFFORT } =
    context.readSettings(modelSettingsSchema);
  if (LLM_BASE_URL === undefined) return null;

  return async ({ instructions, text, replySchema }: ModelRequest): Promise<string> => {
    const signal = AbortSignal.timeout(timeoutSeconds * 1000);
    const send = (format: object): Promise<Response> =>
      context.outbound
        .fetch(`${LLM_BASE_URL}/chat/completions`, {
          method: 'POST',
          headers: {
            'content-type': 'application/json',
            ...(LLM_API_KEY && { authorization: `Bearer ${LLM_API_KEY}` }),
          },
          body: JSON.stringify({
            model: LLM_MODEL,
            messages: [
              { role: 'system', content: instructions },
              { role: 'user', content: text },
            ],
            response_format: format,
            reasoning_effort: LLM_REASONING_EFFORT,
          }),
          timeoutMilliseconds: timeoutSeconds * 1000,
          signal,
        })
        .catch((cause: unknown) => {
          const isLate =
            signal.aborted || (cause instanceof OutboundError && cause.reason === 'timeout');
          const message = isLate
            ? `El modelo no respondió en ${timeoutSeconds} s. ${TOO_SLOW_ADVICE}`
            : 'El modelo no respondió.';
          throw new ModelCallError(message, { cause });
        });

    const strict = await send({
      type: 'json_schema',
      json_schema: { name: 'reply', strict: true, schema: replySchema },
    });
    // Some compatible servers know only the older, looser format.
    const response = REFUSED_STATUSES.includes(strict.status)
      ? await send({ type: 'json_object' })
      : strict;
    if (!response.ok) {
      const advice =
        LLM_REASONING_EFFORT && REFUSED_STATUSES.includes(response.status)
          ? ' Comprueba que admite el valor de LLM_REASONING_EFFORT.'
          : '';
      throw new ModelCallError(`El modelo respondió con un error ${response.status}.${advice}`);
    }
    return completionSchema.parse(await response.json()).choices[0].message.content;
  };
}
