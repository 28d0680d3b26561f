import type { TopicAccess } from './topic-access';

export interface Broadcast {
  topic: string;
  event: string;
  payload: unknown;
  private: boolean;
}

export interface SubscriptionOptions {
  topic: string;
  isPrivate: boolean;
  token: string | undefined;
  mayHear: TopicAccess;
  send(broadcast: Broadcast): void;
  onRevoked(): void;
}

/** One client on one topic. Access is checked again before each delivery, not only at joining. */
export class Subscription {
  readonly topic: string;
  token: string | undefined;
  readonly #options: SubscriptionOptions;
  /** Keyed by content: a message that is already waiting says all that its repeat would. */
  readonly #waiting = new Map<string, Broadcast>();
  #isFlushing = false;

  constructor(options: SubscriptionOptions) {
    this.topic = options.topic;
    this.token = options.token;
    this.#options = options;
  }

  async isAllowed(): Promise<boolean> {
    const { isPrivate, mayHear } = this.#options;
    return !isPrivate || mayHear(this.token, this.topic).catch(() => false);
  }

  deliver(broadcast: Broadcast): void {
    if (broadcast.private !== this.#options.isPrivate) return;
    this.#waiting.set(JSON.stringify(broadcast), broadcast);
    if (!this.#isFlushing) void this.#flush();
  }

  async #flush(): Promise<void> {
    this.#isFlushing = true;
    // The messages of one transaction arrive together, and share one check.
    await new Promise((resolve) => setImmediate(resolve));
    while (this.#waiting.size > 0) {
      const batch = [...this.#waiting.values()];
      this.#waiting.clear();
      if (!(await this.isAllowed())) return this.#options.onRevoked();
      for (const broadcast of batch) this.#options.send(broadcast);
    }
    this.#isFlushing = false;
  }
}
