import { expect, test } from 'vitest';
import { parseMailLink } from './mail-link';
import { toDashboardPath } from './return-path';

test.each([
  ['?utm_source=x', '#pricing', null],
  ['?token=abc&type=recovery', '', { purpose: 'recovery', kind: 'token', token: 'abc' }],
  ['?type=signup', '', { purpose: 'signup', kind: 'empty' }],
  ['?error=token_expired', '', { purpose: 'signup', kind: 'failure', isExpired: true }],
  ['?error=access_denied&token=abc', '', { purpose: 'signup', kind: 'failure', isExpired: false }],
  [
    '',
    '#error_description=Link+has+expired',
    { purpose: 'signup', kind: 'failure', isExpired: true },
  ],
  [
    '',
    '#access_token=a&refresh_token=r&type=signup',
    { purpose: 'signup', kind: 'session', accessToken: 'a', refreshToken: 'r' },
  ],
])('the mail link in %s%s', (search, hash, expected) => {
  expect(parseMailLink(search, hash)).toEqual(expected);
});

test.each([
  ['https://app.example/dashboard/leads?q=óscar#x', '/dashboard/leads?q=%C3%B3scar#x'],
  ['/dashboard', '/dashboard'],
  ['https://other.example/dashboard', null],
  ['//other.example/dashboard', null],
  ['/\\other.example/dashboard', null],
  ['/dashboard/..//other.example', null],
  ['/dashboardx', null],
  ['javascript:alert(1)', null],
  ['http://[', null],
])('the return path for %s', (target, expected) => {
  expect(toDashboardPath(target, 'https://app.example')).toBe(expected);
});
