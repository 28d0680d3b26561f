import * as z from 'zod/mini';

export const MAX_SCHEDULED_CREDITS = 10_000;
const MAX_SCHEDULE_SELLERS = 100;

function between(min: number, max: number, error: string): z.ZodMiniNumber {
  return z.int({ error }).check(z.gte(min, { error }), z.lte(max, { error }));
}

/** The body of `PUT /functions/v1/icp-schedules/:id`. Days and hours are the company's own. */
export const icpScheduleSchema = z
  .object({
    frequency: z.enum(['weekly', 'monthly'], { error: 'La frecuencia es weekly o monthly.' }),
    /** 1 is Monday, or the first of the month. A month that is too short runs on its last day. */
    day: between(1, 31, 'El día debe estar entre 1 y 31.'),
    hour: between(0, 23, 'La hora debe estar entre 0 y 23.'),
    /** Each run asks for this many leads, so it cannot cost more. */
    max_credits: between(1, MAX_SCHEDULED_CREDITS, 'El tope debe estar entre 1 y 10.000 créditos.'),
    seller_ids: z._default(
      z.array(z.guid()).check(
        z.maxLength(MAX_SCHEDULE_SELLERS, {
          error: `Puedes repartir entre ${MAX_SCHEDULE_SELLERS} vendedores como máximo.`,
        }),
      ),
      [],
    ),
  })
  .check(
    z.refine(({ frequency, day }) => frequency === 'monthly' || day <= 7, {
      error: 'El día de la semana va de 1 (lunes) a 7 (domingo).',
    }),
  );

export type IcpSchedule = z.infer<typeof icpScheduleSchema>;

/** What became of a run that was due, as `icp_schedules.last_outcome` has it. */
export type ScheduleOutcome = 'started' | 'no_credits' | 'author_gone';

export const SKIPPED_RUN_TEXTS: Record<Exclude<ScheduleOutcome, 'started'>, string> = {
  no_credits: 'No se ejecutó porque no quedaban créditos.',
  author_gone: 'No se ejecutó: quien la programó dejó el equipo o pasó a solo lectura.',
};

export function describeAbsentSellers(count: number): string {
  return count === 1
    ? '1 vendedor quedó fuera del reparto: dejó el equipo o pasó a solo lectura.'
    : `${count} vendedores quedaron fuera del reparto: dejaron el equipo o pasaron a solo lectura.`;
}
