import { sharedStack, type TestUser } from '@testing/stack';
import { uploadFile } from '@testing/uploads';
import { beforeAll, describe, expect, test } from 'vitest';

// Calls that other people's scripts make with supabase-js, in shapes that our screens do not use.

const DIRECTORY = [
  'Empresa,Sector,Ciudad,País,Nombre,Cargo,Correo',
  'Hotel Almendro,Hoteles,Cali,Colombia,Elena Cordero,Gerente,elena@almendro.example',
  'Hotel Brisa,Hoteles,Cali,Colombia,Diego Paredes,Director,diego@brisa.example',
  'Hotel Ceiba,Hoteles,Cali,Colombia,Renata Fuentes,Gerente,renata@ceiba.example',
  'Cauce Software,Software,Cali,Colombia,Óscar Ibáñez,Gerente,oscar@cauce.example',
].join('\n');
const LEAD_WITH_JOB = '*, jobs!inner(id, icp_description, status, created_at, company_id)';
const NEWEST_FIRST = { ascending: false };

const stack = await sharedStack();

async function search({ client, userId, companyId }: TestUser, icp_description: string) {
  const { data } = await client
    .from('jobs')
    .insert({
      user_id: userId,
      company_id: companyId,
      icp_description,
      target_count: 5,
      company_size: '',
      industry: '',
      geography: 'Colombia',
      keywords: '',
      status: 'pending',
      progress: 0,
      leads_found: 0,
    })
    .select()
    .single()
    .throwOnError();
  await stack.drain();
  return data;
}

