import type { Sql } from '@leadflow/contracts/database/sql';
import type { MergeRequest } from '@leadflow/contracts/leads/duplicates';
import { mergeChoices, mergeValue, takenColumns } from '@leadflow/contracts/leads/merge-choices';
import { MAX_TAGS } from '@leadflow/contracts/leads/work';
import { nameOfRow } from '@leadflow/prospecting/identity/explain-merges';
import {
  typedNames,
  valueNames,
  withValuesOf,
} from '@leadflow/prospecting/own-leads/record-values';
import { settleSoon } from '../organisations/member-rows';
import { lockOrganisations } from '../organisations/organisation-rows';
import { refreshLeadKeys } from '../store/lead-keys';
import { sharePayment } from '../store/unpaid-leads';
import { requirePair, type MergeOutcome } from './merge-rows';
import { describeChange, lockOrganisationOf, moveLead, shareChosenFacts } from './merged-facts';
import {
  lockOwnValues,
  lockShownLeads,
  recordMergeEvent,
  workSchema,
  writeKeptLead,
  type ShownLead,
  type Work,
} from './merged-lead';

const NOTED_WHEN_DISCARDED = ['full_name', 'title', 'email', 'phone', 'linkedin_url'];

function mergeWork(kept: ShownLead, absorbed: ShownLead, taken: readonly string[]): Work {
  const given = Object.entries(absorbed).filter(([column]) => taken.includes(column));
  return workSchema.parse({
    ...kept,
    ...Object.fromEntries(given),
    stage_changed_at: (taken.includes('stage') ? absorbed : kept).stage_changed_at,
    tags: [...new Set([...kept.tags, ...absorbed.tags])].slice(0, MAX_TAGS),
    record_id: kept.record_id ?? absorbed.record_id,
  });
}

/** A second address or number is worth having at hand. */
function describeMerge(kept: ShownLead, absorbed: ShownLead, taken: readonly string[]): string {
  const discarded = mergeChoices(kept, absorbed)
    .filter(({ key, proposal }) => proposal !== null && NOTED_WHEN_DISCARDED.includes(key))
    .map(({ key }) => String(mergeValue(taken.includes(key) ? kept : absorbed, key)));
  const rest = discarded.length > 0 ? `. También constaba: ${discarded.join(', ')}` : '';
  return `Fusionado con un duplicado${rest}`;
}

/** Whoever asked not to be contacted has asked it for both. An address that bounced has not. */
async function inheritSuppression(sql: Sql, absorbedId: string, keptId: string): Promise<void> {
  await sql.query(
    `select private.suppress_lead(kept, 'manual')
     from public.leads as kept, public.leads as absorbed
     where kept.id = $1 and absorbed.id = $2 and exists (
       select from public.suppressions
       where reason <> 'bounced' and key_hashes && private.suppression_probe(
         absorbed.company_id, absorbed.email, absorbed.phone, absorbed.full_name,
         absorbed.company_name, absorbed.domain
       ) and not key_hashes && private.hash_keys(
         absorbed.company_id, private.suppressible_keys(private.held_keys(absorbed))
       )
     )`,
    [keptId, absorbedId],
  );
}

/** In a restoration nobody is choosing: what was typed or cleared wins, and files keep their say. */
export async function mergeLeads(
  sql: Sql,
  companyId: string,
  request: MergeRequest & { id: string },
  { isRestoration = false } = {},
): Promise<MergeOutcome> {
  const found = await lockShownLeads(sql, companyId, [request.kept_id, request.absorbed_id]);
  const [kept, absorbed] = requirePair(found, request);
  const columns = takenColumns(kept, absorbed, request.sides);
  if (isRestoration) {
    columns.push(...typedNames(absorbed).filter((name) => !typedNames(kept).includes(name)));
  }
  const own = await lockOwnValues(sql, kept.id);
  const organisationIds = [kept, absorbed].flatMap((side) => side.organisation_id ?? []);
  const organisations = await lockOrganisations(sql, companyId, organisationIds);
  // Choosing the other's company is going to it, and renames nobody.
  if (columns.includes('company_name') && absorbed.organisation_id !== null) {
    await moveLead(sql, kept.id, absorbed.organisation_id);
  }

  const names = valueNames(kept, absorbed).filter(
    (name) => columns.includes(name) || (name === 'keywords' && kept.keywords === null),
  );
  const merged = withValuesOf(own, absorbed, names);
  merged.domain ??= own.domain;
  if (absorbed.flags.includes('unsubscribed') && !merged.flags.includes('unsubscribed')) {
    merged.flags = [...merged.flags, 'unsubscribed'];
  }
  const work = mergeWork(kept, absorbed, columns);

  await inheritSuppression(sql, absorbed.id, kept.id);
  const forgivenIds = await sharePayment(sql, [kept.id, absorbed.id]);
  const [absorption] = await sql.query<{ taken: unknown }>(
    `select private.absorb_lead(kept, absorbed) as taken
     from public.leads as kept, public.leads as absorbed where kept.id = $1 and absorbed.id = $2`,
    [kept.id, absorbed.id],
  );
  await writeKeptLead(sql, companyId, merged, work);
  const after = await lockOrganisationOf(sql, companyId, kept.id);
  const before = organisations.find(({ id }) => id === after?.id);
  if (before && after) {
    await shareChosenFacts(sql, companyId, after, withValuesOf(kept, absorbed, names));
  }
  await refreshLeadKeys(sql, { ...merged, company_id: companyId, is_sample: kept.is_sample });
  await settleSoon(sql, [kept.id]);

  // A person has chosen between these, so neither of the files that gave them decides again.
  const chosen = mergeChoices(kept, absorbed)
    .flatMap((item) => (item.proposal ? item.columns : []))
    .filter((column) => !isRestoration || columns.includes(column));
  await sql.query(
    `insert into private.upload_bases as base (lead_id, record, typed)
     values ($1, $2::jsonb, private.text_array($3::jsonb))
     on conflict (lead_id) do update set typed = array(select distinct unnest(base.typed || excluded.typed))`,
    [kept.id, merged, chosen],
  );
  const summary = describeMerge(kept, absorbed, columns);
  await recordMergeEvent(sql, { id: request.id, leadId: kept.id, summary });

  return {
    names: [nameOfRow(merged), nameOfRow(absorbed)],
    snapshot: {
      before: { record: own, work: workSchema.parse(kept) },
      after: { record: merged, work },
      formerOrganisationId: kept.organisation_id,
      organisation: before && after && describeChange(before, after),
      forgivenIds,
      taken: absorption?.taken,
    },
  };
}
