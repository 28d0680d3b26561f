import type { Row } from '@leadflow/contracts/database/tables';
import { accountOf, addTeammate, notificationTitles, spendCredits } from '@testing/accounts';
import { addDirectory, endedSearch, softwareRegister } from '@testing/searches';
import { sharedStack, type TestUser } from '@testing/stack';
import { expect, onTestFinished, test } from 'vitest';

import { inSteps, type InSteps } from '../../../platform/queue/steps';
import { runDueIcps } from './run-due-icps';

const stack = await sharedStack();
const MONDAYS = { frequency: 'weekly', day: 1, hour: 8, max_credits: 3 };

/** What one worker does in a minute, on a clock of its own. */
async function tickAt(moment: string) {
  const { context } = stack;
  const clock = { now: () => new Date(moment) };
  const { signal } = new AbortController();
  const steps: InSteps = (step, sizes) => inSteps(context.database, step, sizes);
  const job = { id: '', attempt: 1, isLastAttempt: true, signal, log: context.log, inSteps: steps };
  await runDueIcps.run({ ...context, clock }, job);
}

async function companyWithIcp(plan?: string, csv = softwareRegister(20)) {
  const owner = await stack.signUp({ plan, metadata: { time_zone: 'America/Bogota' } });
  const { client, companyId: company_id, userId: user_id } = owner;
  const sources = [await addDirectory(stack, owner, csv)];
  const fields = { name: 'Paisas', icp_description: 'Software en Antioquia', only_reachable: true };
  const { data: icp } = await client
    .from('saved_icps')
    .insert({ ...fields, company_id, user_id, sources })
    .select('id')
    .single()
    .throwOnError();
  onTestFinished(async () => {
    await client.from('saved_icps').delete().eq('id', icp.id);
  });

  const searches = () =>
    stack.sql<Row<'jobs'>>(
      'select * from public.jobs where company_id = $1 order by search_number',
      [company_id],
    );
  return {
    owner,
    searches,
    change: (user: TestUser, method: string, body?: object) =>
      user.call(`icp-schedules/${icp.id}`, body, { method }),
    stored: async () => (await client.from('icp_schedules').select().maybeSingle()).data,
    runAt: async (moment: string) => {
      await tickAt(moment);
      return endedSearch(stack, (await searches()).at(-1)?.id ?? '');
    },
    leadsOf: async ({ userId }: TestUser) => {
      return (await client.from('leads').select('id').eq('owner_id', userId)).data?.length;
    },
  };
}

test('a saved ICP runs once at its hour, within its cap, and deals its leads in turn', async () => {
  const { owner, change, stored, searches, runAt, leadsOf } = await companyWithIcp('profesional');
  const seller = await addTeammate(stack, owner);
  const { credits } = await accountOf(owner);
  await change(owner, 'PUT', { ...MONDAYS, seller_ids: [owner.userId, seller.userId] });
  await stack.sql(
    `update public.icp_schedules set next_run_on = '2131-09-03' where company_id = $1`,
    [owner.companyId],
  );

  await tickAt('2131-09-03T07:59-05:00');
  expect(await searches()).toEqual([]);
  await Promise.all([1, 2, 3].map(() => tickAt('2131-09-03T08:00-05:00')));
  const first = await runAt('2131-09-03T08:01-05:00');
  expect(first).toMatchObject({ search_number: 1, user_id: owner.userId, only_reachable: true });
  expect([await leadsOf(owner), await leadsOf(seller)]).toEqual([2, 1]);
  expect(await notificationTitles(seller)).toContain('Tienes 1 lead nuevo');
  expect(await stored()).toMatchObject({ next_run_on: '2131-09-10', last_job_id: first.id });

  // Further west, that Monday's 08:00 comes again.
  await owner.client
    .from('companies')
    .update({ time_zone: 'America/Tijuana' })
    .eq('id', owner.companyId);
  await tickAt('2131-09-03T12:00-05:00');
  expect(await searches()).toHaveLength(1);

  // Three Mondays went by with the server down.
  await runAt('2131-09-26T12:00-05:00');
  await tickAt('2131-09-26T12:01-05:00');
  expect(await searches()).toHaveLength(2);
  expect([await leadsOf(owner), await leadsOf(seller)]).toEqual([3, 3]);
  expect((await accountOf(owner)).credits).toBe(credits - 6);

  await owner.client.rpc('remove_member', { member_id: seller.userId }).throwOnError();
  await runAt('2131-10-01T12:00-05:00');
  expect(await leadsOf(owner)).toBe(6);
  expect(await stored()).toMatchObject({ last_absent_sellers: 1, seller_ids: [owner.userId] });
  expect(await notificationTitles(owner)).toContain('Cambió el reparto de «Paisas»');

  await change(owner, 'PATCH', { is_paused: true });
  await tickAt('2132-01-01T12:00-05:00');
  expect(await searches()).toHaveLength(3);
});

