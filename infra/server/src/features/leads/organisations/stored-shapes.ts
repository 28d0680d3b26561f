import { SHARED_FIELDS } from '@leadflow/contracts/leads/organisations';
import type { RecordFlag } from '@leadflow/contracts/leads/record-flags';
import { z } from 'zod';

const text = z.string().nullable();

const factSchema = z.object({
  value: text,
  source: text,
  derived: z.record(z.string(), z.unknown()),
  flags: z.array(z.custom<RecordFlag>((flag) => typeof flag === 'string')),
});

const offerSchema = factSchema.extend({
  rank: z.number(),
  lead_id: text,
  replaced: text.optional(),
});

export const ownFactsSchema = z.partialRecord(z.enum(SHARED_FIELDS), factSchema);

export const organisationSchema = z.object({
  id: z.string(),
  is_sample: z.boolean(),
  identity: z.object({
    keys: z.array(z.object({ key: z.string(), scope: text })),
    facts: z.record(z.string(), z.array(z.string())),
  }),
  offers: z.partialRecord(z.enum(SHARED_FIELDS), z.array(offerSchema)),
});
