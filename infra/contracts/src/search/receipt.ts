import { z } from 'zod';

const count = z.int().min(0);

const SHORTFALL_REASONS = [
  'not_understood',
  'no_sources',
  'no_matches',
  'no_more_matches',
  'credits',
  'cancelled',
  'failed',
] as const;

export const sourceReportSchema = z.object({
  name: z.string(),
  status: z.enum(['ok', 'skipped', 'failed']),
  /** Why the source was skipped or failed, or how much of it was read, in Spanish. */
  detail: z.string().nullable(),
});
export type SourceReport = z.infer<typeof sourceReportSchema>;

/** `found` is the sum of the counts from `already_yours` to `remaining`. */
export const searchReceiptSchema = z.object({
  requested: count,
  found: count,
  /** The search stopped counting: there are at least `found` matches. */
  found_is_minimum: z.boolean(),
  already_yours: count,
  excluded: count,
  duplicates: count,
  /** Left out by "Solo con contacto". */
  unreachable: count.optional(),
  delivered: count,
  /** Matches left for a later search. */
  remaining: count,
  charged: count,
  /** Delivered at no cost, for having no valid email or phone. */
  free: count.optional(),
  /** Directory leads that met all but the place, and have none that can be read. Not in `found`. */
  no_place: count.optional(),
  shortfall: z.object({ reason: z.enum(SHORTFALL_REASONS), message: z.string() }).nullable(),
  sources: z.array(sourceReportSchema),
});
export type SearchReceipt = z.infer<typeof searchReceiptSchema>;
