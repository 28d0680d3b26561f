import { randomInt } from 'node:crypto';

import { receiveReply } from '@testing/lead-mails';
import { listLeads, seedLeads } from '@testing/leads';
import { runSearch } from '@testing/searches';
import { sharedStack, type TestUser } from '@testing/stack';
import { startCompanySmtp } from '@testing/stand-ins/company-smtp';
import { uploadFile } from '@testing/uploads';
import { openCompany, tagStep } from '@testing/workflow-tools';
import { expect, onTestFinished, test } from 'vitest';

import { keepOutMentions } from './keep-out-mentions';

const stack = await sharedStack();

const ROWS = 30;
const FILE = [
  'Empresa;Correo;Cómo llegar',
  ...Array.from(
    { length: ROWS },
    (_, row) =>
      `Taller ${row} SL;eva@taller${row}.example;Ruta ${row}: <Sara@Alfa.example> o ana.sara@alfa.example`,
  ),
].join('\n');

/** The tables in which any row holds the address, as a whole word. */
async function tablesHolding(address: string) {
  const tables = await stack.sql<{ name: string }>(
    `select schemaname || '.' || tablename as name from pg_tables
     where schemaname in ('public', 'private', 'pgboss')`,
  );
  const searches = tables.map(
    ({ name }) =>
      `(select '${name}' as name from ${name} as entry where entry::text ~* $1 limit 1)`,
  );
  const found = await stack.sql<{ name: string }>(searches.join(' union all '), [
    `(?<!\\.)${address}`,
  ]);
  return found.map(({ name }) => name);
}

const erase = ({ client }: TestUser, email: string) =>
  client.rpc('erase_person', { email }).throwOnError();

test('an erased address leaves the fields, notes and tasks of other leads, and every copy of them', async () => {
  const ana = await stack.signUp();
  const domain = `${ana.companyId}.example`;
  const file = FILE.replaceAll(/alfa\.example/gi, domain);
  await uploadFile(stack, ana, file, { purpose: 'leads' });
  await uploadFile(stack, ana, file);
  const [noted, deleted] = (await listLeads(ana)).leads;
  const body = `Asistentes:\nsara@${domain}.\n"luz@${domain}"`;
  await ana.client.from('lead_notes').insert({ lead_id: noted!.id, body }).throwOnError();
  const title = `Preguntar a sara@${domain}`;
  await ana.client.from('tasks').insert({ lead_id: noted!.id, title }).throwOnError();
  const texts = { lost_reason: title, legal_basis_note: title };
  await ana.client.from('leads').update(texts).eq('id', noted!.id).throwOnError();
  await stack.sql('delete from public.leads where id = $1', [deleted!.id]);
  expect(await tablesHolding(`sara@${domain}`)).toEqual(
    expect.arrayContaining(['public.leads', 'private.deleted_leads', 'private.directory_rows']),
  );

  await erase(ana, `sara@${domain}`);
  await erase(ana, `luz@${domain}`);
  await stack.drain();

  expect(await tablesHolding(`sara@${domain}`)).toEqual([]);
  expect((await ana.client.from('lead_notes').select('body')).data).toEqual([
    { body: 'Asistentes:\n[borrado].\n"[borrado]"' },
  ]);
  expect((await ana.client.from('tasks').select('title')).data).toEqual([
    { title: 'Preguntar a [borrado]' },
  ]);
  const { data: leads } = await ana.client.from('leads').select('custom').throwOnError();
  const kept = { como_llegar: expect.stringContaining(`: <[borrado]> o ana.sara@${domain}`) };
  expect(leads).toEqual(Array.from({ length: ROWS - 1 }, () => ({ custom: kept })));
});

/** No other test of the shared database may hold it. */
const uniqueMobile = () => `61${randomInt(1_000_000, 10_000_000)}`;

