import * as z from 'zod/mini';

import { FIELD_CATALOGUE, type FieldFilterKey } from '../fields/catalogue';
import { type CustomFieldKey, isCustomFieldKey } from '../fields/custom';
import type { FieldDefinition } from '../fields/field';
import { LEAD_STAGES } from './stages';

/** Stands for "no owner" in `owners`. */
export const NO_OWNER = 'none';

/** The most leads that can be named one by one. Larger sets are described by the other keys. */
const MAX_SELECTED_LEADS = 5000;

const textList = z.optional(z.array(z.string().check(z.maxLength(300))).check(z.maxLength(200)));
const idList = z.optional(z.array(z.guid()).check(z.maxLength(MAX_SELECTED_LEADS)));
const score = z.optional(z.int().check(z.gte(0), z.lte(100)));

const bound = z.optional(z.union([z.number(), z.iso.date()]));

/** What a field's value must be. A number's bounds are numbers, and a date's are days. */
export const customTestSchema = z.strictObject({
  /** One of these, ignoring accents and case. Yes and no are `true` and `false`, as texts. */
  values: textList,
  contains: z.optional(z.string().check(z.maxLength(200))),
  min: bound,
  max: bound,
  /** `false` keeps the leads with no value, and takes no other test. */
  is_set: z.optional(z.boolean()),
});

export type CustomTest = z.infer<typeof customTestSchema>;

export type FilterField = FieldDefinition & { filter: { key: FieldFilterKey; parameter: string } };

/** The fields that the list filters by a choice of their values. */
export const FILTER_FIELDS = FIELD_CATALOGUE.filter(
  (field): field is (typeof FIELD_CATALOGUE)[number] & FilterField => field.filter !== undefined,
);

const fieldFilters = Object.fromEntries(
  FILTER_FIELDS.map(({ filter }) => [filter.key, textList]),
) as Record<FieldFilterKey, typeof textList>;

/**
 * A set of one company's leads. The Leads list, bulk actions, exports and manual workflow runs all
 * take this value and hand it, unchanged, to `private.filtered_leads` in SQL.
 *
 * Keys combine with "and", the values of a list with "or". A missing key or an empty list allows
 * everything, except `ids`: an empty selection is no leads.
 */
export const leadFilterSchema = z.strictObject({
  /** Every word must appear in the name, company, title or email, ignoring accents and case. */
  text: z.optional(z.string().check(z.maxLength(200))),
  ...fieldFilters,
  min_score: score,
  max_score: score,
  /** The searches that delivered the leads. */
  jobs: idList,
  /** The uploads that brought them. */
  uploads: idList,
  stages: z.optional(z.array(z.enum(LEAD_STAGES))),
  owners: z.optional(z.array(z.union([z.guid(), z.literal(NO_OWNER)])).check(z.maxLength(200))),
  /** By the key of a custom field. */
  custom: z.optional(z.record(z.string().check(z.maxLength(60)), customTestSchema)),
  /** By a column of `leads`, `last_touch_at` or `next_step_at`. Days are the company's. */
  fields: z.optional(z.record(z.string().check(z.maxLength(60)), customTestSchema)),
  /** The leads behind a figure of Analítica, which writes this value. */
  figure: z.optional(z.string().check(z.maxLength(200))),
  /** `true` keeps only sample leads, `false` only real ones. */
  is_sample: z.optional(z.boolean()),
  /** A selection: these leads and no others. */
  ids: idList,
  /** Leads unticked after selecting the whole filter. */
  except_ids: idList,
});

export type LeadFilter = z.infer<typeof leadFilterSchema>;

export const LEAD_SORT_KEYS = [
  'created_at',
  'quality_score',
  'name',
  'company_name',
  'deal_value',
  'last_touch_at',
  'next_step_at',
] as const;

export type LeadSortKey = (typeof LEAD_SORT_KEYS)[number] | CustomFieldKey;

export function isLeadSortKey(key: string): key is LeadSortKey {
  return isCustomFieldKey(key) || LEAD_SORT_KEYS.some((known) => known === key);
}

export interface LeadSort {
  key: LeadSortKey;
  descending: boolean;
}
