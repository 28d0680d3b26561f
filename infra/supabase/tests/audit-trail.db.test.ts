import { randomUUID } from 'node:crypto';
import { addTeammate, invite } from '@testing/accounts';
import { sharedStack, uniqueEmail } from '@testing/stack';
import { undoUpload, uploadFile } from '@testing/uploads';
import { expect, test } from 'vitest';

const stack = await sharedStack();
const admin = await stack.signUpAdmin({ fullName: 'Marta Ruiz' });

/** Oldest first, each as who did what, in which company and to whom. */
async function find(search: string) {
  const { data } = await admin.client
    .rpc('list_audit_logs', { from_source: 'server', search })
    .throwOnError();
  return data
    .toReversed()
    .map(({ actor_name, title, company_name, subject }) => [
      actor_name,
      title,
      company_name,
      subject,
    ]);
}

test('entries name people and companies, are found by both, and keep no name that is deleted', async () => {
  const mark = randomUUID();
  const company = `Óptica ${mark}`;
  const owner = await stack.signUp({ companyName: company });
  const grant = { company: owner.companyId, amount: 30, reason: 'Compensación' };
  await admin.client.rpc('grant_credits', grant).throwOnError();
  await invite(stack, owner, uniqueEmail());
  await owner.client.from('company_invitations').delete().eq('company_id', owner.companyId);
  const member = await addTeammate(stack, owner);

  expect(await find(`optica ${mark}`)).toEqual([
    ['Marta Ruiz', 'Créditos concedidos', company, '+30 · Compensación'],
    ['Ana Pérez', 'Miembro invitado', company, 'Rol de miembro'],
    ['Ana Pérez', 'Invitación cancelada', company, 'Rol de miembro'],
    ['Ana Pérez', 'Miembro invitado', company, `Luis Gómez · ${member.email} · Rol de miembro`],
    ['Luis Gómez', 'Invitación aceptada', company, 'Rol de miembro'],
  ]);
  expect(await find(`creditos concedidos ${mark}`)).toHaveLength(1);
  expect(await find(`${mark} %`)).toEqual([]);

  for (const user of [member, owner]) {
    await user.call('account/delete', { password: user.password });
  }
  await stack.drain();
  expect(await find(mark)).toEqual([]);
  expect(await find(`invitado ${member.userId}`)).toEqual([
    [
      'Cuenta eliminada',
      'Miembro invitado',
      'Empresa eliminada',
      'Cuenta eliminada · Rol de miembro',
    ],
  ]);
});

test('an invitation that is sent again still names its invitee in the first entry', async () => {
  const [owner, email] = [await stack.signUp(), uniqueEmail()];
  await invite(stack, owner, email);
  await invite(stack, owner, email);

  const entry = ['Ana Pérez', 'Miembro invitado', 'Acme Ventas', `${email} · Rol de miembro`];
  expect(await find(email)).toEqual([entry, entry]);
});

test("a shared directory is logged when it is added and removed, and a company's own is not", async () => {
  const name = `${randomUUID()}.csv`;
  const file = 'Empresa,Ciudad\nSur,Cali';
  const other = await stack.signUpAdmin({ fullName: 'Iván Tello' });
  await undoUpload(stack, other, (await uploadFile(stack, other, file, { name })).id);
  const { id } = await uploadFile(stack, admin, file, { name, shared: true });
  await undoUpload(stack, other, id);
  await undoUpload(stack, other, id);

  expect(await find(name)).toEqual([
    ['Marta Ruiz', 'Directorio compartido añadido', null, name],
    ['Iván Tello', 'Directorio compartido eliminado', null, name],
  ]);
});

test('pages, releases and new administrators are logged, and a deleted one leaves no address', async () => {
  const slug = randomUUID();
  const editor = await stack.signUpAdmin({ fullName: 'Iván Tello' });
  const pages = () => editor.client.from('cms_pages');
  await pages().insert({ slug, title: slug }).throwOnError();
  await pages().update({ status: 'published' }).eq('slug', slug).throwOnError();
  await pages().delete().eq('slug', slug).throwOnError();
  await stack.sql(
    `insert into private.release_history (remote, action, version, actor)
     values ($1, 'promote', '2.0.0', $2)`,
    [slug, editor.email],
  );

  expect(await find(slug)).toEqual([
    ['Iván Tello', 'Página creada', null, slug],
    ['Iván Tello', 'Página publicada', null, slug],
    ['Iván Tello', 'Página eliminada', null, slug],
    ['Iván Tello', 'Versión activada', null, `${slug} 2.0.0`],
  ]);
  expect(await find(`nombrado ${editor.email}`)).toHaveLength(1);

  await editor.call('account/delete', { password: editor.password });
  const history = await stack.sql(
    'delete from private.release_history where remote = $1 returning actor',
    [slug],
  );
  expect(history).toEqual([{ actor: 'Cuenta eliminada' }]);
  expect(await find(editor.email)).toEqual([]);
});

test("a browser's entry cannot pass for an act of the server", async () => {
  const user = await stack.signUp();
  const payload = { message: 'Fallo', metadata: { company_id: 'no es un id', ids: 3 } };
  await user.client.from('audit_logs').insert({ event_type: 'ORDER_PAID', payload }).throwOnError();

  const { data } = await admin.client.rpc('list_audit_logs', { search: user.email });
  expect(data).toMatchObject([{ title: 'Fallo', subject: null }]);
});
