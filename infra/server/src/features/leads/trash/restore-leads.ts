import type { Sql } from '@leadflow/contracts/database/sql';
import { type Restoration, TRASH_DAYS } from '@leadflow/contracts/leads/trash';
import { z } from 'zod';
import type { ServerContext } from '../../../platform/context';
import type { Caller } from '../../../platform/http/caller';
import { inSteps } from '../../../platform/queue/steps';
import { clearDeletedFields } from '../custom/delete-field';
import { actOnLeads } from '../store/act-on-leads';
import { loadLeadIndex } from '../store/key-holders';
import { identityOf } from '../store/lead-identity';
import { identifiableSchema, storedRecordSchema } from '../store/stored-record';
import { joinTwin } from './join-twin';

/** A lead that has a twin takes a whole merge. */
const STEP_SIZES = { minSize: 10 };

const deletedSchema = z.object({
  id: z.string(),
  is_sample: z.boolean(),
  lead: storedRecordSchema,
  aliases: z.array(z.object({ record: identifiableSchema })),
});

type Deleted = z.infer<typeof deletedSchema>;

/** For each that a file brought again meanwhile, the lead that the company has for that person. */
async function findTwins(
  sql: Sql,
  companyId: string,
  deleted: Deleted[],
): Promise<Map<Deleted, string>> {
  const identities = new Map(
    deleted.map((item) => {
      const aliases = item.aliases.map(({ record }) => record);
      return [item, identityOf({ ...item.lead, aliases }, item.is_sample)];
    }),
  );
  const known = await loadLeadIndex(sql, companyId, [...identities.values()]);
  const twins = new Map<Deleted, string>();
  for (const [item, identity] of identities) {
    const twinId = known.find(identity);
    if (twinId === undefined) known.claim(identity, item.id);
    else twins.set(item, twinId);
  }
  return twins;
}

/** Restores up to `size` of those that are still in the trash, first deleted first. */
async function restoreSome(
  sql: Sql,
  caller: Caller,
  { ids, now, size }: { ids: readonly string[]; now: Date; size: number },
): Promise<Restoration> {
  const { companyId, userId } = caller;
  const rows = await sql.query(
    `select id, lead, lead -> 'is_sample' as is_sample,
       coalesce(related -> 'private.lead_aliases.lead_id', '[]') as aliases
     from (
       select * from private.deleted_leads
       where id = any (array(select jsonb_array_elements_text($2::jsonb)::uuid)) offset 0
     ) as wanted
     where company_id = $1 and deleted_at > $3::timestamptz - interval '${TRASH_DAYS} days'
     order by deleted_at limit $4`,
    [companyId, ids, now, size],
  );

  const deleted = z.array(deletedSchema).parse(rows);
  const twins = await findTwins(sql, companyId, deleted);
  const deletedIds = deleted.map(({ id }) => id);
  await sql.query(
    'select private.revive_leads($1, array(select jsonb_array_elements_text($2::jsonb)::uuid))',
    [companyId, deletedIds],
  );
  await clearDeletedFields(sql, deletedIds);
  for (const [{ id }, twinId] of twins) await joinTwin(sql, caller, twinId, id);
  await sql.query(
    `insert into public.lead_events (company_id, lead_id, kind, summary, actor_id)
     select $1, jsonb_array_elements_text($3::jsonb)::uuid, 'restored',
       'Restaurado de la papelera', $2`,
    [companyId, userId, deleted.map((item) => twins.get(item) ?? item.id)],
  );
  return { restored: deleted.length, joined: twins.size };
}

/** Takes leads out of the trash. Those that are not there are skipped, so it can be repeated. */
export async function restoreLeads(
  context: ServerContext,
  caller: Caller,
  ids: readonly string[],
): Promise<Restoration> {
  const total = { restored: 0, joined: 0 };
  const step = async (size: number): Promise<boolean> => {
    const { restored, joined } = await actOnLeads(context, caller, (sql) =>
      restoreSome(sql, caller, { ids, now: context.clock.now(), size }),
    );
    total.restored += restored;
    total.joined += joined;
    return restored === size && total.restored < ids.length;
  };
  await inSteps(context.database, step, STEP_SIZES);
  return total;
}
