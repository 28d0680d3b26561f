import { cleanText } from '../normalise/clean-text';
import { emailDomain } from '../normalise/email';
import { isFreeMailDomain } from '../normalise/mail-providers';
import type { Table } from '../reading/table';
import { sampledValues, type Column } from './column';
import { isCompany, share } from './column-content';

const MIN_ROWS = 3;

function isConstant(table: Table, column: Column): boolean {
  if (column.values.length !== 1) return false;
  if (sampledValues(table, column).length < Math.max(MIN_ROWS, table.sample.length * 0.9)) {
    return false;
  }
  // A sorted register may open with a thousand branches of one chain.
  for (const { cells } of table.rows()) {
    const value = cleanText(cells[column.position]);
    if (value !== null && value !== column.values[0]) return false;
  }
  return true;
}

function countDomains(emails: string[]): number[] {
  const counts = new Map<string, number>();
  for (const domain of emails.map((email) => emailDomain(email.toLowerCase()))) {
    if (!isFreeMailDomain(domain)) counts.set(domain, (counts.get(domain) ?? 0) + 1);
  }
  return [...counts.values()];
}

/** Whether the rows are one company's staff or branches, by what the other columns hold. */
function isAboutOneCompany(table: Table, others: Column[]): boolean {
  const holding = (...fields: string[]): Column[] =>
    others.filter(({ field, values }) => fields.includes(field ?? '') && values.length > 0);
  const names = holding('company_name', 'trade_name', 'full_name', 'first_name');
  const identifiers = holding('tax_id', 'website');
  if (identifiers.length > 0) return identifiers.every(({ values }) => values.length === 1);

  const emails = holding('email').flatMap(({ values }) => values);
  const domains = countDomains(emails);
  if (Math.max(0, ...domains) > Math.max(1, emails.length / 2)) return true;
  const namesCompanies = names.some(({ values }) => share(values, isCompany) > 0.15);
  if (domains.length > 1 || namesCompanies) return false;
  return names.length === 0 || holding('title').length > 0;
}

/** An ERP writes the name of the company that uses it on every row of its customers. */
export function findOwnCompany(table: Table, columns: Column[]): Column | undefined {
  return columns.find(
    (column) =>
      column.field === 'company_name' &&
      isConstant(table, column) &&
      !isAboutOneCompany(
        table,
        columns.filter((other) => other !== column),
      ),
  );
}
