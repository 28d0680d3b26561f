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
  // Plans are never deleted.
  foreignKeysWithoutIndex: `
    select conname as name from pg_constraint
    join pg_attribute on attrelid = conrelid and attnum = conkey[1]
    where contype = 'f' and connamespace in ${OUR_SCHEMAS} and confrelid <> 'public.plans'::regclass
      and not exists (
        select from pg_index
        where indrelid = conrelid and indkey[0] = attnum
          and coalesce(pg_get_expr(indpred, indrelid) = format('(%I IS NOT NULL)', attname), true)
      )`,
  tablesOutOfSnapshots: `
    select relname as name from pg_class as class
    join pg_attribute on attrelid = class.oid and attname = 'company_id'
    where relnamespace = 'public'::regnamespace and relkind = 'r' and not (
      (select count(*) from pg_trigger where tgrelid = class.oid and tgname like 'log%for_exports') = 3
      and exists (
        select from pg_index, pg_constraint
        where indrelid = class.oid and conrelid = class.oid and contype = 'p' and indpred is null
          and indkey::text = array_to_string(attnum || array_remove(conkey, attnum), ' ')
      )
    )`,
  secretsThatClientsRead: `
    select table_name || '.' || column_name as name from information_schema.columns
    where table_schema = 'public' and column_name ~ '(^|_)(token|secret|password|hash)(_|$)'`,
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

  it('has an index behind every foreign key', async () => {
    const unindexed = 'create table private.pets (keeper uuid references public.users)';
    expect(await find('foreignKeysWithoutIndex')).toEqual([]);
    expect(await find('foreignKeysWithoutIndex', [unindexed])).toEqual(['pets_keeper_fkey']);
  });

  it("lets a company's export read each of its tables as of one moment", async () => {
    const create = 'create table public.pets (id uuid primary key, company_id uuid)';
    const prepare = `select private.make_exportable('public.pets')`;
    expect(await find('tablesOutOfSnapshots')).toEqual([]);
    expect(await find('tablesOutOfSnapshots', [create])).toEqual(['pets']);
    expect(await find('tablesOutOfSnapshots', [create, prepare])).toEqual([]);
  });

  it('keeps secrets and their hashes out of the tables that clients read', async () => {
    const leaky = 'create table public.leaky (token_hash text)';
    expect(await find('secretsThatClientsRead')).toEqual([]);
    expect(await find('secretsThatClientsRead', [leaky])).toEqual(['leaky.token_hash']);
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
