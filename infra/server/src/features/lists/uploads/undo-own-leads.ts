import { SAME_PLAN, type Sql } from '@leadflow/contracts/database/sql';
import { dropClaim, handOver, keepClaim } from '@leadflow/prospecting/own-leads/ledger';
import { settleSoon } from '../../leads/organisations/member-rows';
import { identityOf } from '../../leads/store/lead-identity';
import { insertLeadKeys, type LeadKey } from '../../leads/store/lead-keys';
import type { StoredLead } from '../../leads/store/lead-rows';
import { type OpenLead, openLeads, settleLeads } from './settle-leads';

interface Origin {
  companyId: string;
  uploadId: string;
}

/** The leads that the upload created, and whether anyone has left a trace on each. */
async function findCreated(
  sql: Sql,
  uploadId: string,
  ids: string[],
): Promise<Map<string, boolean>> {
  // The events that an upload itself causes have no actor. A workflow's changes show as typed.
  const rows = await sql.query<{ id: string; is_worked: boolean }>(
    `${SAME_PLAN} select id,
       legal_basis <> 'legitimate_interest'
       or (select count(*) from public.tasks where lead_id = leads.id) > 0
       or (select count(*) from public.lead_calls where lead_id = leads.id) > 0
       or (select count(*) from private.crm_links where lead_id = leads.id) > 0
       or (
         select count(*) from public.lead_notes as note
         where lead_id = leads.id and (author_id is not null or note.upload_id is null)
       ) > 0
       or (
         select count(*) from public.integration_deliveries
         where lead_id = leads.id and status in ('sending', 'sent', 'unknown') and event is null
       ) > 0
       or (
         select count(*) from public.lead_events
         where lead_id = leads.id and (
           actor_id is not null or kind not in ('stage', 'owner', 'tags', 'fields', 'deal', 'workflow')
         )
       ) > 0 as is_worked
     from public.leads
     where upload_id = $1 and id = any (array(select jsonb_array_elements_text($2::jsonb)::uuid))`,
    [uploadId, ids],
  );
  return new Map(rows.map(({ id, is_worked }) => [id, is_worked]));
}

/** A key that the undone upload brought first may be one that another upload brings too. */
function remainingKeys({ ledger }: OpenLead, lead: StoredLead): LeadKey[] {
  return [...ledger.claims, { record: lead, uploadId: null }].flatMap(({ record, uploadId }) =>
    identityOf(record, false).keys.map((key) => ({
      ...key,
      lead_id: lead.id,
      upload_id: uploadId,
    })),
  );
}

async function takeClaims(sql: Sql, uploadId: string, ids: string[]): Promise<void> {
  await sql.query(
    `${SAME_PLAN} with wanted as (select array(select jsonb_array_elements_text($2::jsonb)::uuid) as ids),
     forgotten as (
       delete from private.lead_keys
       where upload_id = $1 and lead_id = any ((select ids from wanted)::uuid[])
     )
     delete from private.upload_claims
     where upload_id = $1 and lead_id = any ((select ids from wanted)::uuid[])`,
    [uploadId, ids],
  );
}

async function handOverLeads(sql: Sql, heirs: { id: string; upload_id: string }[]): Promise<void> {
  if (heirs.length === 0) return;
  await sql.query(
    `update public.leads as lead set upload_id = heir.upload_id
     from jsonb_to_recordset($1::jsonb) as heir (id uuid, upload_id uuid)
     where lead.id = heir.id
       and lead.id = any (array(select (jsonb_array_elements($1::jsonb) ->> 'id')::uuid))`,
    [heirs],
  );
}

/**
 * Takes back what an upload said of up to `size` leads, and returns how many. One that it created
 * goes only if nobody has worked it and no other upload lists it.
 */
export async function undoOwnLeads(sql: Sql, origin: Origin, size: number): Promise<number> {
  const { companyId, uploadId } = origin;
  // The lock also holds off a note or a task that is being added at this moment.
  const claimed = await sql.query<{ id: string }>(
    `select id from public.leads
     where id = any (array(
       select lead_id from private.upload_claims where upload_id = $1 order by lead_id limit $2
     ))
     order by id for update`,
    [uploadId, size],
  );
  const ids = claimed.map(({ id }) => id);
  if (ids.length === 0) return 0;
  const created = await findCreated(sql, uploadId, ids);

  const staying: OpenLead[] = [];
  const removed: string[] = [];
  const heirs: { id: string; upload_id: string }[] = [];
  for (const open of await openLeads(sql, companyId, ids)) {
    const { lead, ledger } = open;
    const [heir] = dropClaim(ledger, uploadId).claims;
    if (
      !created.has(lead.id) &&
      (ledger.base !== null || ledger.claims[0]?.uploadId !== uploadId)
    ) {
      staying.push({ ...open, ledger: dropClaim(ledger, uploadId) });
    } else if (created.get(lead.id) !== false || ledger.typed.length > 0) {
      staying.push({ ...open, ledger: keepClaim(ledger, uploadId) });
    } else if (heir === undefined) {
      removed.push(lead.id);
    } else {
      staying.push({ ...open, ledger: handOver(ledger, uploadId, heir) });
      heirs.push({ id: lead.id, upload_id: heir.uploadId });
    }
  }

  await takeClaims(sql, uploadId, ids);
  if (removed.length > 0) {
    await sql.query(
      'select private.destroy_leads(array(select jsonb_array_elements_text($1::jsonb)::uuid))',
      [removed],
    );
  }
  const settled = await settleLeads(sql, origin, staying);
  const changed = new Map(settled.changed.map((lead) => [lead.id, lead]));
  await settleSoon(
    sql,
    settled.rekeyed.map(({ id }) => id),
  );
  await insertLeadKeys(
    sql,
    companyId,
    staying.flatMap((open) => remainingKeys(open, changed.get(open.lead.id) ?? open.lead)),
  );
  await handOverLeads(sql, heirs);
  await sql.query('update public.uploads set kept_count = kept_count + $2 where id = $1', [
    uploadId,
    created.size - removed.length,
  ]);
  return ids.length;
}