test('an erased address and phone leave tags, mails, calls, notices, workflows and files', async () => {
  const acme = await openCompany(stack);
  const [sara, mobile] = [`sara@${acme.companyId.slice(0, 8)}.example`, uniqueMobile()];
  const mention = `Habla con ${sara} o al ${mobile}`;
  const smtp = await startCompanySmtp();
  onTestFinished(smtp.stop);
  await acme.connect(smtp.connection());
  await acme.allowMailAtAnyTime();
  await acme.addWorkflow({
    actions: [
      tagStep(sara),
      tagStep('vip'),
      { type: 'notify', parameters: { recipient: 'team', message: mention } },
      { type: 'send_email', parameters: { subject: mention, body: mention } },
    ],
  });
  const [luis] = await acme.addLeads({ title: mention });
  await stack.drain();
  const reply = await receiveReply(stack, luis, mention);
  await stack.sql('update public.lead_mails set from_address = $2 where id = $1', [reply.id, sara]);
  await stack.sql(
    `with called as (
       insert into public.lead_calls (company_id, lead_id, channel, outcome, phone, note)
       values ($1, $2, 'call', 'spoke', $4, $3)
     )
     insert into public.form_submissions (
       id, company_id, lead_id, form_name, email, answers, consent_text, is_mailed, created_at
     )
     values (gen_random_uuid(), $1, $2, 'Contacto', 'luis@sol.example',
       jsonb_build_object('message', $3::text), 'Acepto', false, now())`,
    [acme.companyId, luis, mention, `+34${mobile}`],
  );
  const file = `Empresa;Correo;Aviso\nSol SL;eva@sol.example;${mention}\nSol SL;eva@sol.example;Al ${mobile}\n;;Al ${mobile}`;
  await uploadFile(stack, acme, file);
  await acme.call('suppressions', { values: [`+34${mobile}`] });
  const [lead_id] = await acme.addLeads({ email: sara, phone: `+34${mobile}` });
  await stack.drain();
  expect(await tablesHolding(mobile)).toEqual(
    expect.arrayContaining(
      ['lead_mails', 'notifications', 'workflow_versions', 'upload_rejections', 'suppressions'].map(
        (table) => `public.${table}`,
      ),
    ),
  );

  await acme.client.rpc('erase_person', { lead_id }).throwOnError();
  await stack.drain();

  expect([await tablesHolding(sara), await tablesHolding(mobile)]).toEqual([[], []]);
  const left = 'Habla con [borrado] o al [borrado]';
  expect(await acme.rows('leads')).toMatchObject([{ id: luis, title: left, tags: ['vip'] }]);
  const { data: mails } = await acme.client.from('lead_mails').select().order('sent_at');
  expect(mails).toMatchObject([
    { status: 'sent', subject: left, text: expect.stringContaining(left) },
    { from_address: '[borrado]', subject: `Re: ${left}`, text: left, handled_at: null },
  ]);
  expect(smtp.received).toHaveLength(1);
});

test.for([
  [
    '+34612345678',
    '612 34 56 78, (+34) 612-345-678 y 0034612345678.',
    '[borrado], [borrado] y [borrado].',
  ],
  [
    '+34612345678',
    'wa.me/34612345678 el 12 612.345.678 911222333',
    'wa.me/[borrado] el 12 [borrado] 911222333',
  ],
  [
    '+34612345678',
    'Pedido 9612345678, 6123456789 o 613345678',
    'Pedido 9612345678, 6123456789 o 613345678',
  ],
  ['+576012345678', '(601) 234 5678 (o 6012345678)', '[borrado] (o [borrado])'],
  ['+5491123456789', '011 2345-6789 o +54 9 11 2345 6789', '[borrado] o [borrado]'],
  ['+50622345678', `${'a'.repeat(291)} 22345678`, `${'a'.repeat(291)} […]`],
] as const)(
  'the phone %s is erased however it is written, and no other',
  async ([phone, written, left]) => {
    const ana = await stack.signUp();
    const [lead_id] = await seedLeads(stack, ana, [
      { full_name: 'Sara Gil', phone },
      { full_name: 'Luis Paz', lost_reason: written },
    ]);

    await ana.client.rpc('erase_person', { lead_id }).throwOnError();
    await stack.drain();

    expect((await ana.client.from('leads').select('lost_reason')).data).toEqual([
      { lost_reason: left },
    ]);

    const [arriving] = await keepOutMentions(stack.context.database, ana.companyId, [written]);
    expect(arriving).toBe(left);
  },
);

