import {
  identifiesLeads,
  type ColumnField,
  type ColumnMapping,
} from '@leadflow/contracts/lists/column-fields';
import { cleanText } from '../normalise/clean-text';
import { isBareTaxId } from '../normalise/tax-id';
import type { Table } from '../reading/table';
import { fieldsOf, type Column } from './column';
import {
  fieldsByContent,
  isActivity,
  isBareNumber,
  isRegion,
  isRegionSomewhere,
  isTeam,
  plausibleShare,
  share,
} from './column-content';
import { isWoundUp } from './company-status';
import { ABOUT_A_FIELD, HEADER_ALIASES, NOT_AN_ACTIVITY } from './header-aliases';
import { findOwnCompany } from './own-company';
import { isPlaceField, ownerOfPlace } from './place-sets';
import {
  foldHeader,
  headerRank,
  readHeader,
  recordPrefixOf,
  type HeaderMeaning,
} from './read-header';
import {
  settleGivenNames,
  settleListingTitle,
  settleMixedNames,
  settleNames,
} from './settle-names';

const VALUES_PER_COLUMN = 120;
/** `Estado` is also a deal's stage, and `Departamento` a person's. */
const AMBIGUOUS_REGION = /^(?:estado|entidad|departamento|depto|dpto|comunidad)(?: contacto)?$/;
const PLAIN_CONTACT_FIELDS: ColumnMapping = ['email', 'phone', 'tax_id', 'website', 'company_size'];
/** Fields of which a second column adds something: a fallback, or the rest of a name. */
const REPEATABLE: ColumnMapping = [
  ...PLAIN_CONTACT_FIELDS,
  'first_name',
  'last_name',
  'industry',
  'keywords',
  'status',
  'closed_at',
  'unsubscribed',
  'calling_code',
];
/** Empty in most rows, so the first thousand may show none. */
const SPARSE_FIELDS: ColumnMapping = [...PLAIN_CONTACT_FIELDS, 'closed_at', 'unsubscribed'];

function valuesOf(table: Table, column: number): string[] {
  const values = new Set<string>();
  for (const { cells } of table.sample) {
    const value = cleanText(cells[column]);
    if (value !== null && values.add(value).size >= VALUES_PER_COLUMN) break;
  }
  return [...values];
}

function fits({ field, isExact }: HeaderMeaning, { header, values }: Column): boolean {
  // A field that is known only by its label may hold anything.
  if (!(field in HEADER_ALIASES)) return true;
  if (values.length === 0) return isExact ? field !== 'status' : SPARSE_FIELDS.includes(field);
  if (field === 'region' && AMBIGUOUS_REGION.test(foldHeader(header))) {
    if (share(values, isTeam) >= 0.5) return false;
    return share(values, isRegion) >= 0.3 || share(values, isRegionSomewhere) >= 0.6;
  }
  const least = isExact && field !== 'status' ? 0.2 : 0.4;
  return plausibleShare(field, values) >= least;
}

function fieldByHeader(column: Column): ColumnField | null {
  if (column.values.some(isWoundUp) && plausibleShare('status', column.values) >= 0.5) {
    return 'status';
  }
  const meanings = readHeader(column.header);
  const field = meanings.find((meaning) => fits(meaning, column))?.field;
  if (field !== undefined) return field;

  // `Contacto` may hold phones, and `Actividad` codes. A column of bad emails is still the email.
  const [likeliest] = meanings;
  if (likeliest === undefined) return null;
  const alternatives: ColumnField[] =
    likeliest.field === 'full_name' ? ['email', 'phone'] : ['linkedin_url', 'email'];
  if (/^(?:actividad|giro)/.test(foldHeader(column.header))) alternatives.push('activity_code');
  const alternative = alternatives.find((other) => plausibleShare(other, column.values) >= 0.6);
  const isPlain = likeliest.isExact && PLAIN_CONTACT_FIELDS.includes(likeliest.field);
  return alternative ?? (isPlain && column.values.length < 10 ? likeliest.field : null);
}

