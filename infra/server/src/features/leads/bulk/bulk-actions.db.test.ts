import type { LeadFilter } from '@leadflow/contracts/leads/filter';
import type { LeadChange } from '@leadflow/contracts/leads/lead';
import { countLeads, seedLeads } from '@testing/leads';
import { sharedStack, type TestUser } from '@testing/stack';
import { expect, test } from 'vitest';

const stack = await sharedStack();

const many = (count: number) => Array.from({ length: count }, () => ({ company_name: 'Sol' }));
const start = ({ client }: TestUser, change: LeadChange) =>
  client.rpc('start_bulk_action', { filter: {}, change }).throwOnError();
const actionsOf = async ({ client }: TestUser) =>
  (await client.from('bulk_actions').select().order('created_at')).data;

/** Starts an action whose job is lost before any worker sees it, so that it stays under way. */
async function startHeld(
  user: TestUser,
  change: LeadChange,
  filter: LeadFilter = {},
): Promise<string> {
  const { data } = await user.client.auth.getSession();
  const claims = Buffer.from(data.session?.access_token.split('.')[1] ?? '', 'base64url');
  return stack.context.database.transaction(async (sql) => {
    await sql.query(
      `select set_config('request.jwt.claims', $1, true), set_config('request.jwt.claim.sub', $2, true)`,
      [claims.toString(), user.userId],
    );
    const [row] = await sql.query<{ id: string }>(
      `select public.start_bulk_action($1::jsonb, $2::jsonb) as id`,
      [filter, change],
    );
    await sql.query(
      `delete from pgboss.job where name = 'bulk-actions' and data ->> 'companyId' = $1`,
      [user.companyId],
    );
    return row?.id ?? '';
  });
}

test('actions finish on the server, in order, on the leads chosen, in their author’s name', async () => {
  const ana = await stack.signUp();
  await seedLeads(stack, ana, many(230));
  await startHeld(ana, { action: 'stage', value: 'contactado' });
  expect(await actionsOf(ana)).toMatchObject([{ status: 'running', done: 100, total: 230 }]);

  await start(ana, { action: 'stage', value: 'perdido', lost_reason: 'Precio' });
  await seedLeads(stack, ana, [{ company_name: 'Posterior' }]);
  await stack.drain();

  const finished = { status: 'done', done: 230, total: 230 };
  expect(await actionsOf(ana)).toMatchObject([finished, finished]);
  const lost = { stages: ['perdido' as const], fields: { lost_reason: { values: ['Precio'] } } };
  expect([await countLeads(ana, lost), await countLeads(ana, { stages: ['nuevo'] })]).toEqual([
    230, 1,
  ]);
  expect(
    await stack.sql(
      `select actor_id, count(*)::integer from public.lead_events
       where company_id = $1 and kind = 'stage' group by 1`,
      [ana.companyId],
    ),
  ).toEqual([{ actor_id: ana.userId, count: 460 }]);
});

test('a large selection is read in steps, and keeps the leads that matched when it was asked for', async () => {
  const ana = await stack.signUp();
  const ids = await seedLeads(stack, ana, many(720));
  const [outsider] = await seedLeads(stack, ana, [{ company_name: 'Luna', stage: 'ganado' }]);
  const filter: LeadFilter = { stages: ['nuevo'] };
  await startHeld(ana, { action: 'add_tag', value: 'feria' }, filter);
  await stack.sql('select private.select_bulk_leads($1, 50)', [ana.companyId]);
  expect(await actionsOf(ana)).toMatchObject([{ status: 'running', done: 100, total: null }]);

  // Leads are read by id here, so some of those that leave the filter were read, and some not.
  const leaving = ids.toSorted().filter((_id, place) => place % 50 === 0);
  const move = (stage: string, moved: string[]) =>
    ana.client.from('leads').update({ stage }).in('id', moved).throwOnError();
  await move('contactado', leaving);
  await move('nuevo', [outsider ?? '', ...leaving.slice(-2)]);
  await seedLeads(stack, ana, [{ company_name: 'Posterior', created_at: '2020-01-01' }]);
  await stack.context.queue.enqueue('bulk-actions', { companyId: ana.companyId });
  await stack.drain();

  expect(await actionsOf(ana)).toMatchObject([{ status: 'done', done: 720, total: 720 }]);
  expect(await countLeads(ana, { tags: ['feria'] })).toBe(720);
  expect(await countLeads(ana, { tags: ['feria'], text: 'sol' })).toBe(720);
});

test('only its author stops an action, and what was done stays done', async () => {
  const [ana, stranger] = [await stack.signUp(), await stack.signUp()];
  await seedLeads(stack, ana, many(101));
  const action_id = await startHeld(ana, { action: 'add_tag', value: 'feria' });

  await stranger.client.rpc('stop_bulk_action', { action_id });
  await ana.client.from('bulk_actions').delete().eq('id', action_id);
  expect(await actionsOf(ana)).toMatchObject([{ status: 'running' }]);

  await ana.client.rpc('stop_bulk_action', { action_id }).throwOnError();
  await stack.sql('select private.advance_bulk_actions($1, 100)', [ana.companyId]);
  expect(await actionsOf(ana)).toMatchObject([{ status: 'stopped', done: 100 }]);
  expect(await countLeads(ana, { tags: ['feria'] })).toBe(100);
});

test('a change that cannot be made is refused at once, or ends its action with the reason', async () => {
  const ana = await stack.signUp();
  await seedLeads(stack, ana, many(101));
  await expect(start(ana, { action: 'owner', value: crypto.randomUUID() })).rejects.toThrow(
    'no forma parte de tu equipo',
  );

  await startHeld(ana, { action: 'add_tag', value: 'feria' });
  await stack.sql(
    `update public.leads set tags = array(select generate_series(1, 50)::text)
     where company_id = $1 and tags = '{}'`,
    [ana.companyId],
  );
  await stack.sql('select private.advance_bulk_actions($1, 100)', [ana.companyId]);
  expect(await actionsOf(ana)).toMatchObject([
    { status: 'failed', done: 100, error: expect.stringContaining('50 etiquetas') },
  ]);
});
