import { type FieldDefinition, fieldValue } from '@leadflow/contracts/fields/field';
import { writeCustomValue } from '@leadflow/contracts/fields/write-custom-value';
import type { TemplateValues } from '@leadflow/contracts/workflows/variables';

import type { Lead } from '../leads/store/read-leads';
import type { SenderCompany } from './sender-company';

const countryNames = new Intl.DisplayNames('es', { type: 'region' });

export function countryName(code: string | null): string | null {
  return code && /^[A-Z]{2}$/.test(code) ? (countryNames.of(code) ?? code) : code;
}

function written(lead: Lead, field: FieldDefinition): string | null {
  const value = fieldValue(lead, field);
  if (field.storage === 'custom' && typeof value !== 'object') {
    return writeCustomValue(value, field);
  }
  const text = value?.toString() ?? null;
  return field.kind === 'country' ? countryName(text) : text;
}

export function templateValues(lead: Lead, company: SenderCompany): TemplateValues {
  const ofLead = lead.fields.flatMap((field): [string, string | null][] =>
    field.variable ? [[field.variable, written(lead, field)]] : [],
  );
  return {
    ...Object.fromEntries(ofLead),
    remitente: company.sender_name ?? company.name,
    mi_empresa: company.name,
  };
}