function recogniseByContent(columns: Column[], hasHeader: boolean): void {
  for (const column of columns) {
    const isExplained = ABOUT_A_FIELD.test(foldHeader(column.header));
    if (column.field !== null || isExplained) continue;
    const taken = fieldsOf(columns);
    if (taken.includes('first_name')) taken.push('full_name');
    if (taken.includes('trade_name')) taken.push('company_name');
    // A supervisor or a parent company repeats down the column; a lead's own name does not.
    const isVaried = column.values.length * 2 >= Math.max(...columns.map((c) => c.values.length));
    const isUnlabelled = !hasHeader || columns.length === 1;
    if (isUnlabelled && !taken.includes('tax_id') && share(column.values, isBareTaxId) > 0.5) {
      column.field = 'tax_id';
      continue;
    }
    column.field =
      fieldsByContent(column.values).find(
        (field) => !taken.includes(field) && (isVaried || !identifiesLeads([field])),
      ) ?? null;
    if (!hasHeader && !taken.includes('phone') && share(column.values, isBareNumber) >= 0.7) {
      column.field ??= 'phone';
    }
  }
}

/** `Categoría` may be a hotel's stars, while `Tipo` says that it is a hotel. */
function settleActivity(columns: Column[]): void {
  const namesTrades = ({ values }: Column): boolean => share(values, isActivity) >= 0.5;
  const stated = columns.filter(({ field }) => field === 'industry');
  if (fieldsOf(columns).includes('activity_code')) return;

  const mostValues = Math.max(...columns.map(({ values }) => values.length));
  const unstated = columns.filter(
    ({ field, header, values }) =>
      (field === null || foldHeader(header) === 'establecimiento') &&
      !NOT_AN_ACTIVITY.test(foldHeader(header)) &&
      (values.length <= mostValues * 0.8 ||
        /^(?:tip|clas|(?:sub)?types?$)/.test(foldHeader(header))),
  );
  const isTrusted = (column: Column): boolean =>
    column.values.length > 0 &&
    (!foldHeader(column.header).startsWith('categor') || namesTrades(column));
  const best = stated.find(isTrusted) ?? unstated.findLast(namesTrades);
  if (best === undefined) return;
  for (const column of stated) {
    if (!isTrusted(column) && column.values.length > 0) column.field = 'keywords';
  }
  best.field = 'industry';
}

/** Lower is better. `Región` is often a sales zone, so known regions count before the header. */
function rankOf({ header, field, values }: Column): number {
  if (field === null) return 0;
  const isDoubtful = field === 'region' && share(values, isRegion) < 0.75;
  return headerRank(header, field) + (values.length === 0 ? 2000 : isDoubtful ? 1000 : 0);
}

function dropWeakerColumns(columns: Column[]): void {
  const ranks = new Map(columns.map((column) => [column, rankOf(column)]));
  const seen = new Set<string>();
  const prefixes: Partial<Record<ColumnField, string>> = {};
  for (const [column] of [...ranks].sort(([, a], [, b]) => a - b)) {
    // A person's city and their company's are both kept.
    const slot = `${column.field} ${isPlaceField(column.field) ? ownerOfPlace(column.header) : ''}`;
    if (seen.has(slot) && !REPEATABLE.includes(column.field)) column.field = null;
    seen.add(slot);
    // The parts of a name are joined, so they must all be one person's.
    if (column.field === 'first_name' || column.field === 'last_name') {
      const prefix = recordPrefixOf(column.header);
      if ((prefixes[column.field] ??= prefix) !== prefix) column.field = null;
    }
  }
}

/** Decides what each column holds, by its header and by its values, never by its position. */
export function mapColumns(table: Table): ColumnMapping {
  const all = table.headers.map((header, position): Column => {
    const column = { position, header, values: valuesOf(table, position), field: null };
    return { ...column, field: fieldByHeader(column) };
  });
  const own = findOwnCompany(table, all);
  if (own !== undefined) own.field = null;
  const columns = all.filter((column) => column !== own);
  settleNames(columns);
  settleGivenNames(columns);
  settleMixedNames(table, columns);
  settleListingTitle(columns);
  recogniseByContent(columns, table.headerLine !== null);
  settleActivity(columns);
  dropWeakerColumns(columns);
  return fieldsOf(all);
}
