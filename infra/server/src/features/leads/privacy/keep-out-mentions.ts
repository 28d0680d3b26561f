import { hash } from 'node:crypto';
import { SAME_PLAN, type Sql } from '@leadflow/contracts/database/sql';
import { emailFlags } from '@leadflow/prospecting/normalise/email';
import { aliasesOf, type KnownRecord } from '../store/lead-identity';
import { findSuppressed } from './find-suppressed';
import { contactsIn, isMark, withoutContacts } from './mentions';

export interface MentionOptions<Item> {
  /** Whom an item is about. */
  recordOf?: (item: Item) => KnownRecord;
  /** Leaves a suppressed record as it is, for the caller to recognise and turn away. */
  isScreenedLater?: boolean;
}

/** Their digits can spell a number by chance, and a mark would make two strangers one. */
const IDS = new Set(['external_id', 'record_id', 'tax_id', 'identity_keys', 'sort_key']);

function collectContacts(value: unknown, contacts: Set<string>): Set<string> {
  if (typeof value === 'string' || typeof value === 'number') {
    for (const contact of contactsIn(String(value))) contacts.add(contact);
  } else if (typeof value === 'object' && value !== null) {
    for (const [name, item] of Object.entries(value)) {
      if (!IDS.has(name)) collectContacts(item, contacts);
    }
  }
  return contacts;
}

/** A tag or a custom value that is only the contact goes, or its mark would become an option. */
function rewrite(value: unknown, erased: ReadonlySet<string>, name = ''): unknown {
  if (IDS.has(name)) return value;
  if (typeof value === 'string') return withoutContacts(value, erased);
  if (typeof value !== 'object' || value === null) return value;

  const isKept = (item: unknown): boolean =>
    (name !== 'tags' && name !== 'custom') || !(isMark(item) || erased.has(String(item)));
  if (Array.isArray(value)) return value.map((item) => rewrite(item, erased)).filter(isKept);
  return Object.fromEntries(
    Object.entries(value)
      .map(([key, item]) => [key, rewrite(item, erased, key)])
      .filter(([, item]) => isKept(item)),
  );
}

export async function hasErasures(sql: Sql, companyId: string | null): Promise<boolean> {
  const entries = await sql.query(
    `select from public.suppressions where company_id = $1 and reason = 'erased' limit 1`,
    [companyId],
  );
  return entries.length > 0;
}

/** Those that belong to erased people. Only their hashes reach the database. */
async function findErased(
  sql: Sql,
  companyId: string,
  contacts: Set<string>,
): Promise<Set<string>> {
  if (contacts.size === 0) return contacts;
  const byHash = new Map<string, string>();
  for (const contact of contacts) {
    const key = `${contact.includes('@') ? 'email' : 'number'}:${contact}`;
    byHash.set(hash('sha256', companyId + key), contact);
  }
  const listed = await sql.query<{ key_hash: string; kind: string }>(
    `${SAME_PLAN} select key_hash, kind
     from private.find_erased_hashes($1, private.text_array($2::jsonb))`,
    [companyId, [...byHash.keys()]],
  );
  return new Set(
    listed.flatMap(({ key_hash, kind }) => {
      const contact = byHash.get(key_hash) ?? '';
      // The `info@` that an erased lead used is its company's.
      const isShared = contact.includes('@') && emailFlags(contact).includes('role_email');
      return isShared && kind === 'lead' ? [] : contact;
    }),
  );
}

/** A record's own phone mentions nobody, and its own address is for the suppression list to judge. */
function contactsOfOthers(item: unknown, record: KnownRecord | undefined): string[] {
  const versions = record ? [record, ...aliasesOf(record)] : [];
  const phones = versions.flatMap(({ phone }) => phone?.replace(/\D/g, '') ?? []);
  return [...collectContacts(item, new Set())].filter(
    (contact) => contact !== record?.email && !phones.some((digits) => digits.endsWith(contact)),
  );
}

/** `keepOutMentions`, for a caller that knows that the company has erased somebody. */
export async function withoutMentions<Item>(
  sql: Sql,
  companyId: string,
  items: Item[],
  { recordOf, isScreenedLater = false }: MentionOptions<Item> = {},
): Promise<Item[]> {
  if (items.length === 0) return items;
  const contacts = items.map((item) => contactsOfOthers(item, recordOf?.(item)));
  const erased = await findErased(sql, companyId, new Set(contacts.flat()));
  if (erased.size === 0) return items;

  const mentioning = items.flatMap((item, position) => {
    const record = recordOf?.(item);
    const mentions = contacts[position]?.filter((contact) => erased.has(contact));
    return mentions?.length ? { item, record, mentions: new Set(mentions) } : [];
  });
  const records = isScreenedLater ? mentioning.flatMap(({ record }) => record ?? []) : [];
  const positions = await findSuppressed(sql, companyId, records);
  const suppressed = new Set(records.filter((_, position) => positions.has(position)));

  const rewritten = new Map<Item, Item>();
  for (const { item, record, mentions } of mentioning) {
    if (!record || !suppressed.has(record)) rewritten.set(item, rewrite(item, mentions) as Item);
  }
  return items.map((item) => rewritten.get(item) ?? item);
}

/**
 * What a file or a source brings, without the addresses and phones of the people whom the company
 * has erased. An item with none is returned as it is. Call it under `lockLeads`.
 */
export async function keepOutMentions<Item>(
  sql: Sql,
  companyId: string,
  items: Item[],
  options?: MentionOptions<Item>,
): Promise<Item[]> {
  const isNeeded = items.length > 0 && (await hasErasures(sql, companyId));
  return isNeeded ? withoutMentions(sql, companyId, items, options) : items;
}
