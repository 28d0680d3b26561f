import { sharedStack, TEST_PASSWORD, uniqueEmail } from '@testing/stack';
import { afterEach, expect, test, vi } from 'vitest';

import type { Engine } from '../engine/engine';
import { deriveKeys } from '../keys';
import { createLite } from './create-lite';

const stack = await sharedStack();

function request(path: string, token = stack.publishableKey, init: RequestInit = {}) {
  const headers = {
    apikey: stack.publishableKey,
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
  };
  return fetch(stack.url + path, { ...init, headers });
}

afterEach(() => vi.restoreAllMocks());

test('a sign-up is confirmed from a Spanish mail, and its metadata stays an object', async () => {
  const email = uniqueEmail();
  const client = stack.anonymous();
  const options = { data: { full_name: 'Óscar Núñez' } };
  await client.auth.signUp({ email, password: TEST_PASSWORD, options });

  const mail = await stack.waitForMail(email);
  expect(mail.text).not.toMatch(/confirm your/i);
  const link = new URL(mail.links.find((address) => address.includes('token')) ?? '');
  const token = link.searchParams.get('token_hash') ?? link.searchParams.get('token') ?? '';
  expect((await client.auth.verifyOtp({ type: 'signup', token_hash: token })).error).toBeNull();

  const stored = await stack.sql(
    `select raw_user_meta_data ->> 'full_name' as name from auth.users where email = $1`,
    [email],
  );
  expect(stored).toEqual([{ name: 'Óscar Núñez' }]);
  const again = await client.auth.signUp({ email, password: TEST_PASSWORD });
  expect(again.data.user?.identities).toEqual([]);
});

test('sign-ups at the same moment each get their own account and mail', async () => {
  const emails = Array.from({ length: 3 }, uniqueEmail);
  await Promise.all(
    emails.map((email) => stack.anonymous().auth.signUp({ email, password: TEST_PASSWORD })),
  );
  await stack.drain();
  for (const email of emails) expect(await stack.mailTo(email)).toHaveLength(1);
});

test('a token stops working when its session ends', async () => {
  const ana = await stack.signUp();
  expect((await request('/rest/v1/plans', ana.accessToken)).status).toBe(200);
  await ana.client.auth.signOut();

  expect((await request('/rest/v1/plans', ana.accessToken)).status).toBe(401);
  expect((await ana.call('health')).status).toBe(401);
});

test('a new password ends every other session', async () => {
  const ana = await stack.signUp();
  const elsewhere = await stack.logIn(ana.email);
  expect((await ana.client.auth.updateUser({ password: 'Otra-clave-2027' })).error).toBeNull();

  expect((await request('/rest/v1/plans', ana.accessToken)).status).toBe(200);
  expect((await request('/rest/v1/plans', elsewhere.accessToken)).status).toBe(401);
  expect((await elsewhere.client.auth.refreshSession()).error?.status).toBe(400);
});

test('an insert with too many values is refused, and reads go on working', async () => {
  const columns = await stack.sql<{ name: string }>(
    `select column_name as name from information_schema.columns
     where table_schema = 'public' and table_name = 'leads' and is_generated = 'NEVER' limit 33`,
  );
  const row = Object.fromEntries(columns.map(({ name }) => [name, 1]));
  const rows = Array.from({ length: 1000 }, () => row);
  const response = await request('/rest/v1/leads', undefined, {
    method: 'POST',
    body: JSON.stringify(rows),
  });

  expect([response.status, await response.text()]).toEqual([
    413,
    expect.stringContaining('demasiados valores'),
  ]);
  expect((await stack.anonymous().from('plans').select('id')).data).not.toHaveLength(0);
});

test('deep embedding is refused, and a shallow one is answered', async () => {
  const { accessToken } = await stack.signUp();
  const select = (columns: string) => request(`/rest/v1/users?select=${columns}`, accessToken);
  expect((await select('id,companies!company_id(name,plans(name))')).status).toBe(200);

  const deep = await select('companies!company_id(plans(companies(name)))');
  expect(await deep.json()).toMatchObject({ message: 'La consulta anida demasiadas tablas.' });
});

