/** What a link in one of our mails put in the address. */
export type MailLink = { purpose: 'signup' | 'recovery' | 'invitation' } & (
  | { kind: 'token'; token: string }
  | { kind: 'session'; accessToken: string; refreshToken: string }
  | { kind: 'failure'; isExpired: boolean }
  | { kind: 'empty' }
);

/**
 * Our templates link to `/?token=…&type=…`. Supabase's default ones come back with a session or an
 * error in the fragment, so both parts of the address are read.
 */
export function parseMailLink(search: string, hash: string): MailLink | null {
  const parameters = new URLSearchParams(`${search}&${hash.slice(1)}`);
  const type = parameters.get('type');
  const purpose = type === 'recovery' || type === 'invitation' ? type : 'signup';

  const error = parameters.get('error');
  const description = parameters.get('error_description');
  if (error !== null || description !== null) {
    const isExpired = error === 'token_expired' || /expired/i.test(description ?? '');
    return { purpose, kind: 'failure', isExpired };
  }

  const accessToken = parameters.get('access_token');
  const refreshToken = parameters.get('refresh_token');
  if (accessToken && refreshToken) return { purpose, kind: 'session', accessToken, refreshToken };

  const token = parameters.get('token');
  if (token) return { purpose, kind: 'token', token };
  return type === 'signup' ? { purpose, kind: 'empty' } : null;
}
