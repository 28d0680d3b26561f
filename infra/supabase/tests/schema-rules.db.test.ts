import { readdirSync, readFileSync } from 'node:fs';
import { sharedStack } from '@testing/stack';
import { describe, expect, it } from 'vitest';

const LIST_FOLDER = new URL('client-functions/', import.meta.url);
const OUR_SCHEMAS = `('public'::regnamespace, 'private'::regnamespace)`;

const RULES = {
  tablesWithoutRowSecurity: `
    select relnamespace::regnamespace || '.' || relname as name from pg_class
    where relnamespace in ${OUR_SCHEMAS} and relkind in ('r', 'p') and not relrowsecurity`,
  viewsWithOwnerRights: `
    select relnamespace::regnamespace || '.' || relname as name from pg_class
    where relnamespace in ${OUR_SCHEMAS} and relkind in ('v', 'm')
      and not coalesce(reloptions && '{security_invoker=true,security_invoker=on}', false)`,
  definersWithSearchPath: `
    select pronamespace::regnamespace || '.' || proname as name from pg_proc
    where pronamespace in ${OUR_SCHEMAS} and prosecdef
      and not coalesce('search_path=""' = any (proconfig), false)`,
  clientFunctions: `
    select distinct pronamespace::regnamespace || '.' || proname as name from pg_proc
    where pronamespace in ${OUR_SCHEMAS}
      and (has_function_privilege('anon', oid, 'execute')
        or has_function_privilege('authenticated', oid, 'execute'))`,
};

/** The names that a rule finds, after `setUp` has run in a transaction that leaves no trace. */
async function find(rule: keyof typeof RULES, setUp: string[] = []) {
  const { context } = await sharedStack();
  return context.database.transaction(async (sql) => {
    await sql.query('savepoint before_set_up');
    for (const statement of setUp) await sql.query(statement);
    const rows = await sql.query<{ name: string }>(RULES[rule]);
    await sql.query('rollback to before_set_up');
    return rows.map((row) => row.name).toSorted();
  });
}

function listedClientFunctions() {
  return readdirSync(LIST_FOLDER)
    .flatMap((file) => readFileSync(new URL(file, LIST_FOLDER), 'utf8').split('\n'))
    .filter((line) => line !== '' && !line.startsWith('#'))
    .toSorted();
}

describe('the schema', () => {
  it('has row-level security on every table', async () => {
    expect(await find('tablesWithoutRowSecurity')).toEqual([]);
    expect(await find('tablesWithoutRowSecurity', ['create table public.open_table ()'])).toEqual([
      'public.open_table',
    ]);
  });

  it("runs every view with the caller's rights", async () => {
    expect(await find('viewsWithOwnerRights')).toEqual([]);
    expect(await find('viewsWithOwnerRights', ['create view public.leaky as select 1'])).toEqual([
      'public.leaky',
    ]);
  });

  it('gives every privileged function an empty search path', async () => {
    const unsafe = 'create function public.unsafe() returns int security definer return 1';
    expect(await find('definersWithSearchPath')).toEqual([]);
    expect(await find('definersWithSearchPath', [unsafe])).toEqual(['public.unsafe']);
  });

  it('lets clients call only the listed functions', async () => {
    expect(await find('clientFunctions')).toEqual(listedClientFunctions());
  });

  it('keeps a new function from clients until it is granted', async () => {
    const create = 'create function public.newcomer() returns int return 1';
    const grant = 'grant execute on function public.newcomer to anon';
    expect(await find('clientFunctions', [create])).not.toContain('public.newcomer');
    expect(await find('clientFunctions', [create, grant])).toContain('public.newcomer');
  });
});