test('a failed check is a 400, and prints nothing', async () => {
  const ana = await stack.signUp();
  const printed = vi.spyOn(console, 'error');
  const { status, error } = await ana.client
    .from('companies')
    .update({ country: 'Colombia' })
    .eq('id', ana.companyId);

  expect([status, error?.code]).toEqual([400, '23514']);
  expect(printed).not.toHaveBeenCalled();
});

test("Lite's own routes, the extensions and the other schemas are out of reach", async () => {
  const { backend } = stack.context;
  for (const path of ['/_system/info', '/_system/config', '/storage/v1/bucket']) {
    expect((await request(path)).status).toBe(404);
    expect((await backend.fetch(new Request(stack.url + path))).status).toBe(404);
  }
  for (const name of ['gen_salt', 'show_limit', 'unaccent']) {
    expect((await request(`/rest/v1/rpc/${name}`)).status).toBe(404);
  }
  expect((await request('/rest/v1/auth.users')).status).toBe(404);
  expect((await fetch(`${stack.url}/rest/v1/plans`)).status).toBe(401);
});

test('Lite grants clients nothing of its own accord', async () => {
  await (await stack.signUp()).client.from('users').select('id');
  const granted = await stack.sql(
    `select has_table_privilege('authenticated', 'private.dead_letters', 'select') as allowed`,
  );
  expect(granted).toEqual([{ allowed: false }]);
});

test("Lite's refusal of a configuration does not show the secret", () => {
  const keys = deriveKeys('a secret');
  const broken = { ...keys, publishableKey: { not: 'text' } as never, jwtSecret: 'short' };
  expect(() => createLite({} as Engine, broken, stack.url)).toThrow(
    /^Supabase Lite rechazó su configuración\.$/,
  );
});

test('every `or` filter of a request counts, on a read and on a delete', async () => {
  const { client, userId } = await stack.signUp();
  await stack.sql(
    `insert into public.notifications (user_id, title) select $1, unnest('{a,b,c}'::text[])`,
    [userId],
  );
  const [first, second] = ['title.eq.a,title.eq.b', 'title.eq.b,title.eq.c'];

  const read = await client.from('notifications').select('title').or(first).or(second);
  const deleted = await client.from('notifications').delete().or(first).or(second).select('title');

  expect(read.data).toEqual([{ title: 'b' }]);
  expect(deleted.data).toEqual([{ title: 'b' }]);
});

test('a filter keeps the plus sign of a phone', async () => {
  const { client, userId } = await stack.signUp();
  await stack.sql(
    `insert into public.notifications (user_id, title)
     select $1, unnest(array['+34612345678', '34612345678'])`,
    [userId],
  );
  const phone = '+34612345678';
  const select = () => client.from('notifications').select('title').like('title', '%678');

  const replies = await Promise.all([
    select().eq('title', phone),
    select().in('title', [phone, '+51987654321']),
    select().or(`title.eq.${phone},title.eq.a`),
    select().neq('title', phone),
  ]);

  expect(replies.map(({ data }) => data)).toEqual(
    [phone, phone, phone, '34612345678'].map((title) => [{ title }]),
  );
});

test('a reply stops at 1,000 rows and says how many there are, so that a script can page', async () => {
  const { client, userId } = await stack.signUp();
  await stack.sql(
    `insert into public.notifications (user_id, title) select $1, 'a' from generate_series(1, 1001)`,
    [userId],
  );
  const select = () => client.from('notifications').select('id', { count: 'exact' }).order('id');

  const { data, count } = await select();

  expect([data?.length, count]).toEqual([1000, 1001]);
  expect((await select().range(1000, 1999)).data).toHaveLength(1);
  expect((await select().range(2000, 2999)).status).toBe(416);
});