describe('after two searches and an upload of leads', () => {
  let user: TestUser;
  let hotels: Awaited<ReturnType<typeof search>>;

  const selectLeads = () =>
    user.client.from('leads').select(LEAD_WITH_JOB, { count: 'exact' }).eq('user_id', user.userId);

  beforeAll(async () => {
    user = await stack.signUp();
    await uploadFile(stack, user, DIRECTORY, { purpose: 'directory' });
    await uploadFile(stack, user, 'Empresa,Correo\nPropia,hola@propia.example', {
      purpose: 'leads',
    });
    hotels = await search(user, 'Hoteles');
    await search(user, 'Clínicas');
  });

  test('jobs come with the count of their leads', async () => {
    expect(hotels).toMatchObject({ status: 'pending', progress: 0, leads_found: 0 });

    const { data } = await user.client
      .from('jobs')
      .select('*, leads(count)')
      .eq('user_id', user.userId)
      .order('created_at', NEWEST_FIRST)
      .limit(10)
      .throwOnError();
    expect(data).toMatchObject([
      { icp_description: 'Clínicas', status: 'completed', leads: [{ count: 0 }] },
      { id: hotels.id, status: 'completed', leads_found: 3, leads: [{ count: 3 }] },
    ]);
  });

  test('leads are paged with their job and an exact count', async () => {
    const page = (first: number) =>
      selectLeads()
        .order('created_at', NEWEST_FIRST)
        .order('id')
        .range(first, first + 1)
        .throwOnError();
    const [first, second] = [await page(0), await page(2)];

    expect([first.count, first.data.length, second.count, second.data.length]).toEqual([
      3, 2, 3, 1,
    ]);
    expect(new Set([...first.data, ...second.data].map(({ id }) => id)).size).toBe(3);
    expect(first.data[0]).toMatchObject({
      fw3_processed: true,
      enriched_at: expect.any(String),
      jobs: { id: hotels.id, icp_description: 'Hoteles', company_id: user.companyId },
    });
  });

  test('leads are searched, filtered and updated', async () => {
    const pattern = ['full_name', 'company_name', 'title', 'email']
      .map((column) => `${column}.ilike.%paredes%`)
      .join();
    const { data, count } = await selectLeads().or(pattern).throwOnError();
    expect([count, data[0]?.company_name]).toEqual([1, 'Hotel Brisa']);
    const { id, industry, quality_score: score } = data[0]!;

    await user.client
      .from('leads')
      .update({ title: 'Socio', company_size: '11-50' })
      .eq('id', id)
      .eq('user_id', user.userId)
      .throwOnError();

    const filtered = () =>
      selectLeads().in('industry', [industry]).in('company_size', ['11-50', '51-200']);
    expect(await filtered().gte('quality_score', score).lte('quality_score', score)).toMatchObject({
      count: 1,
      data: [{ id, title: 'Socio' }],
    });
    expect(await filtered().gte('quality_score', score + 1)).toMatchObject({ count: 0, data: [] });
  });

  test('the account RPCs and events tell what was spent', async () => {
    const own = { input_user_id: user.userId };
    const { client } = user;

    expect((await client.rpc('get_user_credits', own)).data).toMatchObject({
      total_credits: 17,
      credit_type: 'trial',
    });
    expect((await client.rpc('check_job_limits', own)).data).toBe(true);
    expect((await client.rpc('is_admin_user')).data).toBe(false);
    expect((await client.rpc('rpc_get_fw3_lead_stats')).data).toMatchObject({ total_leads: 4 });
    expect((await client.from('user_events').select()).data).toMatchObject([
      {
        user_id: user.userId,
        event: 'credits_consumed',
        credits: 3,
        metadata: { remaining_credits: 17, consumed_for: 'search' },
      },
    ]);
  });

  test('notifications are listed, marked and deleted', async () => {
    const notifications = () => user.client.from('notifications');
    const list = async () =>
      (
        await notifications()
          .select()
          .eq('user_id', user.userId)
          .eq('type', 'job_completed')
          .order('created_at', NEWEST_FIRST)
          .limit(50)
          .throwOnError()
      ).data;
    const { id } = (await list())[0]!;

    await notifications().update({ read: true }).eq('id', id);
    expect(await list()).toMatchObject([{ id, read: true }, { read: false }]);
    await notifications().update({ read: true }).eq('user_id', user.userId).eq('read', false);
    await notifications().delete().eq('id', id);
    expect(await list()).toMatchObject([{ title: 'Búsqueda #1 completada', read: true }]);
  });

  test('a metric is recorded and read back among those of the last day', async () => {
    const event = { event_type: 'error_occurred', event_data: { error_type: 'IMPORT', line: 7 } };
    await user.client
      .from('metrics_events')
      .insert({ ...event, company_id: user.companyId, ts: new Date().toISOString() })
      .throwOnError();

    const { data } = await user.client
      .from('metrics_events')
      .select()
      .gte('ts', new Date(Date.now() - 86_400_000).toISOString())
      .order('ts', NEWEST_FIRST);
    expect(data).toContainEqual(expect.objectContaining(event));
  });

  test('the welcome function answers the client’s own invocation', async () => {
    const { data } = await user.client.functions.invoke<unknown>('send-welcome-email', {
      body: { userId: user.userId, email: user.email, fullName: 'Ana', credits: 20 },
    });
    expect(data).toEqual({ sent: true });
  });
});

test('an administrator upserts content, restores a version by hand and deletes it', async () => {
  const { client, userId } = await stack.signUpAdmin();
  const slot = { section: 'test', content_key: `k${userId.replaceAll('-', '')}` };
  const upsert = (content_value: string) =>
    client
      .from('cms_content')
      .upsert(
        {
          ...slot,
          content_value,
          content_type: 'text',
          language: 'es',
          updated_at: new Date().toISOString(),
        },
        { onConflict: 'section,content_key,language' },
      )
      .select()
      .single()
      .throwOnError();
  const readPublished = async () =>
    (await stack.anonymous().from('cms_content').select().match(slot).order('section')).data;

  const { id } = (await upsert('Uno')).data;
  expect((await upsert('Dos')).data).toMatchObject({ id, content_value: 'Dos' });

  const { data: versions } = await client
    .from('cms_versions')
    .select()
    .eq('content_id', id)
    .order('version_number', NEWEST_FIRST)
    .throwOnError();
  const { content_value } = versions[0]!.previous_value as { content_value: string };
  await client.from('cms_content').update({ content_value }).eq('id', id).throwOnError();
  expect(await readPublished()).toMatchObject([{ content_value: 'Uno' }]);

  await client.from('cms_content').delete().match(slot).throwOnError();
  expect(await readPublished()).toEqual([]);
});
