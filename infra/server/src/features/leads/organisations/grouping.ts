import { isTypedSource } from '@leadflow/contracts/leads/typed-source';
import { SHARED_FIELDS, type SharedField } from '@leadflow/contracts/leads/organisations';
import { narrowKeysAmong } from '@leadflow/prospecting/identity/crowds';
import type { Identity } from '@leadflow/prospecting/identity/key-index';
import {
  afterArrival,
  afterChange,
  offerOf,
  RANK,
} from '@leadflow/prospecting/organisations/offers';
import {
  joinIdentities,
  organisationIdentity,
  OrganisationIndex,
} from '@leadflow/prospecting/organisations/organisation-index';
import { v7 as timeOrderedId } from 'uuid';
import { pairsOf, type Pair } from '../review/pairs';
import type { Member } from './member-rows';
import { crowdedAmong, type Organisation } from './organisation-rows';

const MAX_NARROW_KEYS = 24;

/** A lead on its way to being written, with the values that are its own. */
export interface Entrant<Lead extends Member = Member> {
  lead: Lead;
  organisationId: string | null;
  isSample: boolean;
  isFound: boolean;
  /** What it said before, for each fact that this write changes. */
  changed: Partial<Record<SharedField, string | null>>;
  /** Its keys have changed, so it may belong elsewhere. */
  mayMove: boolean;
  /** It must not stay, whatever keys it still shares with its colleagues. */
  isLeaving?: boolean;
}

/** Null for a lead that stays where it is. Clearing its company's name takes a lead out. */
export function identityToPlace(entrant: Entrant): Identity | null {
  const { lead, organisationId, isSample, mayMove } = entrant;
  if (organisationId !== null && !mayMove) return null;
  const hasLeft = lead.company_name === null && isTypedSource(lead.field_sources.company_name);
  return hasLeft ? { keys: [], facts: {} } : organisationIdentity(lead, isSample);
}

/** Places a batch of leads among the organisations that they may belong to, in memory. */
export class Grouping {
  readonly organisations: Map<string, Organisation>;
  readonly pairs: Pair[] = [];
  private readonly index: OrganisationIndex<Organisation>;

  constructor(known: readonly Organisation[]) {
    this.organisations = new Map(known.map((organisation) => [organisation.id, organisation]));
    this.index = new OrganisationIndex(known);
  }

  place(entrant: Entrant, identity: Identity | null): Organisation | undefined {
    const current = this.organisations.get(entrant.organisationId ?? '');
    if (identity === null) {
      if (current) this.hear(current, entrant, (field) => current.offers[field]?.length === 0);
      return current;
    }
    if (identity.keys.length === 0) return undefined;

    const matches = this.index.match(identity);
    const left = entrant.isLeaving ? current : undefined;
    const same = matches.filter((match) => match.verdict === 'same' && match.organisation !== left);
    const found = (same.find((match) => match.organisation === current) ?? same[0])?.organisation;
    const organisation = found ?? this.create(entrant.isSample);

    // Someone who changes employer does not bring the last one's website or sector along.
    const hasChangedEmployer =
      current && found && found !== current && 'company_name' in entrant.changed;
    this.hear(organisation, entrant, () => !hasChangedEmployer);
    if (hasChangedEmployer) return organisation;

    organisation.identity = joinIdentities(organisation.identity, identity);
    this.index.add(organisation);
    const others = matches.map(({ organisation: { id }, evidence }) => ({ id, evidence }));
    if (!entrant.isSample) this.pairs.push(...pairsOf(organisation.id, others));
    return organisation;
  }

  /** Gives narrow keys to the organisations that hold a crowded key. */
  markCrowds(): void {
    const organisations = [...this.organisations.values()];
    const crowded = crowdedAmong(organisations);
    if (crowded.size === 0) return;
    for (const organisation of organisations) {
      const narrow = [...narrowKeysAmong([organisation.identity], crowded).keys()];
      if (narrow.length === 0) continue;
      // A chain has many marks, and must keep room for keys of its own.
      const keys = narrow.slice(0, MAX_NARROW_KEYS).map((key) => ({ key, scope: null }));
      organisation.identity = joinIdentities(organisation.identity, { keys, facts: {} });
    }
  }

  private create(isSample: boolean): Organisation {
    const identity = { keys: [], facts: {} };
    const organisation = { id: timeOrderedId(), is_sample: isSample, identity, offers: {} };
    this.organisations.set(organisation.id, organisation);
    return organisation;
  }

  /** Takes the lead's changes, and its other values where `mayBring` allows. */
  private hear(
    { id, offers }: Organisation,
    { lead, organisationId, changed, isFound }: Entrant,
    mayBring: (field: SharedField) => boolean,
  ): void {
    for (const field of SHARED_FIELDS) {
      const replaced = changed[field];
      const isChanged = replaced !== undefined;
      let heard = offers[field];
      // The name by which a lead finds another organisation does not rename it.
      if (isChanged && (organisationId === id || field !== 'company_name')) {
        heard = afterChange(heard, { ...offerOf(lead, field, RANK.imported), replaced }, field);
      }
      const isNewcomer = organisationId === null && !isChanged;
      if (heard?.length ? isNewcomer : isChanged || mayBring(field)) {
        const rank = isFound ? RANK.found : RANK.imported;
        heard = afterArrival(heard, offerOf(lead, field, rank), field);
      }
      if (heard) offers[field] = heard;
    }
  }
}
