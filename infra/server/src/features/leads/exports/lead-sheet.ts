import type { Database } from '@leadflow/contracts/database/sql';
import type { Unparsed } from '@leadflow/contracts/database/unparsed';
import { catalogueWith } from '@leadflow/contracts/fields/with-custom';
import type { ExportRequest } from '@leadflow/contracts/leads/exports';
import type { LeadFilter } from '@leadflow/contracts/leads/filter';
import { type ExportableLead, leadColumns } from '@leadflow/prospecting/export/lead-columns';
import type { Cell, Sheet } from '@leadflow/prospecting/export/sheet';
import { createStepper } from '../../../platform/queue/steps';
import { readCompanyFields } from '../custom/company-fields';
import { leadIdPages } from '../lead-id-pages';
import { leadJsonSchema } from '../store/stored-record';
import { companyDays } from './company-days';

type ExportedLead = Unparsed<ExportableLead, 'reasons' | 'custom'> & {
  id: string;
  created_at: string;
  cursor: unknown;
  has_opted_out: boolean;
};

interface Page {
  rows: Cell[][];
  /** Null after the last page. */
  cursor: unknown;
}

const PAGE_SIZES = { minSize: 100, maxSize: 1000 };
const ID_PAGE_SIZES = { minSize: 1000, maxSize: 10_000 };

/** The suppression list stays behind, so whoever takes the file must be told. */
function flagsOf({ flags, has_opted_out }: ExportedLead): ExportedLead['flags'] {
  return has_opted_out && !flags.includes('unsubscribed') ? [...flags, 'unsubscribed'] : flags;
}

/** The first page is read at once, so that a bad filter is an error and not a broken file. */
export async function leadSheet(
  database: Database,
  companyId: string,
  { filter, sort = { key: 'quality_score', descending: true } }: ExportRequest,
): Promise<Sheet> {
  const { headers, cells } = leadColumns(
    catalogueWith(await readCompanyFields(database, companyId)),
  );
  const dayOf = await companyDays(database, companyId);
  const readLeads = (wanted: LeadFilter, after: unknown, size: number): Promise<ExportedLead[]> =>
    database.query<ExportedLead>(
      `select (lead).*, cursor,
         (
           select coalesce(nullif(full_name, ''), email) from public.users
           where id = (lead).owner_id and company_id = $1
         ) as owner_name,
         array(
           select body from public.lead_notes where lead_id = (lead).id order by created_at
         ) as notes,
         private.is_lead_suppressed(lead) and exists (
           select from public.suppressions
           where reason <> 'bounced' and key_hashes && (
             private.suppression_probe(
               $1, (lead).email, (lead).phone, (lead).full_name, (lead).company_name, (lead).domain
             ) || private.hash_keys(
               $1, private.suppressible_keys(private.held_keys(lead) || ('id:' || (lead).id))
             )
           )
         ) as has_opted_out
       from private.lead_page($1, $2::jsonb, $3, $4, $5::jsonb, $6)`,
      [companyId, wanted, sort.key, sort.descending, after, size],
    );

  const toCells = (stored: ExportedLead): Cell[] => {
    const lead = {
      ...stored,
      ...leadJsonSchema.parse(stored),
      flags: flagsOf(stored),
      created_at: dayOf(stored.created_at),
    };
    return cells(lead);
  };
  // An edit can move a lead that has been written to a page that is still to come.
  const written = new Set<string>();
  const stepper = createStepper(database, PAGE_SIZES);
  const readPage = (wanted: LeadFilter, after: unknown): Promise<Page> =>
    stepper.run(async (size) => {
      const leads = await readLeads(wanted, after, size);
      const unwritten = leads.filter(({ id }) => !written.has(id));
      for (const { id } of unwritten) written.add(id);
      return { rows: unwritten.map(toCells), cursor: leads[size - 1]?.cursor ?? null };
    });

  /** The leads that an edit moved to a page that had been written already. */
  async function* overtakers(): AsyncGenerator<Cell[][]> {
    for await (const ids of leadIdPages(database, { companyId, filter }, ID_PAGE_SIZES)) {
      const missed = ids.filter((id) => !written.has(id));
      while (missed.length > 0) {
        yield (await readPage({ ids: missed.splice(0, stepper.size) }, null)).rows;
      }
    }
  }

  async function* pages(first: Page): AsyncGenerator<Cell[][]> {
    yield first.rows;
    // A single page was read at a single moment.
    if (first.cursor === null) return;
    let page = first;
    while (page.cursor !== null) {
      page = await readPage(filter, page.cursor);
      yield page.rows;
    }
    yield* overtakers();
  }

  return { headers, batches: pages(await readPage(filter, null)) };
}
