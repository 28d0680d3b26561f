import { expect } from 'vitest';

import type { StackTools, TestUser } from '../support/stack/stack-tools';
import { checkDoubles } from './doubles';

const EMPLOYERS = [
  { spellings: ['Nube Paisa S.A.S.', 'NUBE PAISA SAS', 'Nube Paisa'], domain: 'nube.example' },
  { spellings: ['Zolka Ltda.', 'Zolka', 'ZOLKA LTDA'], domain: 'zolka.example' },
];

/** Every row of a person has their name and employer, so the identity rule must always know them. */
export const PEOPLE = ['Eva Quiñones', 'Luz Paz', 'Iván Tello', 'Olga Mora', 'Raúl Soto'].map(
  (name, number) => ({
    name,
    ...EMPLOYERS[number % EMPLOYERS.length]!,
    mailbox: `buzon${number}`,
    mobile: `31${number}4567812`,
  }),
);

export type Lead = Awaited<ReturnType<World['leads']>>[number];

interface Merge {
  id: string;
  kept: string;
  absorbed: string;
}

/** One company, and what its users may rely on after all that they have done. */
export class World {
  readonly uploads: string[] = [];
  /** Those that stand, oldest first. */
  merges: Merge[] = [];
  /** By lead, the person that it was first. */
  readonly people = new Map<string, number>();
  readonly worked = new Set<string>();
  readonly titles = new Map<string, string>();
  /** By organisation. */
  readonly industries = new Map<string, string>();
  /** By text, the lead that it was written on. */
  readonly notes = new Map<string, string>();
  readonly erased = new Set<number>();
  /** The deleted leads, oldest first. */
  trash: string[] = [];
  /** The pairs of leads that may hold one person, each as its two ids in order. */
  readonly doubles = new Set<string>();
  private readonly addresses = new Map<string, Set<string>>();

  constructor(
    readonly stack: StackTools,
    readonly user: TestUser,
  ) {}

  async leads() {
    const { data } = await this.user.client
      .from('leads')
      .select()
      .order('created_at')
      .order('full_name')
      .throwOnError();
    for (const { id, full_name, email } of data) {
      if (email) this.addresses.set(id, new Set([...this.addressesOf(id), email]));
      const person = PEOPLE.findIndex(({ name }) => name === full_name);
      if (!this.people.has(id)) this.people.set(id, person);
    }
    return data;
  }

  /** The lead that holds this one today. */
  holderOf(id: string): string {
    const merge = this.merges.find(({ absorbed }) => absorbed === id);
    return merge ? this.holderOf(merge.kept) : id;
  }

  /** The leads that this one has absorbed, and itself. */
  within(id: string): string[] {
    return [...this.people.keys()].filter((other) => this.holderOf(other) === id);
  }

  peopleIn(id: string): number[] {
    return this.within(id).map((held) => this.people.get(held)!);
  }

  /** Every one that it has shown. */
  addressesOf(id: string): string[] {
    return [...(this.addresses.get(id) ?? [])];
  }

  private isDeleted(id: string): boolean {
    return this.trash.includes(this.holderOf(id));
  }

  async leadOf(person: number): Promise<Lead | undefined> {
    const leads = await this.leads();
    return leads.find(({ id }) => this.peopleIn(id).includes(person));
  }

  async check(mayPart: boolean): Promise<void> {
    const leads = await this.leads();
    const byId = new Map(leads.map((lead) => [lead.id, lead]));

    await checkDoubles(this, leads, mayPart);
    const present = leads.flatMap(({ id }) => this.peopleIn(id));
    expect(
      present.filter((person) => this.erased.has(person)),
      'nobody erased returns',
    ).toEqual([]);
    for (const id of this.worked) {
      expect(byId.has(this.holderOf(id)), 'a worked lead stays').toBe(!this.isDeleted(id));
    }
    for (const [id, title] of this.titles) {
      if (byId.has(id)) expect(byId.get(id)?.title, 'a typed title stays').toBe(title);
    }

    const { data: notes } = await this.user.client.from('lead_notes').select().throwOnError();
    expect(
      Object.fromEntries(notes.map(({ body, lead_id }) => [body, lead_id])),
      'notes stay',
    ).toEqual(
      Object.fromEntries(
        [...this.notes]
          .filter(([, id]) => !this.isDeleted(id))
          .map(([body, id]) => [body, this.holderOf(id)]),
      ),
    );
    await this.checkOrganisations(leads);
    await this.checkErased();
  }

  private async checkOrganisations(leads: Lead[]): Promise<void> {
    const { data } = await this.user.client.from('organisations').select().throwOnError();
    expect(new Set(data.map(({ id }) => id)), 'no organisation is empty').toEqual(
      new Set(leads.map(({ organisation_id }) => organisation_id)),
    );
    expect(data.length, 'no organisation is doubled').toBeLessThanOrEqual(EMPLOYERS.length);

    for (const { id, company_name, industry } of data) {
      if (this.industries.has(id)) {
        expect(industry, 'a typed sector stays').toBe(this.industries.get(id));
      }
      for (const lead of leads.filter(({ organisation_id }) => organisation_id === id)) {
        expect(lead, 'colleagues agree').toMatchObject({ company_name, industry });
      }
    }
  }

  private async checkErased(): Promise<void> {
    if (this.erased.size === 0) return;
    const traces = [...this.erased].flatMap((person) => [
      PEOPLE[person]!.name,
      PEOPLE[person]!.mailbox,
    ]);
    const ofCompany = [
      'public.leads',
      'public.merges',
      'public.lead_events',
      'public.organisations',
      'private.lead_keys',
      'private.deleted_leads',
    ];
    const ofLead = ['private.lead_aliases', 'private.upload_claims', 'private.upload_bases'];
    const rows = [
      ...ofCompany.map(
        (table) =>
          `select '${table} ' || entry::text as row from ${table} as entry where company_id = $1`,
      ),
      ...ofLead.map(
        (table) => `select '${table} ' || entry::text from ${table} as entry
          where lead_id in (select id from public.leads where company_id = $1)`,
      ),
    ];
    const left = await this.stack.sql(
      `select row from (${rows.join(' union all ')}) as stored where row ~ $2`,
      [this.user.companyId, traces.join('|')],
    );
    expect(left, 'nothing is left of whoever was erased').toEqual([]);
  }
}
