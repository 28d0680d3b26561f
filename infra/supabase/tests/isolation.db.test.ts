import { type PrivateStack, startStack, type TestClient, type TestUser } from '@testing/stack';
import { uploadFile } from '@testing/uploads';
import { openCompany, TASK_STEP } from '@testing/workflow-tools';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const DIRECTORY = 'Empresa,Sector,Ciudad\nSecreto Uno,Hoteles,Cali\nSecreto Dos,Hoteles,Cali';

let stack: PrivateStack;
let ana: TestUser;
let bruno: TestUser;
let admin: TestUser;
/** Every table and view of the data API that has a `company_id`. */
let tenantRelations: string[];

/** Loosely typed, so that one loop can try every table. */
const from = (client: TestClient, relation: string) => client.from(relation as 'jobs');

function search(user: TestUser, fields: object = {}) {
  const job = { company_id: user.companyId, user_id: user.userId, icp_description: 'Hoteles' };
  return user.client
    .from('jobs')
    .insert({ ...job, target_count: 1, ...fields })
    .select()
    .single();
}

async function storedRows({ companyId }: TestUser): Promise<Record<string, object[]>> {
  await stack.drain();
  const rows: Record<string, object[]> = {};
  for (const relation of tenantRelations) {
    rows[relation] = await stack.sql(
      `select * from public.${relation} as stored where company_id = $1 order by stored::text`,
      [companyId],
    );
  }
  return rows;
}

beforeAll(async () => {
  stack = await startStack();
  [ana, bruno, admin] = [await stack.signUp(), await stack.signUp(), await stack.signUpAdmin()];

  await uploadFile(stack, ana, DIRECTORY, { purpose: 'directory' });
  await (await openCompany(stack, ana)).addWorkflow({ actions: [TASK_STEP] });
  await search(ana).throwOnError();
  await ana.call('billing/purchase', { kind: 'pack', packId: 'pack-100' });
  await stack.drain();
  // A workflow's figures are recomputed a moment after its runs end.
  await stack.advanceClock(60_000);

  const relations = await stack.sql<{ table_name: string }>(
    `select table_name from information_schema.columns
     where table_schema = 'public' and column_name = 'company_id'`,
  );
  tenantRelations = relations.map(({ table_name }) => table_name);
});

afterAll(() => stack.stop());

// Left to itself, Supabase Lite restores all table grants at each boot.
describe.each(['on the first start', 'after a restart'])('%s', (moment) => {
  beforeAll(async () => {
    if (moment === 'after a restart') await stack.restart();
  });

  it("nobody reads or changes another company's rows", async () => {
    const before = await storedRows(ana);
    for (const relation of ['jobs', 'leads', 'directories', 'credit_ledger', 'orders', 'tasks']) {
      const own = await from(ana.client, relation).select();
      expect(own.data, relation).toContainEqual(
        expect.objectContaining({ company_id: ana.companyId }),
      );
    }

    for (const client of [bruno.client, admin.client, stack.anonymous()]) {
      for (const relation of tenantRelations) {
        const read = await from(client, relation).select().eq('company_id', ana.companyId);
        expect(read.data, relation).toEqual([]);

        const [row] = before[relation] ?? [];
        if (!row) continue;
        const takeOver = { company_id: bruno.companyId };
        await from(client, relation).update(takeOver).eq('company_id', ana.companyId);
        await from(client, relation).delete().eq('company_id', ana.companyId);
        await from(client, relation).insert({ ...row, id: undefined } as never);
      }
      expect((await client.from('companies').select().eq('id', ana.companyId)).data).toEqual([]);
      expect((await client.from('notifications').select().eq('user_id', ana.userId)).data).toEqual(
        [],
      );
    }

    expect(await storedRows(ana)).toEqual(before);
  });

  it("nobody asks an RPC about another's account", async () => {
    for (const client of [bruno.client, stack.anonymous()]) {
      for (const name of [
        'get_user_credits',
        'assign_trial_credits',
        'check_job_limits',
      ] as const) {
        const { error } = await client.rpc(name, { input_user_id: ana.userId });
        expect(error?.code, name).toBe('42501');
      }
    }
  });

  it("nobody reads a directory's rows, not even the company that uploaded it", async () => {
    for (const { client } of [ana, admin]) {
      const inPrivate = client.schema('private' as 'public') as unknown as TestClient;
      expect((await from(client, 'directory_rows').select()).data).toBeNull();
      expect((await from(inPrivate, 'directory_rows').select()).data).toBeNull();

      const listed = await Promise.all([
        client.from('directories').select(),
        client.from('uploads').select(),
      ]);
      expect(JSON.stringify(listed)).not.toContain('Secreto');
    }
  });

  it('nobody raises their own balance or plan', async () => {
    const { client, companyId: company_id, userId: user_id } = bruno;
    const entry = { company_id, amount: 500, balance_after: 520, idempotency_key: 'gift' };

    await client.from('credit_ledger').insert({ ...entry, kind: 'grant' });
    await client.from('credit_ledger').update({ amount: 500 }).eq('company_id', company_id);
    const direct = await from(client, 'credits')
      .update({ credits: 500 } as never)
      .eq('user_id', user_id);
    await client.from('user_events').insert({ company_id, user_id, event: 'credits_consumed' });
    await client.from('companies').update({ plan_id: 'empresarial' }).eq('id', company_id);
    await client.rpc('assign_trial_credits', { input_user_id: user_id });

    expect((await client.rpc('get_account')).data).toMatchObject({
      credits: 20,
      plan: { id: 'prueba' },
    });
    expect((await client.from('user_events').select()).data).toEqual([]);
    expect(direct.error?.code).toBe('42501');
  });

  it('nobody changes their company or becomes an administrator', async () => {
    const { client, userId: id, email } = bruno;
    const company_id = ana.companyId;

    const moved = await client.from('users').update({ company_id }).eq('id', id);
    await client.from('users').upsert({ id, email, company_id });
    await client.from('company_members').update({ company_id }).eq('user_id', id);
    await client.auth.updateUser({ data: { company_id, is_admin: true } });
    await from(client, 'platform_admins').insert({ user_id: id } as never);

    expect(moved.error?.code).toBe('42501');
    expect((await client.rpc('get_account')).data).toMatchObject({
      company: { id: bruno.companyId },
      is_admin: false,
    });
  });

  it('a user still upserts their own profile', async () => {
    const profile = {
      id: bruno.userId,
      email: bruno.email,
      full_name: moment,
      company_name: 'Sur',
    };
    const saved = await bruno.client.from('users').upsert(profile, { onConflict: 'id' }).select();
    expect(saved.data).toMatchObject([{ ...profile, company_id: bruno.companyId }]);
  });

  it("nobody sets a search's status or a lead's score", async () => {
    const forged = await search(bruno, { status: 'completed', leads_found: 99 });
    expect(forged.data).toMatchObject({ status: 'pending', leads_found: 0 });

    const before = await storedRows(ana);
    await ana.client.from('jobs').update({ status: 'pending' }).eq('company_id', ana.companyId);
    await ana.client.from('leads').update({ quality_score: 100 }).eq('company_id', ana.companyId);
    expect(await storedRows(ana)).toEqual(before);
  });
});
