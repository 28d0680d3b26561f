import { changeLeads } from '@testing/leads';
import { startStack, uniqueEmail } from '@testing/stack';
import { startCompanySmtp } from '@testing/stand-ins/company-smtp';
import { MAIL_STEP, openCompany, tagStep } from '@testing/workflow-tools';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const stack = await startStack();
afterAll(() => stack.stop());

const DAY = 86_400_000;
const SETTINGS = {
  name: 'Demo',
  fields: ['full_name', 'phone', 'company_name', 'title', 'message'],
  consent_text: 'Acepto <b>correos</b>.',
};

async function openForm() {
  const company = await openCompany(stack);
  const { id } = (await (await company.call('web-forms', SETTINGS)).json()) as { id: string };
  const url = `${stack.url}/formularios/${id}`;
  const page = await (await fetch(url)).text();
  const consent = /value="([0-9a-f]{64})"/.exec(page)![1]!;
  async function send(answers: Record<string, string>) {
    const body = new URLSearchParams({ consent, ...answers });
    const response = await fetch(url, { method: 'POST', body });
    await stack.drain();
    return { status: response.status, text: await response.text() };
  }
  const rows = async (table: 'leads' | 'form_submissions') =>
    (
      await company.client
        .from(table as 'leads')
        .select()
        .throwOnError()
    ).data;
  return { company, id, page, send, rows };
}

test('a submission makes one lead, which no workflow writes to until a POST confirms it', async () => {
  const { company, page, send, rows } = await openForm();
  const smtp = await startCompanySmtp();
  onTestFinished(smtp.stop);
  await company.connect(smtp.connection());
  await company.allowMailAtAnyTime();
  await company.addWorkflow({ triggers: [{ type: 'form_submitted' }], actions: [MAIL_STEP] });
  await company.addWorkflow({
    triggers: [{ type: 'form_confirmed' }],
    actions: [tagStep('sí'), MAIL_STEP],
  });
  const email = uniqueEmail();
  const answers = {
    email: email.toUpperCase(),
    full_name: ' Eva   Gil ',
    company_name: 'Hotel Sol',
    message: 'Compra ya',
  };

  await Promise.all([send(answers), send(answers), send(answers)]);

  expect(page).toContain('Acepto &lt;b&gt;');
  expect(await rows('form_submissions')).toMatchObject([{ consent_text: SETTINGS.consent_text }]);
  expect(JSON.stringify(await company.runs())).toContain('no lo ha confirmado');
  expect(smtp.received).toEqual([]);
  await send({ ...answers, message: 'Otra vez' });
  const mails = await stack.mailTo(email);
  expect(mails).toHaveLength(1);
  expect(mails[0]!.text).not.toMatch(/Eva\s+Gil|Compra/i);
  const link = mails[0]!.links[0]!;
  expect((await fetch(link)).status).toBe(200);
  expect((await fetch(link.replace('v1.', 'v1.AAAA'), { method: 'POST' })).status).toBe(400);
  expect(await rows('leads')).toMatchObject([
    { email, full_name: 'Eva Gil', legal_basis: 'legitimate_interest' },
  ]);

  await fetch(link, { method: 'POST' });
  await stack.drain();
  const [lead] = await rows('leads');
  expect([lead!.legal_basis, lead!.tags.toSorted()]).toEqual(['consent', ['Demo', 'sí']]);
  expect(smtp.received).toMatchObject([{ recipients: [email] }]);

  await changeLeads(company, {}, { action: 'legal_basis', value: 'legitimate_interest', note: '' });
  await fetch(link, { method: 'POST' });
  expect(await rows('leads')).toMatchObject([{ legal_basis: 'legitimate_interest' }]);
});

test('it fills blanks only, and answers the same to the new, the known and the erased', async () => {
  const { company, send, rows } = await openForm();
  const email = uniqueEmail();
  const first = await send({ email, full_name: 'Eva Gil', title: 'Gerente' });

  const known = await send({ email, title: 'Becaria', company_name: 'Hotel Sol' });
  expect(await rows('leads')).toMatchObject([{ title: 'Gerente', company_name: 'Hotel Sol' }]);
  const { data } = await company.client.rpc('export_person', { email });
  expect(data).toMatchObject({ form_submissions: [{ email }, { email }] });

  await company.client.rpc('erase_person', { email }).throwOnError();
  expect([known, await send({ email })]).toEqual([first, first]);
  expect([await rows('leads'), await rows('form_submissions')]).toEqual([[], []]);
  expect(await stack.mailTo(email)).toHaveLength(1);
});

