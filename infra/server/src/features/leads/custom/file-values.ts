import type { Sql } from '@leadflow/contracts/database/sql';
import {
  customFieldKey,
  type CustomField,
  type CustomValue,
  OVERFLOW_FIELD,
} from '@leadflow/contracts/fields/custom';
import { writeCustomValue } from '@leadflow/contracts/fields/write-custom-value';
import { labelKey, type WantedField } from '@leadflow/prospecting/custom/column-names';
import type { LeadRecord } from '@leadflow/prospecting/record/lead-record';
import { lockLeads } from '../store/screen-leads';
import type { FileColumns } from './column-lookup';
import {
  type CompanyField,
  createFieldFinder,
  insertField,
  readCompanyFields,
  roomLeft,
} from './company-fields';

type FieldFinder = ReturnType<typeof createFieldFinder>;

/** Amounts in two currencies never share a field. */
export function labelAmong(find: FieldFinder, { label, currency }: WantedField): string {
  const held = find(label)?.currency ?? null;
  return held === null || currency === null || held === currency ? label : `${label} ${currency}`;
}

/** Gives each column its field, creating those that are new. Null once there is no room. */
async function resolveFields(
  sql: Sql,
  companyId: string,
  columns: Iterable<WantedField>,
): Promise<Map<WantedField, CompanyField | null>> {
  const fields = await readCompanyFields(sql, companyId);
  let find = createFieldFinder(fields);
  const create = async (field: Omit<CustomField, 'key' | 'options'>): Promise<CompanyField> => {
    const created = await insertField(sql, companyId, { ...field, options: [] });
    fields.push(created);
    find = createFieldFinder(fields);
    return created;
  };

  const resolved = new Map<WantedField, CompanyField | null>();
  for (const column of columns) {
    const label = labelAmong(find, column);
    const fits = roomLeft(fields) > 0 && labelKey(label) !== labelKey(OVERFLOW_FIELD.label);
    const field = find(label) ?? (fits ? await create({ ...column, label }) : null);
    if (field === null && find(OVERFLOW_FIELD.label) === undefined) {
      await create({ label: OVERFLOW_FIELD.label, kind: 'text', currency: null });
    }
    resolved.set(column, field);
  }
  return resolved;
}

/** A number in a field of another kind is kept as its digits. */
function inKind(value: CustomValue, { kind }: CustomField): CustomValue {
  if (typeof value === 'number') {
    return kind === 'number' || kind === 'money' ? value : String(value);
  }
  return typeof value === 'boolean' && kind !== 'boolean'
    ? writeCustomValue(value, { kind })
    : value;
}

function rekey<Lead extends LeadRecord>(
  lead: Lead,
  columns: FileColumns,
  fields: Map<WantedField, CompanyField | null>,
): Lead {
  const custom: Record<string, CustomValue> = {};
  const overflow: string[] = [];
  const sources = Object.entries(lead.field_sources).filter(([key]) => !key.startsWith('custom_'));
  for (const [name, value] of Object.entries(lead.custom ?? {})) {
    const column = columns.of(lead, name);
    const field = fields.get(column);
    const source = lead.field_sources[customFieldKey(name)];
    if (!field || field.key === OVERFLOW_FIELD.key) {
      const isOverflow = labelKey(column.label) === labelKey(OVERFLOW_FIELD.label);
      overflow.push(
        isOverflow ? String(value) : `${column.label}: ${writeCustomValue(value, column)}`,
      );
    } else {
      custom[field.key] ??= inKind(value, field);
      if (source !== undefined) sources.push([customFieldKey(field.key), source]);
    }
  }
  if (overflow.length > 0) custom[OVERFLOW_FIELD.key] = overflow.join('\n');
  return { ...lead, custom, field_sources: Object.fromEntries(sources) };
}

/**
 * A file's record has its custom values by header, and a lead has them by field key. This turns
 * one into the other, and creates each field with its first value. Call it in the transaction that
 * stores the leads.
 */
export async function withCompanyFields<Lead extends LeadRecord>(
  sql: Sql,
  companyId: string,
  leads: readonly Lead[],
  columns: FileColumns,
): Promise<Lead[]> {
  const used = new Set(
    leads.flatMap((lead) => Object.keys(lead.custom ?? {}).map((name) => columns.of(lead, name))),
  );
  if (used.size === 0) return [...leads];
  await lockLeads(sql, companyId);
  const inOrder = new Set([...columns.all.filter((column) => used.has(column)), ...used]);
  const fields = await resolveFields(sql, companyId, inOrder);
  return leads.map((lead) => rekey(lead, columns, fields));
}
