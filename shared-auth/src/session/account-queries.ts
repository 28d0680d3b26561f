import type { Account } from '@leadflow/contracts/accounts/account';

export const SESSION_KEY = 'shared-auth';
export const ACCOUNT_KEY = [SESSION_KEY, 'account'];
export const FLAGS_KEY = [SESSION_KEY, 'flags'];

/** Reads the reply of `get_account`. */
export function toAccount(reply: unknown): Account {
  const { profile, ...rest } = reply as Omit<Account, 'user'> & { profile: Account['user'] };
  return { ...rest, user: profile };
}
