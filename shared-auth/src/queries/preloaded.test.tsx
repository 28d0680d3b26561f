import { SESSION_STORAGE_KEY } from '@leadflow/contracts/shell/browser-storage';
import type { PreloadedReply, PreloadHost } from '@leadflow/contracts/shell/preload';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

import { refreshTables } from '../live/table-changes';
import { preloadedQuery } from './preloaded';

const PATH = '/functions/v1/today';
const ARRIVED = { promise: Promise.resolve('preloaded'), data: 'preloaded' };
const { initialData, queryFn } = preloadedQuery(PATH, () => Promise.resolve('fetched'));

function storeToken(token: string): void {
  localStorage.setItem(SESSION_STORAGE_KEY, JSON.stringify({ access_token: token }));
}

function preload(reply: PreloadedReply): void {
  storeToken('ana');
  const replies = new Map([[PATH, reply]]);
  (globalThis as PreloadHost).leadflowPreloaded = { accessToken: 'ana', replies };
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

test('a reply that has arrived is the initial data, and never answers a refetch', async () => {
  preload(ARRIVED);
  expect(initialData()).toBe('preloaded');
  expect(await queryFn()).toBe('fetched');
  expect(initialData()).toBeUndefined();
});

test('a reply on its way is waited for once, and one that fails is asked for again', async () => {
  preload({ promise: Promise.resolve('preloaded') });
  expect([await queryFn(), await queryFn()]).toEqual(['preloaded', 'fetched']);
  preload({ promise: Promise.resolve(undefined) });
  expect(await queryFn()).toBe('fetched');
});

test.each([
  ['someone else signs in', () => storeToken('luis')],
  ['the user signs out', () => localStorage.removeItem(SESSION_STORAGE_KEY)],
  ['a table changes', () => void refreshTables('leads')],
  ['half a minute passes', () => vi.advanceTimersByTime(31_000)],
])('a reply is not used after %s', (_event, happen) => {
  preload(ARRIVED);
  happen();
  expect(initialData()).toBeUndefined();
});
