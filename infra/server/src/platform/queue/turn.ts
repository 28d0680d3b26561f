import type { Database } from '@leadflow/contracts/database/sql';

import { createStepper, type InSteps } from './steps';

/** Thrown between two steps. The job goes back in line, and costs no attempt. */
export class TurnEnded extends Error {
  override readonly name = 'TurnEnded';
}

export interface TurnRules {
  timeoutSeconds: number;
  signal: AbortSignal;
  /** Another company waits for this job's slot, or the worker wants to stop. */
  isSlotWanted(): boolean;
}

const MIN_TURN_MILLISECONDS = 200;
/** The next turn repeats what came before the first step, such as opening a file. */
const MIN_TURN_PER_PREPARATION = 5;

/** The `inSteps` of one attempt at a job, whose turn starts now. */
export function startTurn(database: Database, rules: TurnRules): InSteps {
  const startedAt = performance.now();
  const elapsed = (): number => performance.now() - startedAt;
  const longest = (rules.timeoutSeconds * 1000) / 2;
  const effort = { milliseconds: 0 };
  let shortest: number | undefined;

  return async (step, sizes) => {
    const least = (shortest ??= Math.max(
      MIN_TURN_MILLISECONDS,
      elapsed() * MIN_TURN_PER_PREPARATION,
    ));
    const stepper = createStepper(database, sizes, effort);
    while (await stepper.run(step)) {
      rules.signal.throwIfAborted();
      if (elapsed() > longest || (elapsed() > least && rules.isSlotWanted())) throw new TurnEnded();
    }
  };
}
