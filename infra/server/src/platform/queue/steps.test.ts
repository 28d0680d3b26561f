import { afterEach, expect, test, vi } from 'vitest';

import { createStepper, inSteps } from './steps';

afterEach(() => void vi.restoreAllMocks());

/** The sizes of steps whose rows cost these many milliseconds each, on a simulated clock. */
async function sizesAt(costs: number[], sizes?: object) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const given: number[] = [];
  const step = async (size: number) => {
    now += size * costs[given.length]!;
    return given.push(size) < costs.length;
  };
  await inSteps({ isEmbedded: false }, step, sizes);
  return given;
}

test('a step grows until it fills its time, and shrinks at once when rows get dearer', async () => {
  expect(await sizesAt([0.5, 0.5, 0.5, 0.5, 0.5, 1, 1])).toEqual([25, 50, 100, 100, 100, 100, 50]);
});

test('a step stays within its sizes', async () => {
  expect(await sizesAt([0, 0, 0, 900, 0], { minSize: 10, maxSize: 30 })).toEqual([
    10, 20, 30, 30, 10,
  ]);
});

test('a step that found too few rows does not make the next one larger', async () => {
  vi.spyOn(performance, 'now').mockReturnValue(0);
  const given: number[] = [];
  await inSteps({ isEmbedded: false }, async (size, keepSize) => {
    if (given.length < 3) keepSize();
    return given.push(size) < 5;
  });
  expect(given).toEqual([25, 25, 25, 25, 50]);
});

test('embedded, long work takes one step at a time in rotation, even past a failure', async () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const [first, second] = [1, 2].map(() => createStepper({ isEmbedded: true }));
  await first!.run(async () => clock.mockReturnValue(100));
  await second!.run(async () => clock.mockReturnValue(200));

  const events: string[] = [];
  const step = (name: string) => async () => {
    events.push(`${name} starts`);
    await new Promise(setImmediate);
    events.push(`${name} ends`);
    if (name === 'a1') throw new Error('failed');
  };
  await Promise.all([
    first!.run(step('a1')).catch(() => first!.run(step('a2'))),
    second!.run(step('b1')),
  ]);

  expect(events).toEqual(['a1 starts', 'a1 ends', 'b1 starts', 'b1 ends', 'a2 starts', 'a2 ends']);
});
