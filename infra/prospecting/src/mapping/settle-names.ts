import type { ColumnField, ColumnMapping } from '@leadflow/contracts/lists/column-fields';
import { cleanText } from '../normalise/clean-text';
import type { Table } from '../reading/table';
import { fieldsOf, type Column } from './column';
import { isCompany, isJobTitle, isPersonName, share } from './column-content';
import { MIDDLE_NAME } from './header-aliases';
import { foldHeader, isBareName, readHeader } from './read-header';

/** Whose name a column called `Nombre` holds. */
function ownerOfName({ header, values }: Column, others: ColumnMapping): ColumnField | null {
  const has = (...fields: ColumnField[]): boolean => fields.some((field) => others.includes(field));
  const people = share(values, isPersonName);
  const companies = share(values, isCompany);
  const hasCompany = has('company_name');
  if (has('last_name') && /^nom(?:bre)? [12]$/.test(foldHeader(header))) return 'first_name';
  if (foldHeader(header).includes(' ')) {
    if (people >= 0.4) return has('full_name', 'first_name') ? null : 'full_name';
    return hasCompany ? null : 'company_name';
  }
  if (has('last_name')) {
    // Beside a column of given names, it is the whole name.
    return has('first_name') ? (companies > people ? 'trade_name' : 'full_name') : 'first_name';
  }
  if (has('full_name') || companies > Math.max(people, 0.15)) {
    return hasCompany ? 'trade_name' : 'company_name';
  }
  // Registers list sole traders under their own names, and shops are often named after people.
  const isRegister = has('tax_id', 'activity_code', 'address') && !hasCompany;
  if (people >= (isRegister ? 0.7 : 0.3) || has('title')) return 'full_name';
  if (hasCompany) return has('activity_code') ? 'trade_name' : 'full_name';
  const isTooShortToTell = values.length < 5 && values.every((value) => value.includes(' '));
  return isTooShortToTell && !isRegister && !has('industry', 'website', 'company_size')
    ? 'full_name'
    : 'company_name';
}

export function settleNames(columns: Column[]): void {
  const names = columns.filter(
    ({ header, field }) =>
      isBareName(header) &&
      (field === 'first_name' || readHeader(header).every(({ rank }) => rank > 100)) &&
      field !== null &&
      !/pila$/i.test(header),
  );
  for (const column of names) column.field = null;
  for (const column of names.toSorted((a, b) => a.header.length - b.header.length)) {
    const others = columns.filter(({ header }) => !MIDDLE_NAME.test(foldHeader(header)));
    column.field = ownerOfName(column, fieldsOf(others));
  }
  for (const column of columns) {
    const mayBePerson = /^(?:cliente|titular)$/.test(foldHeader(column.header));
    if (mayBePerson && share(column.values, isPersonName) >= 0.6) column.field = 'full_name';
  }
}

/** `Nombre del contacto` holds only given names when the surnames beside it are not in it. */
export function settleGivenNames(columns: Column[]): void {
  const [name, surname] = (['full_name', 'last_name'] as const).map((wanted) =>
    columns.find(({ field }) => field === wanted),
  );
  if (!name || !surname || fieldsOf(columns).includes('first_name')) return;
  const isWhole = (value: string): boolean => surname.values.some((part) => value.includes(part));
  const isItsPair =
    foldHeader(name.header).replace(/^nombres?/, '') ===
    foldHeader(surname.header).replace(/^apellidos?/, '');
  if (isItsPair && share(name.values, isWhole) < 0.5) name.field = 'first_name';
}

/** Lists taken from a map or a web directory call the business's name its `title`. */
export function settleListingTitle(columns: Column[]): void {
  const title = columns.find(({ header }) => /^(?:title|titulo)$/.test(foldHeader(header)));
  const hasName = fieldsOf(columns).some((field) => field?.endsWith('_name'));
  if (title?.field === 'title' && !hasName && share(title.values, isJobTitle) < 0.3) {
    title.field = 'company_name';
  }
}

/** An ERP keeps companies and people under one `Nombre`, and only the people have a surname. */
export function settleMixedNames(table: Table, columns: Column[]): void {
  const name = columns.find(({ field, header }) => field === 'first_name' && isBareName(header));
  const surname = columns.find(({ field }) => field === 'last_name');
  if (name === undefined || surname === undefined) return;

  const alone = table.sample.flatMap(({ cells }) =>
    cleanText(cells[surname.position]) === null ? (cleanText(cells[name.position]) ?? []) : [],
  );
  if (share(alone, isCompany) > Math.max(share(alone, isPersonName), 0.15)) {
    name.field = 'trade_name';
  }
}
