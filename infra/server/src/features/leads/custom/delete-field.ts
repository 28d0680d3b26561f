import type { Sql } from '@leadflow/contracts/database/sql';
import { CUSTOM_PREFIX, customFieldKey } from '@leadflow/contracts/fields/custom';
import { typed } from '@leadflow/runtime/database/typed';
import { z } from 'zod';
import type { ServerContext } from '../../../platform/context';
import { HttpError } from '../../../platform/http/http-error';
import { defineQueue } from '../../../platform/queue/queue';
import { lockLeads } from '../store/screen-leads';

/** False once the field's last value, and with it its row, is gone. */
async function clearBatch(sql: Sql, fieldId: number, size: number): Promise<boolean> {
  const field = await typed(sql)
    .selectFrom('custom_fields')
    .select(['company_id', 'key'])
    .where('id', '=', fieldId)
    .executeTakeFirst();
  if (field === undefined) return false;
  await lockLeads(sql, field.company_id);
  const cleared = await sql.query(
    `update public.leads set custom = custom - $2::text, field_sources = field_sources - $3::text
     where id = any (array(
       select lead_id from private.custom_values where field_id = $1 order by value, lead_id limit $4
     ))
     returning 1`,
    [fieldId, field.key, customFieldKey(field.key), size],
  );
  if (cleared.length > 0) return true;
  await typed(sql).deleteFrom('custom_fields').where('id', '=', fieldId).execute();
  return false;
}

/** For leads that were away, deleted or merged, while a field's values were cleared. */
export async function clearDeletedFields(sql: Sql, leadIds: readonly string[]): Promise<void> {
  await sql.query(
    `update public.leads as lead
     set custom = custom - gone.keys, field_sources = field_sources - gone.sources
     from (
       select id, array_agg(held.key) as keys, array_agg($2::text || held.key) as sources
       from public.leads, jsonb_object_keys(custom) as held (key)
       where id = any (array(select jsonb_array_elements_text($1::jsonb)::uuid)) and not exists (
         select from public.custom_fields as field
         where field.company_id = leads.company_id and field.key = held.key and not is_deleted
       )
       group by id
     ) as gone
     where lead.id = gone.id`,
    [leadIds, CUSTOM_PREFIX],
  );
}

export const clearFieldQueue = defineQueue({
  name: 'clear-custom-field',
  schema: z.object({ fieldId: z.int() }),
  async handle({ database }, { fieldId }, job) {
    await job.inSteps((size) => database.transaction((sql) => clearBatch(sql, fieldId, size)));
  },
});

/** Without its field, a workflow would stop taking leads or sending mail, and nobody would see why. */
async function refuseIfInUse(sql: Sql, companyId: string, key: string): Promise<void> {
  const [workflow] = await sql.query<{ name: string }>(
    `select name from public.workflows
     where company_id = $1 and (conditions @> $2::jsonb or actions::text ~ $3)
     order by name limit 1`,
    [companyId, [{ field: customFieldKey(key) }], `\\{\\{\\s*campo\\.${key}\\s*[|}]`],
  );
  if (workflow === undefined) return;
  const message = `El workflow «${workflow.name}» usa este campo. Quítalo de allí primero.`;
  throw new HttpError(409, 'field_in_use', message);
}

/** Hides the field at once, and leaves its values to a job. Deleting it again does nothing. */
export async function deleteField(
  { database, queue }: ServerContext,
  companyId: string,
  key: string,
): Promise<void> {
  await database.transaction(async (sql) => {
    await lockLeads(sql, companyId);
    const field = await typed(sql)
      .updateTable('custom_fields')
      .set({ is_deleted: true })
      .where('company_id', '=', companyId)
      .where('key', '=', key)
      .where('is_deleted', '=', false)
      .returning('id')
      .executeTakeFirst();
    if (field === undefined) return;
    await refuseIfInUse(sql, companyId, key);
    await sql.query(
      `update public.integrations set field_mapping = field_mapping - $2::text
       where company_id = $1 and field_mapping ? $2::text`,
      [companyId, customFieldKey(key)],
    );
    await queue.enqueue(clearFieldQueue.name, { companyId, fieldId: field.id }, { sql });
  });
}
