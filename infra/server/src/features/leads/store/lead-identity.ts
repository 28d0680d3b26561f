import { createHash } from 'node:crypto';
import { hashFacts } from '@leadflow/prospecting/identity/facts';
import type { Identifiable } from '@leadflow/prospecting/identity/identifiable';
import { evidenceOf } from '@leadflow/prospecting/identity/identity-keys';
import { identityOfRecords, type Identity } from '@leadflow/prospecting/identity/key-index';
import { phoneSpellings, withOtherMailboxes } from '@leadflow/prospecting/identity/other-spellings';
import type { LeadRecord } from '@leadflow/prospecting/record/lead-record';

/** A record, with the others by which its sources know the same lead. */
export interface KnownRecord extends Identifiable, Pick<LeadRecord, 'custom'> {
  /** The record before a provider enriched it. Its source will offer it like that again. */
  formerly?: Identifiable;
  /** The other rows that were merged into it. */
  aliases?: readonly Identifiable[];
}

export function aliasesOf(record: KnownRecord): Identifiable[] {
  const { formerly, aliases = [] } = record;
  return [...(formerly ? [formerly] : []), ...aliases, ...withOtherMailboxes(record)];
}

/** A sample lead has keys of its own, so that it never merges with a real one. */
export function identityOf(record: KnownRecord, isSample: boolean): Identity {
  const { keys, facts } = identityOfRecords([record, ...aliasesOf(record)].flatMap(phoneSpellings));
  const prefix = isSample ? 'sample/' : '';
  const distinct = new Map(keys.map(({ key, scope }) => [`${key} ${scope}`, { key, scope }]));
  return {
    keys: [...distinct.values()].map(({ key, scope }) => ({ key: prefix + key, scope })),
    facts,
  };
}

/** Finds only the leads that hold one of its addresses. */
export function byMailboxOnly({ keys, facts }: Identity): Identity {
  return { keys: keys.filter(({ key }) => evidenceOf(key) === 'e'), facts };
}

/** Salted with the company, so that two companies' purchases cannot be compared. */
export function hashIdentity({ keys, facts }: Identity, companyId: string): Identity {
  const hash = (text: string): string =>
    createHash('sha256').update(companyId).update(text).digest('base64url').slice(0, 24);
  return {
    keys: keys.map(({ key, scope }) => ({
      key: hash(key),
      scope: scope && hash(scope),
      evidence: evidenceOf(key),
    })),
    facts: hashFacts(facts, hash),
  };
}
