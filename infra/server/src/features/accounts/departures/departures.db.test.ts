import { randomUUID } from 'node:crypto';
import { accountOf, addTeammate, invite } from '@testing/accounts';
import { holdTransaction } from '@testing/hold-transaction';
import { changeLeads, countLeads, listLeads, seedLeads } from '@testing/leads';
import { sharedStack, type TestUser, waitFor } from '@testing/stack';
import { readToday, seedCallableLeads, seedMail } from '@testing/today';
import { openCompany, TASK_STEP, tagStep } from '@testing/workflow-tools';
import { expect, onTestFinished, test } from 'vitest';

const stack = await sharedStack();
const { database } = stack.context;

/** Leads that a member added and owns, each with their note, task and history. */
async function giveWork({ companyId, userId }: TestUser, count: number) {
  await stack.sql(
    `with added as (
       insert into public.leads (company_id, user_id, owner_id, company_name, source)
       select $1, $2, $2, gen_random_uuid(), 'test' from generate_series(1, $3::integer)
       returning id
     ), noted as (
       insert into public.lead_notes (company_id, lead_id, author_id, body)
       select $1, id, $2, 'Nota' from added
     ), told as (
       insert into public.lead_events (company_id, lead_id, kind, summary, actor_id, about_user_id)
       select $1, id, 'owner', 'Asignado a Luis Gómez', $2, $2 from added
     ), notified as (
       insert into public.notifications (user_id, title) select $2, 'Un lead del equipo' from added
     )
     insert into public.tasks (company_id, lead_id, title, assignee_id, created_by)
     select $1, id, 'Llamar', $2, $2 from added`,
    [companyId, userId, count],
  );
}

/** Runs a statement and keeps its jobs waiting, to see what people see meanwhile. Returns their release. */
async function withJobsHeld(caller: TestUser, statement: string, userId: string) {
  const { data } = await caller.client.auth.getSession();
  const claims = await stack.context.auth.verifyToken(data.session?.access_token ?? '');
  const jobs = await database.transaction(async (sql) => {
    await sql.query(
      `select set_config('request.jwt.claims', $1, true), set_config('request.jwt.claim.sub', $2, true)`,
      [JSON.stringify(claims), caller.userId],
    );
    await sql.query(statement, [userId]);
    return sql.query<{ id: string }>(
      `update pgboss.job set start_after = now() + interval '1 day'
       where name in ('release-member', 'delete-company') and state = 'created' and created_on >= now()
       returning id`,
    );
  });
  return async () => {
    const ids = jobs.map(({ id }) => id);
    await stack.sql('update pgboss.job set start_after = now() where id = any ($1::uuid[])', [ids]);
    await stack.drain();
  };
}

const deleteWithJobsHeld = (user: TestUser) =>
  withJobsHeld(user, 'delete from auth.users where id = $1', user.userId);

async function count(rows: string, ...parameters: unknown[]) {
  const [row] = await stack.sql<{ count: number }>(`select count(*) from ${rows}`, parameters);
  return row?.count;
}

const deleteAccount = async (user: TestUser) =>
  (await user.call('account/delete', { password: user.password })).status;

test('a removed member is out at once, and comes back only when their work is released', async () => {
  const owner = await stack.signUp();
  const member = await addTeammate(stack, owner);
  await giveWork(member, 80);
  const release = await withJobsHeld(owner, 'select public.remove_member($1)', member.userId);

  expect((await member.client.from('leads').select('id')).data).toEqual([]);
  expect((await member.client.from('notifications').select('title')).data).toEqual([
    { title: expect.stringContaining('Ya no formas parte') },
  ]);
  const token = await invite(stack, owner, member.email);
  const early = await member.client.rpc('accept_invitation', { token });
  expect(early.error?.message).toContain('Aún estamos liberando');

  await release();
  expect(await count('public.leads where owner_id = $1', member.userId)).toBe(0);
  expect(await count('public.tasks where assignee_id = $1', member.userId)).toBe(0);
  expect(await count('public.leads where user_id = $1', member.userId)).toBe(80);
  expect(await count('public.notifications where user_id = $1', member.userId)).toBe(1);

  await member.client.rpc('accept_invitation', { token }).throwOnError();
  await giveWork(member, 1);
  const departure = { companyId: owner.companyId, userId: member.userId };
  await stack.context.queue.enqueue('release-member', departure);
  await stack.drain();
  expect(await count('public.leads where owner_id = $1', member.userId)).toBe(1);
});

