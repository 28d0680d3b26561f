import type { Database } from '@leadflow/contracts/database/sql';

import { givingWayInTurn } from './give-way';

export interface StepSizes {
  /** The first step's size, and the least: below it, a step's fixed cost would dominate (25). */
  minSize?: number;
  /** Bounds the memory of a step (2,000). */
  maxSize?: number;
}

/**
 * One short transaction over at most `size` rows. It never waits on the network or on a step. One
 * that finds fewer rows and is not the last calls `keepSize`, since its speed proves nothing.
 */
export type Step<Result> = (size: number, keepSize: () => void) => Promise<Result>;

/** How long a piece of work has run. One made of many short parts shares it among them. */
export interface Effort {
  milliseconds: number;
}

/** Repeats a step until it returns false. */
export type InSteps = (step: Step<boolean>, sizes?: StepSizes) => Promise<void>;

export interface Stepper {
  /** The size of the next step. */
  readonly size: number;
  run<Result>(step: Step<Result>): Promise<Result>;
}

/** On the embedded database everybody waits for a whole step. On a server, for its JavaScript. */
const EMBEDDED_STEP_MILLISECONDS = 25;
const SERVER_STEP_MILLISECONDS = 50;
const MAX_GROWTH = 2;

/** Runs the steps of one piece of long work, sizing each by how long the last one took. */
export function createStepper(
  { isEmbedded }: Pick<Database, 'isEmbedded'>,
  { minSize = 25, maxSize = 2000 }: StepSizes = {},
  effort: Effort = { milliseconds: 0 },
): Stepper {
  const target = isEmbedded ? EMBEDDED_STEP_MILLISECONDS : SERVER_STEP_MILLISECONDS;
  let size = Math.min(minSize, maxSize);

  async function runTimed<Result>(step: Step<Result>): Promise<Result> {
    const startedAt = performance.now();
    let growth = MAX_GROWTH;
    const result = await step(size, () => (growth = 1));
    const elapsed = performance.now() - startedAt;
    const fitting = Math.round(size * Math.min(target / elapsed, growth));
    size = Math.min(maxSize, Math.max(minSize, fitting));
    effort.milliseconds += elapsed;
    return result;
  }

  return {
    get size(): number {
      return size;
    },
    run<Result>(step: Step<Result>): Promise<Result> {
      // Work counts as a request until it proves long, so a small job never lines up.
      const linesUp = isEmbedded && effort.milliseconds >= target;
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
