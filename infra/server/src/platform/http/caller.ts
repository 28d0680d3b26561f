import type { Database, SessionClaims, Sql } from '@leadflow/contracts/database/sql';
import { bearerToken } from '@leadflow/runtime/bearer-token';
import { typed } from '@leadflow/runtime/database/typed';
import type { Context } from 'hono';

import type { RequestEnvironment } from '../feature';
import { HttpError } from './http-error';

/** Whom the history names for a change. */
export interface Actor {
  /** Null where no member is behind it, as with an API key or a web form. */
  userId: string | null;
  keyName?: string;
}

/** A member or an API key. The same policies and limits decide what either may do. */
export interface CompanyCaller extends Actor {
  companyId: string;
  claims: SessionClaims;
  /** One statement as the caller, under row-level security. */
  query: Sql['query'];
  /** A transaction as the caller, under row-level security. */
  transaction<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result>;
}

/** A caller who is a signed-in member. */
export interface Caller extends CompanyCaller {
  userId: string;
  email: string;
}

export function accessAs(
  database: Database,
  claims: SessionClaims,
): Pick<CompanyCaller, 'claims' | 'query' | 'transaction'> {
  return {
    claims,
    query: <Row>(statement: string, parameters?: readonly unknown[]): Promise<Row[]> =>
      database.asUser(claims, (sql) => sql.query<Row>(statement, parameters)),
    transaction: <Result>(work: (sql: Sql) => Promise<Result>): Promise<Result> =>
      database.asUser(claims, work),
  };
}

/** Makes the history name the actor for all that the rest of this transaction changes. */
export async function actAs(sql: Sql, { userId, keyName }: Actor): Promise<void> {
  await sql.query(
    `select set_config('leadflow.acting_user_id', $1, true) as member,
       set_config('leadflow.acting_key', $2, true) as key`,
    [userId ?? '', keyName ?? ''],
  );
}

/** The signed-in user, or a 401. */
export async function requireCaller(request: Context<RequestEnvironment>): Promise<Caller> {
  const { auth, database } = request.var.context;
  const token = bearerToken(request.req.header('authorization'));
  const claims = token ? await auth.verifyToken(token) : null;
  const user = claims
    ? await typed(database)
        .selectFrom('users')
        .select(['email', 'company_id'])
        .where('id', '=', claims.sub)
        .executeTakeFirst()
    : undefined;
  if (!claims || !user) {
    throw new HttpError(
      401,
      'unauthenticated',
      'Sesión expirada. Por favor, inicia sesión nuevamente.',
    );
  }

  return {
    userId: claims.sub,
    email: user.email,
    companyId: user.company_id,
    ...accessAs(database, claims),
  };
}

/** The signed-in platform administrator, or a 401 or 403. */
export async function requireAdmin(request: Context<RequestEnvironment>): Promise<Caller> {
  const caller = await requireCaller(request);
  const [row] = await caller.query<{ allowed: boolean }>(
    'select public.is_admin_user() as allowed',
  );
  if (!row?.allowed) {
    throw new HttpError(403, 'forbidden', 'Solo los administradores pueden hacer esto.');
  }
  return caller;
}

/** A 403 for a member beyond the plan's seats, who can only read. */
export async function requireSeat(caller: Caller): Promise<void> {
  const [seat] = await caller.query<{ id: string | null }>(
    'select private.writable_company_id() as id',
  );
  if (!seat?.id) {
    const message = 'Tu acceso es de solo lectura: el equipo supera los usuarios de su plan.';
    throw new HttpError(403, 'read_only', message);
  }
}