test("a removed member's leads count as having no owner before the job reaches them", async () => {
  const owner = await stack.signUp();
  const member = await addTeammate(stack, owner);
  await giveWork(member, 3);
  await seedLeads(stack, owner, [{ owner_id: owner.userId }, { owner_id: null }]);
  const filter = { owners: ['none'] };
  expect(await countLeads(owner, filter)).toBe(1);
  const release = await withJobsHeld(owner, 'select public.remove_member($1)', member.userId);

  expect((await listLeads(owner, filter)).leads).toHaveLength(4);
  expect(await countLeads(owner, filter)).toBe(4);
  expect(await countLeads(owner, { ...filter, stages: ['nuevo'] })).toBe(4);
  expect((await owner.client.rpc('get_lead_facets')).data).toMatchObject({
    owners: [
      { value: 'none', count: 4 },
      { value: owner.userId, count: 1 },
    ],
  });

  await changeLeads(owner, filter, { action: 'owner', value: owner.userId });
  await release();
  expect(await countLeads(owner, { owners: [owner.userId] })).toBe(5);
});

test("Hoy offers a removed member's work before the job reaches it, and a call takes their lead", async () => {
  const owner = await stack.signUp({ plan: 'empresarial' });
  const [member, colleague] = [await addTeammate(stack, owner), await addTeammate(stack, owner)];
  const ids = await seedCallableLeads(stack, owner, {
    Nuevo: { owner_id: member.userId },
    Respuesta: { owner_id: member.userId },
    Tarea: {},
    Ajeno: { owner_id: colleague.userId },
  });
  await seedMail(stack, ids.Respuesta, { text: 'Hola' });
  await stack.sql(
    `insert into public.tasks (company_id, lead_id, title, due_at, assignee_id)
     values ($1, $2, 'Seguir', '2020-01-01', $3)`,
    [owner.companyId, ids.Tarea, member.userId],
  );
  const offered = async () => (await readToday(owner)).items.map(({ lead }) => lead.full_name);
  const mine = { due_by: '2021-01-01', assignee: owner.userId };
  const openTasks = async () => (await owner.client.rpc('list_open_tasks', mine)).data;
  expect(await offered()).toEqual([]);
  expect(await openTasks()).toEqual([]);
  const release = await withJobsHeld(owner, 'select public.remove_member($1)', member.userId);

  expect(await offered()).toEqual(['Respuesta', 'Tarea', 'Nuevo']);
  expect(await openTasks()).toMatchObject([{ title: 'Seguir', assignee_id: null }]);

  const call = { call_id: randomUUID(), lead_id: ids.Nuevo!, channel: 'call', outcome: 'spoke' };
  await owner.client.rpc('record_outcome', call).throwOnError();
  await release();
  expect(await count('public.leads where owner_id = $1', owner.userId)).toBe(1);
});

test.for([20, 80])('a job takes the names out of %i acts in the audit log', async (acts) => {
  const owner = await stack.signUp();
  const details = { company_id: owner.companyId, reason: 'Para Acme', amount: 9 };
  await stack.sql(`select private.audit('TEST', $1, $2) from generate_series(1, $3::integer)`, [
    owner.userId,
    details,
    acts,
  ]);
  const reports = Array.from({ length: 20 }, () => ({
    event_type: 'TEST',
    payload: { metadata: details },
  }));
  await owner.client.from('audit_logs').insert(reports).throwOnError();
  const release = await deleteWithJobsHeld(owner);

  const shown = `private.audit_entries where event_type = 'TEST' and actor_name = 'Cuenta eliminada'
    and source = 'server' and payload #>> '{metadata,company_id}' = $1`;
  expect(await count(shown, owner.companyId)).toBe(acts);
  expect(await count('public.audit_logs where user_id = $1', owner.userId)).toBe(acts + 20);

  await release();
  expect(await count(shown, owner.companyId)).toBe(acts);
  const left = await stack.sql(
    `select payload, count(*), count(distinct xmin::text) > 1 as in_steps from public.audit_logs
     where event_type = 'TEST' and payload #>> '{metadata,company_id}' = $1 group by 1`,
    [owner.companyId],
  );
  const marks = { by_deleted_account: true, of_deleted_company: true };
  const metadata = { company_id: owner.companyId, amount: 9, ...marks };
  expect(left).toEqual([{ payload: { metadata }, count: acts, in_steps: acts === 80 }]);
});

