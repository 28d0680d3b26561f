import { expect, onTestFinished, test, vi } from 'vitest';
import { createChangeCoalescer } from './change-coalescer';

test('a table that changes without pause is refreshed steadily, never over a slow refresh', async () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const startedAt: number[] = [];
  const changes = createChangeCoalescer(() => {
    startedAt.push(Date.now());
    return new Promise((resolve) => setTimeout(resolve, 1000));
  });

  while (Date.now() < 2500) {
    changes.add('leads');
    await vi.advanceTimersByTimeAsync(100);
  }
  await vi.runAllTimersAsync();
  expect(startedAt).toEqual([500, 2000, 3500]);
});
