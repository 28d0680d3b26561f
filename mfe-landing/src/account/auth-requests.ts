import type { Account } from '@leadflow/contracts/accounts/account';
import {
  getSupabase,
  type LeadflowClient,
  logEvent,
  readStored,
  unwrap,
  writeStored,
} from '@leadflow/shared-auth';
import { guessLocale } from './guess-locale';

const REMEMBERED_EMAIL_STORAGE_KEY = 'remembered_email';
const SIGN_UP_STORAGE_KEY = 'leadflow-sign-up';

export interface Credentials {
  email: string;
  password: string;
}

export interface NewAccount extends Credentials {
  fullName: string;
  companyName: string;
}

export type AccountClaim = Omit<NewAccount, 'email'>;

/** The id that the server gave to this browser's latest sign-up. */
export function readOwnSignUp(): string | null {
  return readStored(SIGN_UP_STORAGE_KEY);
}

export function readRememberedEmail(): string {
  return readStored(REMEMBERED_EMAIL_STORAGE_KEY) ?? '';
}

export function rememberEmail(email: string | null): void {
  writeStored(REMEMBERED_EMAIL_STORAGE_KEY, email?.trim() ?? null);
}

function siteRoot(): string {
  return `${location.origin}/`;
}

export async function logIn({ email, password }: Credentials): Promise<void> {
  const { auth } = await getSupabase();
  const { error } = await auth.signInWithPassword({ email: email.trim(), password });
  if (error) throw error;
  logEvent('user_action', 'Signed in');
}

export async function signUp(account: NewAccount): Promise<void> {
  const { auth } = await getSupabase();
  const { data, error } = await auth.signUp({
    email: account.email.trim(),
    password: account.password,
    options: {
      emailRedirectTo: siteRoot(),
      data: {
        full_name: account.fullName.trim(),
        company_name: account.companyName.trim(),
        ...guessLocale(),
      },
    },
  });
  if (error) throw error;
  // For an address that has an account, the service answers with a made-up user with no identities.
  if (data.user?.identities?.length === 0) throw new Error('User already registered');
  const id: unknown = data.user?.user_metadata.sign_up_id;
  if (typeof id === 'string') writeStored(SIGN_UP_STORAGE_KEY, id);
}

export async function resendConfirmation(email: string): Promise<void> {
  const { auth } = await getSupabase();
  const { error } = await auth.resend({
    type: 'signup',
    email: email.trim(),
    options: { emailRedirectTo: siteRoot() },
  });
  if (error) throw error;
}

export async function requestRecovery(email: string): Promise<void> {
  const { auth } = await getSupabase();
  const { error } = await auth.resetPasswordForEmail(email.trim(), { redirectTo: siteRoot() });
  if (error) throw error;
}

const sentPasswords = new WeakMap<LeadflowClient, string>();

/** The auth service also ends the account's other sessions. */
export async function setPassword(client: LeadflowClient, password: string): Promise<void> {
  const { error } = await client.auth.updateUser({ password });
  if (error?.code !== 'same_password') sentPasswords.set(client, password);
  // It is the same because an earlier attempt arrived, and only its reply was lost.
  else if (sentPasswords.get(client) === password) return;
  if (error) throw error;
}

/** Replaces the password with one that nobody knows. The prefix meets the rules. */
export function discardPassword(client: LeadflowClient): Promise<void> {
  return setPassword(client, `Aa-${crypto.getRandomValues(new Uint32Array(6)).join('')}`);
}

/** Signs the page in with the session that a mail link gave to `client`. */
export async function enterWith(client: LeadflowClient): Promise<void> {
  const { session } = (await client.auth.getSession()).data;
  if (!session) throw new Error('Auth session missing');
  // `setSession` would take the expiry from the token, which is on the server's clock.
  const { error } = await (await getSupabase()).auth.refreshSession(session);
  if (error) throw error;
}

export async function claimAccount(client: LeadflowClient, claim: AccountClaim): Promise<void> {
  const { profile, role } = unwrap(await client.rpc('get_account')) as unknown as {
    profile: Account['user'];
    role: Account['role'];
  };
  unwrap(
    await client.from('users').update({ full_name: claim.fullName.trim() }).eq('id', profile.id),
  );
  if (role === 'propietario') {
    const company = { name: claim.companyName.trim(), ...guessLocale() };
    unwrap(await client.from('companies').update(company).eq('id', profile.company_id));
  }
  await setPassword(client, claim.password);
  await enterWith(client);
}
