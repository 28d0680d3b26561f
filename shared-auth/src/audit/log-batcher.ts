const FLUSH_DELAY_MS = 5000;
const FLUSH_SIZE = 100;
const REQUEUED_ON_FAILURE = 50;

export interface LogBatcher<Entry> {
  add: (entry: Entry, isUrgent: boolean) => void;
  flush: () => void;
  clear: () => void;
}

/** Sends entries every 5 s, at 100, or at once when urgent. A failed batch keeps its last 50. */
export function createLogBatcher<Entry>(
  send: (batch: Entry[]) => Promise<void>,
): LogBatcher<Entry> {
  let queue: Entry[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let generation = 0;

  function flushLater(): void {
    timer ??= setTimeout(flush, FLUSH_DELAY_MS);
  }

  function flush(): void {
    clearTimeout(timer);
    timer = undefined;
    if (queue.length === 0) return;
    const batch = queue;
    const sentIn = generation;
    queue = [];
    send(batch).catch(() => {
      if (sentIn !== generation) return;
      queue = [...batch, ...queue].slice(-REQUEUED_ON_FAILURE);
      flushLater();
    });
  }

  return {
    add(entry, isUrgent) {
      queue.push(entry);
      if (isUrgent || queue.length >= FLUSH_SIZE) flush();
      else flushLater();
    },
    flush,
    clear() {
      queue = [];
      generation += 1;
    },
  };
}
