import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createLogBatcher } from './log-batcher';
import { scrubText, scrubValue } from './scrub';

describe('scrubbing', () => {
  test.each([
    ['GET https://a.example/x?token=abc#access_token=def failed', 'GET https://a.example/x failed'],
    ['at (/dashboard/leads#refresh_token=abc)', 'at (/dashboard/leads)'],
    ['Authorization: Bearer abc.def', 'Authorization: [oculto]'],
    ['bad eyJhbGci.eyJzdWIi.c2ln here', 'bad [oculto] here'],
    ['{"password":"dos palabras","line":3}', '{"password":[oculto],"line":3}'],
    ['nul\0 and half \ud83d', 'nul and half '],
  ])('%j', (text, expected) => {
    expect(scrubText(text)).toBe(expected);
  });

  test('hides secret fields at any depth, and survives a cycle', () => {
    const value: Record<string, unknown> = { form: { confirmPassword: 'x', name: 'Ana' } };
    value.self = value;
    expect(scrubValue(value)).toMatchObject({ form: { confirmPassword: '[oculto]', name: 'Ana' } });
  });
});

describe('batching', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  const numbers = (count: number) => Array.from({ length: count }, (_, index) => index);
  const sender = () => vi.fn<(batch: number[]) => Promise<void>>().mockResolvedValue();

  test('sends after 5 s, at 100 entries, and at once for an error', () => {
    const send = sender();
    const log = createLogBatcher(send);
    log.add(-1, false);
    vi.advanceTimersByTime(4999);
    expect(send).not.toHaveBeenCalled();
    vi.advanceTimersByTime(1);
    for (const entry of numbers(101)) log.add(entry, false);
    log.add(-2, true);
    expect(send.mock.calls).toEqual([[[-1]], [numbers(100)], [[100, -2]]]);
  });

  test('sends the last 50 of a failed batch again, unless the user has changed', async () => {
    const send = sender().mockRejectedValueOnce(new Error('offline'));
    const log = createLogBatcher(send);
    for (const entry of numbers(100)) log.add(entry, false);
    await vi.advanceTimersByTimeAsync(5000);
    expect(send).toHaveBeenLastCalledWith(numbers(100).slice(50));

    send.mockClear().mockRejectedValueOnce(new Error('offline'));
    log.add(1, true);
    log.clear();
    await vi.advanceTimersByTimeAsync(10_000);
    expect(send).toHaveBeenCalledOnce();
  });
});
