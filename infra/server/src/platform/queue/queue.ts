import type { Sql } from '@leadflow/contracts/database/sql';
import type { Logger } from 'pino';
import type { ZodType } from 'zod';

import type { ServerContext } from '../context';
import type { InSteps } from './steps';

export interface EnqueueOptions {
  /** The transaction that causes the work: the job exists only if it commits. */
  sql?: Sql;
  /** By the context's clock. */
  startAfter?: Date;
  /** The job is dropped while another with this key is still waiting for its first attempt. */
  singletonKey?: string;
}

export interface Queue {
  /**
   * Returns the job's id, or null if `singletonKey` dropped it. In SQL: `private.enqueue`.
   * The job waits in the line of `data.companyId`, and the lines of a queue take turns.
   */
  enqueue(queue: string, data: object, options?: EnqueueOptions): Promise<string | null>;
}

export interface RunningJob {
  id: string;
  /** 1 the first time. */
  attempt: number;
  isLastAttempt: boolean;
  /** Aborted when the job's time is up or the worker is stopping. */
  signal: AbortSignal;
  /** Carries the queue's name and the job's id. */
  log: Logger;
  /** For long work. It may throw `TurnEnded`, and the handler later runs again from its start. */
  inSteps: InSteps;
}

export interface QueueDefinition<Data = unknown> {
  /** Lower case with hyphens. */
  name: string;
  schema: ZodType<Data>;
  /** Retries after the first attempt (5), with a delay that starts here (2 s) and doubles. */
  retry?: { limit?: number; delaySeconds?: number };
  /** The most that one attempt may take (120 s). A killed worker's job returns within 30 s. */
  timeoutSeconds?: number;
  /**
   * Jobs of this queue at once in one process (1). The last slot goes only to a company that has
   * none. A function is asked before each fetch.
   */
  concurrency?: number | ((context: ServerContext) => Promise<number>);
  /** A company never has two of its slots, for work that it could not do side by side. */
  isOnePerCompany?: boolean;
  /** Must be idempotent: after a crash it runs again. Throw to retry. */
  handle(context: ServerContext, data: Data, job: RunningJob): Promise<void>;
  /** Runs when no attempt is left, before the job moves to `private.dead_letters`. */
  onDeadLetter?(context: ServerContext, data: Data, reason: string): Promise<void>;
}

export interface ScheduleDefinition {
  /** Also the name of its queue, so `enqueue(name, {})` runs it now. */
  name: string;
  /** Five fields, in UTC. One process runs each tick, however many share the database. */
  cron: string;
  run(context: ServerContext, job: RunningJob): Promise<void>;
}

/** Infers the type of `data` from the schema. */
export function defineQueue<Data>(definition: QueueDefinition<Data>): QueueDefinition<Data> {
  return definition;
}

/** Thrown by a handler when trying again cannot help: the job is dead-lettered at once. */
export class PermanentJobError extends Error {
  override readonly name = 'PermanentJobError';
}
