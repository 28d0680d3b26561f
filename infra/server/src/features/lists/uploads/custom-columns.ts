import type { Sql } from '@leadflow/contracts/database/sql';
import { amountInWords, writeCustomValue } from '@leadflow/contracts/fields/write-custom-value';
import type { CustomColumn, CustomColumnPreview } from '@leadflow/contracts/lists/custom-columns';
import type { UploadChoices, UploadPreview } from '@leadflow/contracts/lists/uploads';
import { type WantedField, wantedFields } from '@leadflow/prospecting/custom/column-names';
import { fieldsOfPlan } from '@leadflow/prospecting/custom/read-custom';
import { cellText, createValueReader } from '@leadflow/prospecting/custom/read-value';
import { HttpError } from '../../../platform/http/http-error';
import {
  type CompanyField,
  createFieldFinder,
  readCompanyFields,
  roomLeft,
} from '../../leads/custom/company-fields';
import { labelAmong } from '../../leads/custom/file-values';
import type { Inspection } from './reader-messages';
import type { UploadRow } from './upload-row';

type Reading = Pick<Inspection, 'mapping' | 'country' | 'custom'>;

const MAX_EXAMPLE_LENGTH = 80;

async function fieldsOf(sql: Sql, companyId: string | null): Promise<CompanyField[]> {
  return companyId === null ? [] : readCompanyFields(sql, companyId);
}

/** The company's field that each kept column fills, by the column's name. */
function existingFields(reading: Reading, fields: CompanyField[]): Map<string, CompanyField> {
  const find = createFieldFinder(fields);
  return new Map(
    fieldsOfPlan(reading).flatMap((column) => {
      const field = find(labelAmong(find, column));
      return field === undefined ? [] : [[column.name, field] as const];
    }),
  );
}

/** The columns with the user's corrections. One that fills an existing field is read as its kind. */
export async function correctedColumns(
  sql: Sql,
  companyId: string | null,
  before: Reading,
  { mapping = before.mapping, country = before.country, custom: choices }: UploadChoices,
): Promise<CustomColumn[]> {
  if (choices !== undefined && choices.length !== before.custom.length) {
    throw new HttpError(400, 'invalid_mapping', `El archivo tiene ${mapping.length} columnas.`);
  }
  const custom = before.custom.map((column, position): CustomColumn => {
    const choice = choices?.[position];
    // Taking a column's field away, and saying no more, has always meant leaving it out.
    const isLeftOut = before.mapping[position] !== null && mapping[position] === null;
    if (choice === undefined) return isLeftOut ? { ...column, isKept: false } : column;
    return {
      ...column,
      ...choice,
      isScaleStated: column.isScaleStated && choice.scale === column.scale,
    };
  });
  const existing = existingFields({ mapping, country, custom }, await fieldsOf(sql, companyId));
  return custom.map((column) => {
    const { kind = column.kind } = existing.get(column.name) ?? {};
    // Money's scale must apply whatever the field's kind.
    return column.kind === 'money' ? column : { ...column, kind };
  });
}

/** For money, the middle one of the first rows' amounts. */
function exampleOf(
  draft: UploadRow,
  column: CustomColumn,
  field: WantedField,
  position: number,
): string | null {
  const read = createValueReader(column, draft.country);
  const values = draft.sample
    .flatMap(({ cells }) => cellText(cells[position], column.kind) ?? [])
    .map((text) => read(text) ?? text);
  const amounts = values.filter(
    (value): value is number => typeof value === 'number' && value !== 0,
  );
  const typical = amounts.sort((a, b) => a - b)[Math.floor(amounts.length / 2)];
  if (column.kind === 'money' && typical !== undefined) {
    return amountInWords(typical, field.currency);
  }
  return values[0] === undefined
    ? null
    : writeCustomValue(values[0], field).slice(0, MAX_EXAMPLE_LENGTH);
}

export async function previewColumns(
  sql: Sql,
  draft: UploadRow,
): Promise<Pick<UploadPreview, 'custom' | 'columns_past_limit'>> {
  if (draft.purpose === 'exclusion') return { custom: [], columns_past_limit: 0 };
  const fields = await fieldsOf(sql, draft.company_id);
  const existing = existingFields(draft, fields);
  const wanted = wantedFields(draft.custom, draft.country);
  const custom = draft.custom.map((column, position): CustomColumnPreview => {
    const field = existing.get(column.name);
    const asked = wanted[position] ?? { ...column, label: column.name, currency: null };
    const currency = field?.currency ?? asked.currency;
    return {
      ...column,
      existingField: field?.label ?? null,
      currencyCode: currency,
      example: exampleOf(draft, column, { ...asked, currency }, position),
    };
  });
  const newCount = fieldsOfPlan(draft).length - existing.size;
  return { custom, columns_past_limit: Math.max(0, newCount - roomLeft(fields)) };
}
