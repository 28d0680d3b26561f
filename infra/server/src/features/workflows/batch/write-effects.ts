import { insertTasks } from '../../leads/insert-tasks';
import type { Batch, LeadChange } from './batch';

/** One statement for each chain of causes, and a batch seldom has two. */
async function writeLeads({ sql, effects }: Batch): Promise<void> {
  const byChain = new Map<string, Record<string, LeadChange>>();
  for (const [id, { chain = [], ...change }] of effects.leads) {
    const key = JSON.stringify(chain);
    const changes = byChain.get(key) ?? {};
    changes[id] = change;
    byChain.set(key, changes);
  }
  for (const [chain, changes] of byChain) {
    await sql.query('select private.apply_workflow_changes($1::jsonb, $2::jsonb)', [
      changes,
      chain,
    ]);
  }
}

async function writeTurns({ sql, workflow, effects: { turns } }: Batch): Promise<void> {
  if (turns.size === 0 || !workflow.id) return;
  await sql.query(
    `insert into private.workflow_turns (workflow_id, action_id, dealt)
     select $1, key, value::bigint from jsonb_each($2::jsonb)
     on conflict (workflow_id, action_id) do update set dealt = excluded.dealt`,
    [workflow.id, Object.fromEntries(turns)],
  );
}

async function writeNotices({ sql, effects: { notices } }: Batch): Promise<void> {
  if (notices.length === 0) return;
  await sql.query(
    `insert into public.notifications (user_id, title, message, link)
     select user_id, title, message, link
     from jsonb_populate_recordset(null::public.notifications, $1::jsonb)`,
    [notices],
  );
}

/** A step that is taken again finds the same delivery, and so keeps its key. */
async function startDeliveries({ sql, workflow, now, effects }: Batch): Promise<void> {
  if (effects.deliveries.length === 0) return;
  const started = await sql.query<{ id: string }>(
    `insert into public.integration_deliveries as delivery
       (company_id, integration_id, provider, lead_id, execution_id, step_position, created_at)
     select $1, integration_id, provider, lead_id, execution_id, step_position, $2
     from jsonb_populate_recordset(null::public.integration_deliveries, $3::jsonb)
     on conflict (execution_id, step_position) do update
     set integration_id = excluded.integration_id, provider = excluded.provider
     where delivery.status in ('held', 'failed')
     returning id`,
    [workflow.companyId, now, effects.deliveries],
  );
  await sql.query('select private.queue_deliveries($1::uuid[])', [started.map(({ id }) => id)]);
}

/** The runs are saved first: a delivery names its run, and a closed lead ends any that did not expect it. */
export async function writeEffects(batch: Batch): Promise<void> {
  await writeLeads(batch);
  await writeTurns(batch);
  await insertTasks(batch.sql, batch.workflow.companyId, batch.effects.tasks);
  await writeNotices(batch);
  await startDeliveries(batch);
}
