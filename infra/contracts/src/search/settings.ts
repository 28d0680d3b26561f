import { z } from 'zod';
import { DEFAULT_SCORE_WEIGHTS, scoreWeightsSchema } from './score';

export const MAX_SEARCH_RETRIES = 10;
export const MAX_STEP_TIMEOUT_SECONDS = 300;

function between(min: number, max: number, subject: string): z.ZodNumber {
  const error = `${subject} debe ser un número entero entre ${min} y ${max}.`;
  return z.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

/** Read and written by administrators at `/functions/v1/search-settings`. */
export const searchSettingsSchema = z.object({
  /** The most rows that one step reads, enriches or delivers. */
  batchSize: between(10, 1000, 'El tamaño de lote').default(250),
  /** Steps that each worker process runs at once. */
  concurrency: between(1, 16, 'La concurrencia').default(4),
  maxRetries: between(0, MAX_SEARCH_RETRIES, 'El número de reintentos').default(5),
  stepTimeoutSeconds: between(5, MAX_STEP_TIMEOUT_SECONDS, 'El tiempo máximo por paso').default(90),
  modelTimeoutSeconds: between(1, 60, 'El tiempo máximo del modelo').default(10),
  /** `auto` asks the language model when the operator has set one up. */
  interpreter: z
    .enum(['auto', 'rules'], { error: 'El intérprete debe ser auto o rules.' })
    .default('auto'),
  weights: scoreWeightsSchema.default(DEFAULT_SCORE_WEIGHTS),
});
export type SearchSettings = z.infer<typeof searchSettingsSchema>;
