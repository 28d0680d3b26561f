import { setImmediate } from 'node:timers/promises';

const TARGET_MILLISECONDS = 20;
const SMALLEST_BATCH = 40;
const LARGEST_BATCH = 1_000;

/** The embedded database runs on the server's own thread, and awaiting it lets no request in. */
export function letOthersIn(): Promise<void> {
  return setImmediate();
}

/** Sizes batches so that each keeps other requests waiting for only a moment, on any machine. */
export class Pace {
  size = 100;

  async run<Result>(batch: (size: number) => Promise<Result>): Promise<Result> {
    const startedAt = performance.now();
    const result = await batch(this.size);
    const factor = performance.now() - startedAt > TARGET_MILLISECONDS ? 0.9 : 1.1;
    this.size = Math.min(Math.max(Math.round(this.size * factor), SMALLEST_BATCH), LARGEST_BATCH);
    await letOthersIn();
    return result;
  }

  /** Runs `batch`, which returns how many rows it dealt with, until there are none. */
  async drain(signal: AbortSignal, batch: (size: number) => Promise<number>): Promise<void> {
    do signal.throwIfAborted();
    while ((await this.run(batch)) > 0);
  }
}
