import type { Database } from '@leadflow/contracts/database/sql';
import { LRUCache } from 'lru-cache';

import { createStepper, type Stepper } from '../../platform/queue/steps';

/** A step also costs a job and its progress, which would outweigh fewer rows. */
const MIN_ROWS = 50;

const steppers = new LRUCache<string, Stepper>({ max: 1000 });

/** Each step of a search is a job of its own, so what sizes a stage's steps is kept between them. */
export function stepperOfStage(database: Database, stage: string, mostRows: number): Stepper {
  const key = `${stage} ${mostRows}`;
  const stepper =
    steppers.get(key) ??
    createStepper(database, { minSize: Math.min(MIN_ROWS, mostRows), maxSize: mostRows });
  steppers.set(key, stepper);
  return stepper;
}