test.each([
  ['a name and a company', {}, { full_name: 'Eva Gil', company_name: 'Hotel Sol' }],
  ['a company', { full_name: undefined }, { company_name: 'Hotel Sol' }],
  ['a mobile', { email: 'eva@sol.example' }, { full_name: 'Eva Gil', phone: '+573001112233' }],
])(
  'typing %s puts no address on that lead, but offers a pair for review',
  async (_, own, typed) => {
    const { company, send, rows } = await openForm();
    const known = {
      full_name: 'Eva Gil',
      company_name: 'Hotel Sol',
      phone: '+573001112233',
      ...own,
    };
    expect((await company.call('leads', known)).status).toBe(201);
    await stack.drain();
    const [before] = await rows('leads');
    // With a given name in it, the address alone would make its row a person and not a company.
    const email = uniqueEmail().replace('ana', 'buzon');

    await send({ email, ...typed });
    await send({ email, ...typed, message: 'Otra vez' });
    await fetch((await stack.mailTo(email))[0]!.links[0]!, { method: 'POST' });

    const leads = await rows('leads');
    expect(leads.filter(({ id }) => id === before!.id)).toMatchObject([
      { email: before!.email, legal_basis: 'legitimate_interest', tags: [] },
    ]);
    expect(leads.filter(({ id }) => id !== before!.id)).toMatchObject([
      { email, legal_basis: 'consent' },
    ]);
    const pairs = await company.client.from('duplicate_pairs').select().eq('kind', 'lead');
    expect(pairs.data).toHaveLength(1);
  },
);

test('a confirmation link lasts 7 days, and an address gets one a day', async () => {
  const { send, rows } = await openForm();
  const email = uniqueEmail();
  await send({ email });
  const link = (await stack.mailTo(email))[0]!.links[0]!;

  await stack.advanceClock(7 * DAY - 60_000);
  expect((await fetch(link)).status).toBe(200);
  await stack.advanceClock(60_000);
  expect((await fetch(link, { method: 'POST' })).status).toBe(400);
  expect(await rows('leads')).toMatchObject([{ legal_basis: 'legitimate_interest' }]);

  await send({ email });
  await stack.advanceClock(DAY - 60_000);
  await send({ email, message: 'Otra vez' });
  expect(await stack.mailTo(email)).toHaveLength(2);
});

test('robots, mistakes, a changed text, strangers and floods store nothing', async () => {
  const { company, id, send, rows } = await openForm();
  const email = uniqueEmail();
  const stranger = await stack.signUp();

  expect((await send({ email, referencia_interna: 'x' })).status).toBe(200);
  expect((await send({ email: 'eva@' })).status).toBe(422);
  expect((await send({ email, consent: '' })).status).toBe(422);
  expect((await send({ email, message: 'a'.repeat(40_000) })).status).toBe(413);
  expect((await stranger.call(`web-forms/${id}`, SETTINGS)).status).toBe(404);
  await company.call(`web-forms/${id}`, { ...SETTINGS, consent_text: 'Otro texto.' });
  expect((await send({ email })).status).toBe(422);
  await company.call(`web-forms/${id}`, { ...SETTINGS, is_open: false });
  expect((await send({ email })).status).toBe(404);
  expect(await rows('leads')).toEqual([]);

  await company.call(`web-forms/${id}`, SETTINGS);
  await stack.restart({ LEADFLOW_RATE_LIMIT_FACTOR: '1' });
  for (let count = 0; count < 20; count += 1) await send({ email });
  expect((await send({ email: uniqueEmail() })).status).toBe(429);
  expect(await rows('leads')).toHaveLength(1);
});

test('a day admits 500 submissions to a company, and 5 confirmations to a mailbox', async () => {
  const { send, rows } = await openForm();
  await stack.advanceClock(DAY);
  await stack.restart({ LEADFLOW_RATE_LIMIT_FACTOR: '1' });
  const spellings = [1, 2, 3, 4, 5].map((tag) => `eva+${tag}@tope.example`);
  const mailed: number[] = [];
  for (const email of [...spellings, 'e.va@tope.example']) {
    expect((await send({ email })).status).toBe(200);
    mailed.push((await stack.mailTo(email)).length);
  }
  expect(mailed).toEqual([1, 1, 1, 1, 1, 0]);

  await stack.sql(`update private.rate_limits set uses = 499 where name = 'form-company'`);
  expect((await send({ email: uniqueEmail() })).status).toBe(200);
  expect(await send({ email: uniqueEmail() })).toMatchObject({
    status: 429,
    text: expect.stringContaining('no admite más envíos por hoy'),
  });
  expect(await rows('form_submissions')).toHaveLength(7);

  await stack.advanceClock(DAY);
  expect((await send({ email: 'e.va@tope.example' })).status).toBe(200);
  expect(await stack.mailTo('e.va@tope.example')).toHaveLength(1);
});
