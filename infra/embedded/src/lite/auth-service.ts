import { randomUUID } from 'node:crypto';

import type { AuthService, NewAccount } from '@leadflow/contracts/database/backend';
import type { SessionClaims, Sql } from '@leadflow/contracts/database/sql';
import { jwtVerify } from 'jose';

export const PASSWORD_COST = 10;

/** Lite has no admin API, so this writes the rows that a confirmed sign-up leaves. */
export async function insertAccount(
  sql: Sql,
  account: NewAccount,
  passwordCost = PASSWORD_COST,
): Promise<string> {
  const id = randomUUID();
  const email = account.email.toLowerCase();
  await sql.query(
    `with account as (
       insert into auth.users
         (id, email, encrypted_password, email_confirmed_at, raw_app_meta_data, raw_user_meta_data)
       values ($1, $2, extensions.crypt($3, extensions.gen_salt('bf', $4)), now(),
               '{"provider": "email", "providers": ["email"]}', $5::jsonb)
       returning id, raw_user_meta_data
     )
     insert into auth.identities (id, provider, provider_id, user_id, identity_data)
     select gen_random_uuid(), 'email', id::text, id, raw_user_meta_data from account`,
    [id, email, account.password, passwordCost, { ...account.metadata, email, sub: id }],
  );
  return id;
}

async function isSessionAlive(sql: Sql, claims: SessionClaims): Promise<boolean> {
  if (claims.role !== 'authenticated' || !claims.session_id) return false;
  const sessions = await sql.query('select 1 from auth.sessions where id = $1 and user_id = $2', [
    claims.session_id,
    claims.sub,
  ]);
  return sessions.length > 0;
}

export function createLiteAuthService(sql: Sql, jwtSecret: string): AuthService {
  const key = new TextEncoder().encode(jwtSecret);

  return {
    async verifyToken(token): Promise<SessionClaims | null> {
      const claims = await jwtVerify<SessionClaims>(token, key, { algorithms: ['HS256'] }).then(
        ({ payload }) => payload,
        () => null,
      );
      return claims && (await isSessionAlive(sql, claims)) ? claims : null;
    },

    createUser: (account) => insertAccount(sql, account),

    async deleteUser(userId): Promise<void> {
      await sql.query('delete from auth.users where id = $1', [userId]);
    },

    async endSessions(userId): Promise<void> {
      await sql.query('delete from auth.sessions where user_id = $1', [userId]);
    },
  };
}
