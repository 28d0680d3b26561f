import { addTeammate } from '@testing/accounts';
import { holdTransaction } from '@testing/hold-transaction';
import { sharedStack, type TestUser, waitFor } from '@testing/stack';
import { expect, test } from 'vitest';

import { accessAs, type Caller } from '../../../platform/http/caller';
import { exportCompany } from './company-export';

const stack = await sharedStack();

type Tables = Record<string, object[]>;

/** An export that moves only when the test asks for its next piece. */
async function startExport(user: TestUser) {
  const { data } = await user.client.auth.getSession();
  const claims = await stack.context.auth.verifyToken(data.session?.access_token ?? '');
  const { userId, companyId, email } = user;
  const caller: Caller = { userId, companyId, email, ...accessAs(stack.context.database, claims!) };
  return exportCompany(stack.context, caller);
}

async function readTables(pieces: AsyncIterable<string>, between?: (piece: string) => unknown) {
  let text = '';
  for await (const piece of pieces) {
    text += piece;
    await between?.(piece);
  }
  const { tables } = JSON.parse(text) as { tables: Tables };
  return Object.fromEntries(
    Object.entries(tables).map(([name, rows]) => [
      name,
      rows.map((row) => JSON.stringify(row)).toSorted(),
    ]),
  );
}

function addLeads({ companyId }: TestUser, count: number) {
  return stack.sql(
    `with added as (
       insert into public.leads (company_id, company_name, source, tags, custom)
       select $1, 'Ñandú, "' || gen_random_uuid() || '" \\', 'test', '{"a b"}', '{}'
       from generate_series(1, $2::integer)
       returning id
     )
     insert into public.lead_notes (company_id, lead_id, body) select $1, id, 'Nota' from added`,
    [companyId, count],
  );
}

const loggedChanges = () => stack.sql('select from private.export_changes');

test('edits, inserts and deletes during an export leave it as the company was at its start', async () => {
  const owner = await stack.signUp();
  const member = await addTeammate(stack, owner);
  await addLeads(owner, 350);
  const view = { name: 'Privada', address: 'q=a' };
  await member.client.from('lead_views').insert(view).throwOnError();
  await stack.drain();
  const before = await readTables(await startExport(owner));
  expect([before.leads?.length, before.lead_notes?.length, before.lead_views]).toEqual([
    350,
    350,
    [],
  ]);

  const some = `select id from public.leads where company_id = $1 order by random() limit $2`;
  const change = (statement: string, count: number) =>
    stack.sql(`${statement} where id in (${some})`, [owner.companyId, count]);
  let rounds = 0;
  const during = await readTables(await startExport(owner), async (piece) => {
    // At the start, and after each page of leads and of notes.
    if (!/"exported_at"|"quality_score"|"body"/.test(piece)) return;
    rounds += 1;
    await change(`update public.leads set city = 'Ronda ${rounds}'`, 60);
    await change(`update public.leads set stage = 'contactado'`, 20);
    await change('delete from public.leads', 15);
    await addLeads(owner, rounds === 1 ? 120 : 10);
    await member.client.from('lead_views').update({ is_shared: true }).eq('name', view.name);
  });

  expect(rounds).toBeGreaterThan(4);
  expect(during).toEqual(before);
  await stack.drain();
  expect(await loggedChanges()).toEqual([]);
});

test('an export waits for a transaction that wrote before it was open', async ({ skip }) => {
  if (stack.context.database.isEmbedded) skip('Its one connection has no concurrent transactions.');
  const owner = await stack.signUp();
  await addLeads(owner, 1);
  const pieces = await startExport(owner);
  const writer = await holdTransaction(stack.context.database, (sql) =>
    sql.query(`update public.leads set city = 'Cali' where company_id = $1`, [owner.companyId]),
  );
  // Were the snapshot taken at once, this commit would show in the leads with nothing in the log.
  const reading = readTables(pieces);
  await waitFor('the export to open', async () => {
    const open = 'select from private.open_exports where company_id = $1';
    return (await stack.sql(open, [owner.companyId])).length > 0;
  });
  await writer.commit((sql) =>
    sql.query(`update public.lead_notes set body = 'Cali' where company_id = $1`, [
      owner.companyId,
    ]),
  );

  const { leads, lead_notes } = await reading;
  expect([leads, lead_notes]).toEqual([
    [expect.stringContaining('"city":"Cali"')],
    [expect.stringContaining('"body":"Cali"')],
  ]);
});

test('an export breaks off when its manager loses access, and an abandoned one is closed', async () => {
  const owner = await stack.signUp();
  const manager = await addTeammate(stack, owner, 'administrador');
  const reading = readTables(await startExport(manager), () =>
    owner.client.rpc('remove_member', { member_id: manager.userId }),
  );
  await expect(reading).rejects.toThrow('perdió el acceso');

  const abandoned = await startExport(owner);
  await abandoned.next();
  await addLeads(owner, 1);
  expect(await loggedChanges()).not.toEqual([]);
  await stack.sql(`update private.open_exports set seen_at = now() - interval '11 minutes'`);
  await stack.sql(`update pgboss.job set start_after = now() where name = 'close-export'`);
  await stack.drain();
  expect(await loggedChanges()).toEqual([]);
  await expect(readTables(abandoned)).rejects.toThrow('caducó');
});