test('the people of one organisation go to one seller, in the same run or a later one', async () => {
  const people = ['Ana Gil', 'Luis Paz', 'Eva Mora', 'Iván Rey'].map(
    (name, index) => `Alfa,Software,Medellín,Colombia,${name},persona${index}@alfa.example`,
  );
  const csv = ['Empresa,Sector,Ciudad,País,Contacto,Correo', ...people].join('\n');
  const { owner, change, runAt, leadsOf } = await companyWithIcp('profesional', csv);
  const seller = await addTeammate(stack, owner);
  await change(owner, 'PUT', { ...MONDAYS, seller_ids: [seller.userId, owner.userId] });

  await runAt('2131-09-03T09:00-05:00');
  await runAt('2131-09-10T09:00-05:00');

  expect([await leadsOf(seller), await leadsOf(owner)]).toEqual([4, 0]);
});

test('it waits for a free slot, says when credits ran out, and pauses when its author leaves', async () => {
  const { owner, change, stored, searches, runAt } = await companyWithIcp();
  const author = await addTeammate(stack, owner);
  await change(author, 'PUT', MONDAYS);
  await spendCredits(stack, owner, 18);
  await stack.sql(
    `insert into public.jobs (company_id, icp_description, status)
     select $1, 'Hoteles', 'processing' from generate_series(1, 2)`,
    [owner.companyId],
  );

  await tickAt('2131-09-03T09:00-05:00');
  expect(await stored()).toMatchObject({ last_run_at: null });
  await owner.client.from('jobs').update({ status: 'failed' }).eq('status', 'processing');
  const short = await runAt('2131-09-03T09:01-05:00');
  expect(short.receipt).toMatchObject({ charged: 2, shortfall: { reason: 'credits' } });

  await tickAt('2131-09-10T09:00-05:00');
  expect(await stored()).toMatchObject({ last_outcome: 'no_credits', next_run_on: '2131-09-17' });
  expect(await notificationTitles(author)).toContain('«Paisas» se quedó sin créditos');

  await owner.client.rpc('remove_member', { member_id: author.userId }).throwOnError();
  await tickAt('2131-09-17T09:00-05:00');
  expect(await stored()).toMatchObject({ last_outcome: 'author_gone', next_run_on: null });
  expect(await notificationTitles(owner)).toContain('«Paisas» quedó en pausa');
  expect(await searches()).toHaveLength(3);

  await change(owner, 'PATCH', { is_paused: false });
  expect(await stored()).toMatchObject({ user_id: owner.userId, next_run_on: expect.any(String) });
});

test('only its own team changes a schedule, through its route and within its limits', async () => {
  const { owner, change, stored } = await companyWithIcp();
  const stranger = await stack.signUp();
  expect((await change(owner, 'PUT', MONDAYS)).status).toBe(204);
  const saved = await stored();

  for (const wrong of [{ day: 8 }, { max_credits: 0 }, { seller_ids: [stranger.userId] }]) {
    expect((await change(owner, 'PUT', { ...MONDAYS, ...wrong })).status).toBe(400);
  }
  expect((await change(stranger, 'PUT', MONDAYS)).status).toBe(404);
  expect((await change(stranger, 'PATCH', { is_paused: true })).status).toBe(404);
  await change(stranger, 'DELETE');
  await owner.client.from('icp_schedules').update({ max_credits: 9999 }).eq('hour', 8);
  expect((await stranger.client.from('icp_schedules').select()).data).toEqual([]);
  expect(await stored()).toEqual(saved);

  await change(owner, 'DELETE');
  expect(await stored()).toBeNull();
});
