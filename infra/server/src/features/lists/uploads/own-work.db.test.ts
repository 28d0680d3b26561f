import type { UploadPreview } from '@leadflow/contracts/lists/uploads';
import { changeLeads, namesByPermission } from '@testing/leads';
import { sharedStack, type TestUser } from '@testing/stack';
import { sendFile, uploadFile } from '@testing/uploads';
import { expect, test } from 'vitest';

const stack = await sharedStack();
const purpose = 'leads';

const CRM = `Person - ID;Person - Name;Organization;Email;País;Deal - Stage;Deal - Status;Owner;Labels;Notes;Value;Currency;Lost reason;Person created
71;Eva Gil;Alfa SL;eva@alfa.example;España;Negociación;Ganado;Marta Soler;"feria, vip";"Firmó en marzo.
Renueva en 2027";12.500,50;EUR;;04/03/2025
72;Leo Paz;Beta SL;leo@beta.example;España;Fase B;;Otro Vendedor;;;a convenir;EUR;;25/03/2025
73;Ida Rey;Gama SL;ida@gama.example;España;Propuesta;Perdido;M. S.;;=precio;900;USD;Muy caro;`;

async function seller() {
  const user = await stack.signUp();
  await stack.sql(`update public.users set full_name = 'Marta Soler' where id = $1`, [user.userId]);
  return user;
}

function workOf({ companyId, userId }: TestUser) {
  return stack.sql(
    `select full_name, stage, owner_id = $2 as is_mine, tags, deal_value, deal_currency,
       lost_reason, record_id, custom, array(
         select body from public.lead_notes where lead_id = leads.id order by created_at
       ) as notes,
       case when created_at < '2026-01-01' then created_at::date::text end as created
     from public.leads where company_id = $1 order by full_name`,
    [companyId, userId],
  );
}

test("another tool's work comes in, doubles nothing, and survives our own export", async () => {
  const ana = await seller();
  const preview = (await (await sendFile(ana, CRM, { purpose })).json()) as UploadPreview;
  expect(preview.values).toEqual(
    expect.arrayContaining([
      { field: 'stage', value: 'Negociación', chosen: 'calificado' },
      { field: 'stage', value: 'Fase B', chosen: null },
      { field: 'owner_id', value: 'Marta Soler', chosen: ana.userId },
    ]),
  );
  const values = [
    { field: 'stage', value: 'Fase B', chosen: 'contactado' } as const,
    { field: 'owner_id', value: 'M. S.', chosen: ana.userId } as const,
  ];

  await uploadFile(stack, ana, CRM, { purpose, values });
  expect(await workOf(ana)).toMatchObject([
    {
      stage: 'ganado',
      is_mine: true,
      tags: ['feria', 'vip'],
      deal_value: 12_500.5,
      deal_currency: 'EUR',
      record_id: 'person-id:71',
      notes: ['Firmó en marzo.\nRenueva en 2027'],
      created: '2025-03-04',
    },
    {
      stage: 'perdido',
      is_mine: true,
      deal_currency: 'USD',
      lost_reason: 'Muy caro',
      notes: ['=precio'],
    },
    {
      stage: 'contactado',
      is_mine: null,
      deal_value: null,
      notes: ['Owner en el archivo: Otro Vendedor', 'Value en el archivo: a convenir'],
    },
  ]);
  await ana.client
    .from('leads')
    .update({ tags: ['Feria, Madrid'] })
    .eq('full_name', 'Leo Paz');
  const work = await workOf(ana);

  expect(await uploadFile(stack, ana, CRM, { purpose, values })).toMatchObject({
    unchanged_count: 3,
  });
  expect(await workOf(ana)).toEqual(work);

  for (const request of [{ format: 'csv' }, { format: 'xlsx' }]) {
    const exported = new Uint8Array(await (await ana.call('export-leads', request)).arrayBuffer());
    const bruno = await seller();
    await uploadFile(stack, bruno, exported, { purpose });
    expect(await workOf(bruno)).toEqual(work);
  }

  const moved = CRM.replace(
    'Eva Gil;Alfa SL;eva@alfa.example',
    'Eva Gil Mora;Zeta SL;eva@zeta.example',
  );
  expect(await uploadFile(stack, ana, moved, { purpose, values })).toMatchObject({
    created_count: 0,
    updated_count: 1,
  });
});

test('whoever must not be contacted is not contactable where the export goes either', async () => {
  const [ana, bruno] = [await stack.signUp(), await stack.signUp()];
  await uploadFile(stack, ana, CRM, { purpose });
  await changeLeads(ana, { text: 'Leo Paz' }, { action: 'suppress' });
  await stack.sql(`select private.suppress($1, 'email', 'ida@gama.example', 'bounced')`, [
    ana.companyId,
  ]);

  await uploadFile(stack, bruno, await (await ana.call('export-leads', {})).text(), { purpose });

  expect(await namesByPermission(stack, bruno, 'barred')).toEqual(['Leo Paz']);
});

test("a team's own fields travel in its export, though they sound like ours", async () => {
  const [ana, bruno] = [await seller(), await seller()];
  await uploadFile(stack, ana, CRM, { purpose });
  const custom = { activo: false, baja: true, observaciones: 'Ojo', segundo_apellido: 'Mora' };
  for (const [label, kind] of [
    ['Activo', 'boolean'],
    ['Baja', 'boolean'],
    ['Observaciones', 'text'],
    ['Segundo apellido', 'text'],
  ]) {
    await ana.call('custom-fields', { label, kind });
  }
  const { data: lead } = await ana.client
    .from('leads')
    .select()
    .eq('full_name', 'Eva Gil')
    .single();
  await ana.call(`leads/${lead!.id}`, { custom }, { method: 'PATCH' });

  await uploadFile(stack, bruno, await (await ana.call('export-leads', {})).text(), { purpose });

  expect((await workOf(bruno))[0]).toMatchObject({ full_name: 'Eva Gil', custom });
});

test('a choice that cannot be kept is refused', async () => {
  const [ana, stranger] = [await stack.signUp(), await stack.signUp()];
  const refusal = async (kind: 'leads' | 'directory', choices: object) => {
    const draft = await sendFile(ana, 'Empresa;Etapa\nAlfa SL;Ganado', { purpose: kind });
    const { id } = (await draft.json()) as UploadPreview;
    return (await ana.call(`uploads/${id}/start`, choices)).text();
  };

  const values = [{ field: 'owner_id', value: 'Eva', chosen: stranger.userId }];
  expect(await refusal('leads', { values })).toContain('Elige a alguien de tu equipo para «Eva».');
  expect(await refusal('directory', { mapping: ['company_name', 'stage'] })).toContain(
    '«Etapa» solo se importa con los leads propios.',
  );
});
