import type { Database } from '@leadflow/contracts/database/sql';

import { givingWayInTurn } from './give-way';

export interface StepSizes {
  /** The first step's size, and the least: below it, a step's fixed cost would dominate (25). */
  minSize?: number;
  /** Bounds the memory of a step (2,000). */
  maxSize?: number;
}

/** One short transaction over at most `size` rows. It never waits on the network or on a step. */
export type Step<Result> = (size: number) => Promise<Result>;

/** Repeats a step until it returns false. */
export type InSteps = (step: Step<boolean>, sizes?: StepSizes) => Promise<void>;

export interface Stepper {
  /** The size of the next step. */
  readonly size: number;
  run<Result>(step: Step<Result>): Promise<Result>;
}

/** On the embedded database everybody waits for a step. On a server, only who needs its rows. */
const EMBEDDED_STEP_MILLISECONDS = 50;
const SERVER_STEP_MILLISECONDS = 100;
const MAX_GROWTH = 2;

/** Runs the steps of one piece of long work, sizing each by how long the last one took. */
export function createStepper(
  { isEmbedded }: Pick<Database, 'isEmbedded'>,
  { minSize = 25, maxSize = 2000 }: StepSizes = {},
): Stepper {
  const target = isEmbedded ? EMBEDDED_STEP_MILLISECONDS : SERVER_STEP_MILLISECONDS;
  let size = Math.min(minSize, maxSize);
  let spent = 0;

  async function runTimed<Result>(step: Step<Result>): Promise<Result> {
    const startedAt = performance.now();
    const result = await step(size);
    const elapsed = performance.now() - startedAt;
    const fitting = Math.round(size * Math.min(target / elapsed, MAX_GROWTH));
    size = Math.min(maxSize, Math.max(minSize, fitting));
    spent += elapsed;
    return result;
  }

  return {
    get size(): number {
      return size;
    },
    run<Result>(step: Step<Result>): Promise<Result> {
      // Work counts as a request until it proves long, so a small job never lines up.
      const linesUp = isEmbedded && spent >= target;
      return linesUp ? givingWayInTurn(() => runTimed(step)) : runTimed(step);
    },
  };
}

/** For long work outside a job. A job has its own `inSteps`, which also takes turns. */
export async function inSteps(
  database: Pick<Database, 'isEmbedded'>,
  step: Step<boolean>,
  sizes?: StepSizes,
): Promise<void> {
  const stepper = createStepper(database, sizes);
  while (await stepper.run(step));
}