test('a deleted account is gone at once, its address is free, and its traces follow', async () => {
  const owner = await stack.signUp();
  const member = await addTeammate(stack, owner);
  await giveWork(member, 80);
  const release = await deleteWithJobsHeld(member);

  await expect(accountOf(member)).rejects.toThrow('Sesión expirada');
  expect((await owner.client.from('users').select('id')).data).toEqual([{ id: owner.userId }]);
  const namesake = await stack.signUp({ email: member.email });
  expect((await namesake.client.from('leads').select('id')).data).toEqual([]);

  await release();
  expect(await count('public.users where id = $1', member.userId)).toBe(0);
  const orphans = 'public.leads where company_id = $1 and user_id is null and owner_id is null';
  expect(await count(orphans, owner.companyId)).toBe(80);
  expect(await count('public.lead_notes where company_id = $1', owner.companyId)).toBe(80);
  const named = `public.lead_events where company_id = $1 and summary like '%Luis%'`;
  expect(await count(named, owner.companyId)).toBe(0);
  expect((await accountOf(namesake)).role).toBe('propietario');
});

test("an emptied company's keys stop at once, and no statement deletes all its rows", async () => {
  const acme = await openCompany(stack);
  await acme.addWorkflow({ actions: [tagStep('visto')] });
  await giveWork(acme, 60);
  await stack.sql(
    `insert into public.credit_ledger (company_id, kind, amount, balance_after, idempotency_key)
     select $1, 'grant', 1, 20 + number, gen_random_uuid() from generate_series(1, 60) as number`,
    [acme.companyId],
  );
  const created = await acme.call('api-keys', { name: 'ERP', scopes: ['read'] });
  const headers = { authorization: `Bearer ${((await created.json()) as { key: string }).key}` };
  await stack.drain();
  const release = await deleteWithJobsHeld(acme);
  expect((await fetch(`${stack.url}/api/v1/leads`, { headers })).status).toBe(401);

  await stack.sql(`
    create function public.refuse_cascade() returns trigger language plpgsql as $$ begin
      if exists (select from public.leads where company_id = old.id)
        or exists (select from public.workflow_executions where company_id = old.id)
        or exists (select from public.credit_ledger where company_id = old.id)
      then raise 'Left to the cascade'; end if;
      return old;
    end $$;
    create trigger refuse_cascade before delete on public.companies
      for each row when (old.id = '${acme.companyId}') execute function public.refuse_cascade()`);
  onTestFinished(async () => {
    await stack.sql('drop function public.refuse_cascade cascade');
  });
  await release();
  expect(await count('public.companies where id = $1', acme.companyId)).toBe(0);
  expect(await count('public.users where id = $1', acme.userId)).toBe(0);
});

test.skipIf(database.isEmbedded).for([
  { held: 'a lead', lock: 'update public.leads set city = city where company_id = $1' },
  { held: 'the credits', lock: 'select private.lock_credits($1)' },
])('deleting an account does not deadlock with a job that holds $held', async ({ lock }) => {
  const owner = await stack.signUp();
  const member = await addTeammate(stack, owner);
  await giveWork(member, 30);
  const job = await holdTransaction(database, (sql) => sql.query(lock, [owner.companyId]));
  let status: number | undefined;
  const deletion = deleteAccount(member).then((answer) => (status = answer));
  const waiting = `pg_stat_activity
    where datname = current_database() and (wait_event_type = 'Lock' or wait_event = 'PgSleep')`;
  await waitFor('the deletion to end or wait', async () => status ?? (await count(waiting)) !== 0);

  await job.commit((sql) =>
    sql.query(
      `insert into public.lead_notes (company_id, lead_id, author_id, body)
       select $1, id, $2, 'Tarde' from public.leads where company_id = $1 limit 1`,
      [owner.companyId, member.userId],
    ),
  );
  expect(await deletion).toBe(204);
  await stack.drain();
  expect(await count('public.users where id = $1', member.userId)).toBe(0);
});

test('a workflow that is running ends well when the owner of its leads deletes their account', async () => {
  const acme = await openCompany(stack);
  const member = await addTeammate(stack, acme);
  await giveWork(member, 30);
  const triggers = [{ type: 'manual' }];
  const workflow_id = await acme.addWorkflow({ triggers, actions: [tagStep('visto'), TASK_STEP] });
  await acme.client.rpc('run_workflow', { workflow_id, lead_filter: {} }).throwOnError();
  expect(await deleteAccount(member)).toBe(204);

  const completed = `public.workflow_executions where workflow_id = $1 and status = 'completed'`;
  await waitFor('every run to complete', async () => (await count(completed, workflow_id)) === 30);
  await stack.drain();
  expect(await count('public.users where id = $1', member.userId)).toBe(0);
});
