import {
  customFieldKey,
  type CustomField,
  type CustomKind,
  type CustomValue,
  MAX_CUSTOM_TEXT_LENGTH,
} from '@leadflow/contracts/fields/custom';
import { ISO_DAY } from '@leadflow/contracts/fields/write-custom-value';
import { type CustomEdit, MANUAL_SOURCE } from '@leadflow/contracts/leads/lead';
import { readDate } from '@leadflow/prospecting/custom/read-date';
import { normaliseWebsite } from '@leadflow/prospecting/normalise/website';
import type { LeadRecord } from '@leadflow/prospecting/record/lead-record';
import { z } from 'zod';
import { HttpError } from '../../../platform/http/http-error';

const typedText = z
  .string()
  .max(MAX_CUSTOM_TEXT_LENGTH, 'Usa como máximo 2.000 caracteres.')
  .transform((text) => text.replace(/[\s\p{Cc}\p{Surrogate}]+/gu, ' ').trim());

export const customEditSchema: z.ZodType<CustomEdit> = z.record(
  z.string().max(60),
  z.union(
    [typedText, z.number(), z.boolean(), z.null()],
    'Usa un texto de hasta 2.000 caracteres, un número o sí/no.',
  ),
);

interface Rule {
  expected: string;
  accepts: (value: CustomValue) => boolean;
}

const TEXT: Rule = { expected: 'un texto', accepts: (value) => typeof value === 'string' };
const NUMBER: Rule = {
  expected: 'un número',
  accepts: (value) => typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER,
};
const RULES: Record<CustomKind, Rule> = {
  text: TEXT,
  choice: TEXT,
  number: NUMBER,
  money: NUMBER,
  boolean: { expected: 'sí o no', accepts: (value) => typeof value === 'boolean' },
  date: {
    expected: 'una fecha',
    accepts: (value) => ISO_DAY.test(String(value)) && readDate(String(value), true) !== null,
  },
  link: {
    expected: 'una dirección web',
    accepts: (value) =>
      /^https?:\/\/\S+$/i.test(String(value)) || normaliseWebsite(String(value)).isValid,
  },
};

/** The lead with the typed values. Null or an empty text clears one, and a wrong one is refused. */
export function applyCustomEdit<Lead extends LeadRecord>(
  lead: Lead,
  edit: CustomEdit,
  fields: readonly CustomField[],
  source: string = MANUAL_SOURCE,
): Lead {
  const custom = new Map(Object.entries(lead.custom ?? {}));
  const sources = { ...lead.field_sources };
  for (const [key, typed] of Object.entries(edit)) {
    const field = fields.find((candidate) => candidate.key === key);
    if (field === undefined) {
      throw new HttpError(422, 'invalid_lead', `El campo «${key}» no existe.`);
    }
    const value = typed === '' ? null : typed;
    if (value === (custom.get(key) ?? null)) continue;

    const { expected, accepts } = RULES[field.kind];
    if (value === null) custom.delete(key);
    else if (accepts(value)) custom.set(key, value);
    else throw new HttpError(422, 'invalid_lead', `«${field.label}» debe ser ${expected}.`);
    sources[customFieldKey(key)] = source;
  }
  return { ...lead, custom: Object.fromEntries(custom), field_sources: sources };
}
