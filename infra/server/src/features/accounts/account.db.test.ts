import { accountOf, addTeammate, invite } from '@testing/accounts';
import { sharedStack, type TestUser, uniqueEmail } from '@testing/stack';
import { expect, test } from 'vitest';

const stack = await sharedStack();

function addLeads({ companyId, userId }: TestUser, count: number) {
  return stack.sql(
    `insert into public.leads (company_id, user_id, owner_id, company_name, source)
     select $1, $2, $2, 'Ñandú "' || number || '"', 'test' from generate_series(1, $3::integer) as number`,
    [companyId, userId, count],
  );
}

test('the welcome mail goes once, to the caller, with the stored name and balance', async () => {
  const [user, other] = [await stack.signUp({ fullName: 'Ana <i>' }), await stack.signUp()];
  const forged = { userId: user.userId, email: other.email, fullName: 'Otra', credits: 9999 };
  expect((await other.call('send-welcome-email', forged)).status).toBe(403);
  expect(await (await user.call('send-welcome-email', forged)).json()).toEqual({ sent: true });
  expect(await (await user.call('send-welcome-email', forged)).json()).toEqual({ sent: false });

  await stack.drain();
  const mails = await stack.mailTo(user.email);
  expect(mails).toHaveLength(1);
  expect(mails[0]?.text).toContain('tienes 20 créditos');
  expect(mails[0]?.html).toContain('Hola, Ana &lt;i&gt;');
  expect(await stack.mailTo(other.email)).toEqual([]);
});

test("the export holds every row of the company, past one page, and nobody else's", async () => {
  const [owner, stranger] = [await stack.signUp({ plan: 'empresarial' }), await stack.signUp()];
  const member = await addTeammate(stack, owner);
  await addLeads(owner, 501);
  await addLeads(stranger, 1);
  await invite(stack, owner, uniqueEmail());
  expect((await member.call('account/export')).status).toBe(403);

  const text = await (await owner.call('account/export')).text();
  const { company, tables } = JSON.parse(text);
  expect(company.id).toBe(owner.companyId);
  expect(
    new Set(tables.leads.map((lead: { company_name: string }) => lead.company_name)).size,
  ).toBe(501);
  expect(tables.leads).toHaveLength(501);
  expect(tables.users).toHaveLength(2);
  expect(tables.credit_ledger).toMatchObject([{ kind: 'trial', amount: 20 }]);
  expect(text).not.toContain(stranger.companyId);
  expect(tables.company_invitations).toMatchObject([{ role: 'miembro' }]);
  expect(text).not.toMatch(/"\w*(token|hash|secret)\w*":/);
});

test("a deleted colleague's name leaves the notices and the history of those who stay", async () => {
  const owner = await stack.signUp();
  const member = await addTeammate(stack, owner);
  await addLeads(owner, 1);
  const { data: lead } = await member.client
    .from('leads')
    .update({ owner_id: member.userId })
    .eq('company_id', owner.companyId)
    .select('id')
    .single();
  const task = { lead_id: lead?.id ?? '', title: 'Llamar', assignee_id: owner.userId };
  await member.client.from('tasks').insert(task).throwOnError();
  await member.client.from('users').update({ full_name: 'Luis G.' }).eq('id', member.userId);
  const mentions = () =>
    stack.sql(
      `select message as text from public.notifications where user_id = $1 and message like '%Luis%'
       union all select summary from public.lead_events where lead_id = $2 and summary like '%Luis%'`,
      [owner.userId, lead?.id],
    );
  expect(await mentions()).toEqual([
    { text: 'Luis Gómez te asignó una tarea.' },
    { text: 'Asignado a Luis Gómez' },
  ]);

  expect((await member.call('account/delete', { password: member.password })).status).toBe(204);
  await stack.drain();
  expect(await mentions()).toEqual([]);
});

test('a deleted member leaves their work behind, and the last one takes every row along', async () => {
  const owner = await stack.signUp();
  const member = await addTeammate(stack, owner);
  await addLeads(member, 2);
  await addLeads(owner, 500);

  expect((await member.call('account/delete', { password: 'Equivocada-1' })).status).toBe(403);
  expect((await member.call('account/delete', { password: member.password })).status).toBe(204);
  await expect(accountOf(member)).rejects.toThrow('Sesión expirada');
  await stack.drain();
  const orphans = await owner.client.from('leads').select('owner_id').is('user_id', null);
  expect(orphans.data).toEqual([{ owner_id: null }, { owner_id: null }]);

  expect((await owner.call('account/delete', { password: owner.password })).status).toBe(204);
  await stack.drain();
  const tables = await stack.sql<{ name: string }>(
    `select attrelid::regclass::text as name from pg_attribute
     join pg_class on pg_class.oid = attrelid where attname = 'company_id' and relkind = 'r'`,
  );
  const remains = tables.map(
    ({ name }) => `select '${name}' as name from ${name} where company_id = $1`,
  );
  expect(await stack.sql(remains.join(' union '), [owner.companyId])).toEqual([]);
  expect(await stack.sql('select from public.companies where id = $1', [owner.companyId])).toEqual(
    [],
  );
});

test("a deleted account leaves the auth service's log, and nobody else does", async () => {
  const [ana, luis] = [await stack.signUp(), await stack.signUp()];
  await stack.sql(
    `insert into auth.audit_log_entries (id, payload, created_at)
     select gen_random_uuid(), json_build_object('actor_username', email), now()
     from unnest(array[$1, $2]) as email, generate_series(1, 60)`,
    [ana.email, luis.email],
  );
  const naming = (email: string) =>
    stack.sql('select from auth.audit_log_entries where strpos(payload::text, $1) > 0', [email]);
  const { length } = await naming(luis.email);

  expect((await ana.call('account/delete', { password: ana.password })).status).toBe(204);

  expect(await naming(ana.email)).toHaveLength(0);
  expect(await naming(luis.email)).toHaveLength(length);
});
