import type { Listener } from './engine';

/** Who listens to which channel. */
export class Listeners {
  readonly #byChannel = new Map<string, Set<Listener>>();

  get channels(): string[] {
    return [...this.#byChannel.keys()];
  }

  add(channel: string, listener: Listener): () => void {
    const listeners = this.#byChannel.get(channel) ?? new Set();
    this.#byChannel.set(channel, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  deliver(channel: string, payload: string): void {
    for (const listener of this.#byChannel.get(channel) ?? []) listener.onPayload(payload);
  }

  announceResumed(): void {
    for (const listeners of this.#byChannel.values()) {
      for (const listener of listeners) listener.onResumed?.();
    }
  }
}

export function listenStatement(channel: string): string {
  return `listen "${channel.replaceAll('"', '""')}"`;
}