test("a switchboard and the team's own details stay, and a twin loses the address but stays suppressed", async () => {
  const ana = await stack.signUp();
  const [switchboard, deskPhone, twinsEmail] = ['+34912345670', '+34912345671', 'gil@sol.example'];
  const lost_reason = `${switchboard}, ${ana.email}, +34612345670`;
  const [sara, trial, twin] = await seedLeads(stack, ana, [
    {
      full_name: 'Sara Gil',
      phone: switchboard,
      email: twinsEmail,
      custom: { telefono_2: deskPhone },
    },
    { full_name: 'Prueba', phone: '+34612345670', email: ana.email, custom: {} },
    { full_name: 'Luis Gil', phone: switchboard, email: twinsEmail, custom: {}, lost_reason },
  ]);
  await stack.sql(
    `insert into private.lead_keys (company_id, key, lead_id) values ($1, $2, $3) on conflict do nothing`,
    [ana.companyId, `e:${twinsEmail}`, twin],
  );
  await uploadFile(
    stack,
    ana,
    `Empresa;Teléfono;Aviso\nMar SL;${deskPhone};Abre\nRío SL;+34933333444;Al ${deskPhone}`,
  );
  await stack.sql(`update public.leads set legal_basis_note = $2 where id = $1`, [twin, deskPhone]);

  for (const lead_id of [sara, trial]) {
    await ana.client.rpc('erase_person', { lead_id }).throwOnError();
  }
  await stack.drain();

  expect((await ana.client.rpc('get_lead', { lead_id: twin! })).data).toMatchObject({
    lead: {
      phone: switchboard,
      email: null,
      lost_reason,
      legal_basis_note: '[borrado]',
      is_suppressed: true,
    },
  });
  const rows = await stack.sql(
    `select raw from private.directory_rows join public.directories on id = directory_id
     where company_id = $1 order by line`,
    [ana.companyId],
  );
  expect(rows).toEqual([
    { raw: ['Mar SL', deskPhone, 'Abre'] },
    { raw: ['Río SL', '+34933333444', 'Al [borrado]'] },
  ]);
  expect(await keepOutMentions(stack.context.database, ana.companyId, [lost_reason])).toEqual([
    lost_reason,
  ]);
});

async function withErasedSara() {
  const ana = await stack.signUp();
  const [sara, mobile] = [`sara@${ana.companyId.slice(0, 8)}.example`, uniqueMobile()];
  const [lead_id] = await seedLeads(stack, ana, [
    { full_name: 'Sara Gil', email: sara, phone: `+34${mobile}` },
  ]);
  await ana.client.rpc('erase_person', { lead_id }).throwOnError();
  await stack.drain();
  return { ana, sara, mobile };
}

test('a later file brings back neither the address nor the phone, until the entry is lifted', async () => {
  const { ana, sara, mobile } = await withErasedSara();
  const mention = `Habla con ${sara.toUpperCase()} o al +34 ${mobile}`;
  const file = `Empresa;Correo;Notas;Etiquetas;Aviso;Referente
Sol SL;eva@sol.example;${mention};vip, ${sara};${mention};${mobile}
Sol SL;eva@sol.example;;;;${mobile}
Mar SL;${sara};;;${mention};
;;;;Al ${mobile};`;

  const upload = await uploadFile(stack, ana, file, { purpose: 'leads' });
  await uploadFile(stack, ana, file);
  await stack.drain();

  expect(upload).toMatchObject({ created_count: 1, duplicate_count: 1, rejected_count: 2 });
  expect([await tablesHolding(sara), await tablesHolding(mobile)]).toEqual([[], []]);
  const left = 'Habla con [borrado] o al [borrado]';
  expect((await ana.client.from('leads').select('tags, custom, lead_notes(body)')).data).toEqual([
    { tags: ['vip'], custom: { aviso: left }, lead_notes: [{ body: left }] },
  ]);

  await ana.client.from('suppressions').delete().eq('reason', 'erased').throwOnError();
  expect(await keepOutMentions(stack.context.database, ana.companyId, [mention])).toEqual([
    mention,
  ]);
});

test('nor does a search, from rows that erasure did not reach', async () => {
  const { ana, sara } = await withErasedSara();
  const file =
    'Empresa;Correo;Sector;País;Aviso\nSol SL;eva@sol.example;Hoteles;España;Habla con ella';
  const upload = await uploadFile(stack, ana, file);
  // As a shared directory or an outside source would have it.
  await stack.sql(
    `update private.directory_rows set record = replace(record::text, 'con ella', 'con ' || $2)::jsonb
     where directory_id = (select id from public.directories where upload_id = $1)`,
    [upload.id, sara],
  );

  await runSearch(stack, ana, 'Hoteles en España');

  expect((await ana.client.from('leads').select('custom')).data).toEqual([
    { custom: { aviso: 'Habla con [borrado]' } },
  ]);
});
