import type { Sql } from '@leadflow/contracts/database/sql';

import { claimNextJob, type ClaimedJob, isAnyoneWaiting, NO_COMPANY } from './job-line';

/** Shares the slots that one queue has in this process among companies. */
export class QueueSlots {
  readonly running = new Set<ClaimedJob>();
  /** Every slot is taken, and a company that has none of them is waiting. */
  isWanted = false;
  readonly #sql: Sql;
  readonly #queue: string;
  #lastServed = NO_COMPANY;

  constructor(sql: Sql, queue: string) {
    this.#sql = sql;
    this.#queue = queue;
  }

  /** Takes a slot for the job whose turn it is, if there is one of each. */
  async take(slots: number, isOnePerCompany = false): Promise<ClaimedJob | undefined> {
    const free = slots - this.running.size;
    const holders = [...this.running].map(({ company }) => company);
    const rotation = { queue: this.#queue, lastServed: this.#lastServed };
    if (free <= 0) {
      this.isWanted = await isAnyoneWaiting(this.#sql, { ...rotation, passedOver: holders });
      return undefined;
    }

    // The last slot is kept for a newcomer, since a job that waits on the network cannot yield.
    const passedOver =
      free === 1 || isOnePerCompany ? holders.filter((company) => company !== NO_COMPANY) : [];
    const job = await claimNextJob(this.#sql, { ...rotation, passedOver });
    if (job) {
      this.running.add(job);
      this.#lastServed = job.company;
    }
    return job;
  }

  release(job: ClaimedJob): void {
    this.running.delete(job);
    this.isWanted = false;
  }
}
