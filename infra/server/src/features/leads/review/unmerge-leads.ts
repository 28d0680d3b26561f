import { randomUUID } from 'node:crypto';
import type { Sql } from '@leadflow/contracts/database/sql';
import { compareLeads } from '@leadflow/prospecting/identity/compare-records';
import {
  differingNames,
  valueOf,
  withoutValues,
  withValuesOf,
} from '@leadflow/prospecting/own-leads/record-values';
import type { LeadRecord } from '@leadflow/prospecting/record/lead-record';
import type { z } from 'zod';
import { clearDeletedFields } from '../custom/delete-field';
import { lockMembers, settleSoon } from '../organisations/member-rows';
import { resettle } from '../organisations/settle-queue';
import { tellColleagues } from '../organisations/settle';
import { refreshLeadKeys } from '../store/lead-keys';
import { storedRecordSchema } from '../store/stored-record';
import { markUnpaid } from '../store/unpaid-leads';
import type { Merge } from './merge-rows';
import { moveLead, takeBackFacts } from './merged-facts';
import {
  leadSnapshotSchema,
  lockOwnValues,
  lockShownLeads,
  recordMergeEvent,
  workSchema,
  writeKeptLead,
  type Work,
} from './merged-lead';

type Snapshot = z.infer<typeof leadSnapshotSchema>;

function restoreWork(current: Work, { before, after }: Snapshot): Work {
  const columns = workSchema.keyof().options;
  const untouched = columns.filter((column) => current[column] === after.work[column]);
  const added = after.work.tags.filter((tag) => !before.work.tags.includes(tag));
  return {
    ...current,
    ...Object.fromEntries(untouched.map((column) => [column, before.work[column]])),
    tags: current.tags.filter((tag) => !added.includes(tag)),
  };
}

const PERSONAL_FIELDS = ['full_name', 'email', 'phone', 'linkedin_url'] as const;

/** A file that listed both while they were one has a single claim, with something of each. */
function withoutOthers(claim: LeadRecord, own: LeadRecord, other: LeadRecord): LeadRecord {
  const foreign = PERSONAL_FIELDS.filter(
    (field) =>
      other[field] !== null && claim[field] === other[field] && own[field] !== other[field],
  );
  const names = foreign.includes('full_name') ? { first_name: null, last_name: null } : {};
  return { ...withoutValues(claim, foreign), ...names };
}

/** A file that listed the absorbed lead while the two were one was speaking of that lead. */
async function returnClaims(sql: Sql, merge: Merge, { before, taken }: Snapshot): Promise<void> {
  const claims = await sql.query<{ upload_id: string; record: unknown }>(
    'select upload_id, record from private.upload_claims where lead_id = $1',
    [merge.kept_id],
  );
  const strays = claims.filter((claim) => {
    const record = storedRecordSchema.parse(claim.record);
    const [isAbsorbed, isKept] = [taken.lead, before.record].map(
      (lead) => compareLeads(record, lead).verdict === 'same',
    );
    return isAbsorbed && !isKept;
  });
  const parted = claims.map((claim) => {
    const record = storedRecordSchema.parse(claim.record);
    return {
      upload_id: claim.upload_id,
      record: strays.includes(claim)
        ? withoutOthers(record, taken.lead, before.record)
        : withoutOthers(record, before.record, taken.lead),
    };
  });
  await sql.query(
    `update private.upload_claims as claim set record = item.record
     from jsonb_to_recordset($2::jsonb) as item (upload_id uuid, record jsonb)
     where claim.lead_id = $1 and claim.upload_id = item.upload_id`,
    [merge.kept_id, parted],
  );
  await sql.query(
    `with stray as (
       delete from private.upload_claims
       where lead_id = $1 and upload_id = any (private.text_array($3::jsonb)::uuid[])
       returning *
     )
     insert into private.upload_claims (upload_id, lead_id, position, record, work)
     select upload_id, $2, position, record, work from stray
     on conflict do nothing`,
    [merge.kept_id, merge.absorbed_id, strays.map(({ upload_id }) => upload_id)],
  );
}

/** Brings the absorbed lead back whole. What has changed in the kept one since stays with it. */
export async function unmergeLeads(sql: Sql, merge: Merge): Promise<void> {
  const { company_id: companyId, kept_id: keptId, absorbed_id: absorbedId } = merge;
  const snapshot = leadSnapshotSchema.parse(merge.snapshot);
  const { before, after, organisation, formerOrganisationId } = snapshot;
  const [shown] = await lockShownLeads(sql, companyId, [keptId]);
  const own = await lockOwnValues(sql, keptId);

  const names = differingNames(before.record, after.record).filter(
    (name) => valueOf(own, name) === valueOf(after.record, name),
  );
  const restored = withValuesOf(own, before.record, names);
  if (
    after.record.flags.includes('unsubscribed') &&
    !before.record.flags.includes('unsubscribed')
  ) {
    restored.flags = restored.flags.filter((flag) => flag !== 'unsubscribed');
  }
  if (organisation) {
    await takeBackFacts(sql, companyId, organisation);
    if (shown?.organisation_id === organisation.id) {
      await moveLead(sql, keptId, formerOrganisationId);
    }
  }
  await writeKeptLead(sql, companyId, restored, restoreWork(workSchema.parse(shown), snapshot));
  await tellColleagues(sql, companyId, organisation ? [organisation.id] : []);

  await sql.query('select private.release_lead($1, $2, $3, $4::jsonb)', [
    companyId,
    keptId,
    absorbedId,
    snapshot.taken,
  ]);
  await markUnpaid(sql, snapshot.forgivenIds);
  await clearDeletedFields(sql, [absorbedId]);
  await returnClaims(sql, merge, snapshot);
  await resettle(sql, companyId, await lockMembers(sql, [absorbedId]));
  await refreshLeadKeys(sql, {
    ...restored,
    company_id: companyId,
    is_sample: shown?.is_sample ?? false,
  });
  await settleSoon(sql, [keptId]);

  await sql.query('delete from public.lead_events where id = $1', [merge.id]);
  for (const leadId of [keptId, absorbedId]) {
    await recordMergeEvent(sql, { id: randomUUID(), leadId, summary: 'Se deshizo una fusión' });
  }
}
