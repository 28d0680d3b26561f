const DEFAULT_DELAY_MS = 150;

const DELAY_MS_BY_TABLE: Record<string, number> = {
  leads: 500,
  workflow_executions: 1000,
  metrics_events: 1000,
};

export interface ChangeCoalescer {
  add: (table: string) => void;
  cancel: () => void;
}

/**
 * Turns a burst of changes to a table into one refresh. The wait starts at the first change and is
 * not extended, and a refresh is never started over an unfinished one, which would cancel it: so a
 * table that changes without pause still reaches the screen.
 */
export function createChangeCoalescer(refresh: (table: string) => Promise<void>): ChangeCoalescer {
  const timers = new Map<string, ReturnType<typeof setTimeout>>();
  const changed = new Set<string>();

  async function run(table: string): Promise<void> {
    changed.delete(table);
    await refresh(table);
    timers.delete(table);
    if (changed.has(table)) add(table);
  }

  function add(table: string): void {
    changed.add(table);
    if (timers.has(table)) return;
    const delay = DELAY_MS_BY_TABLE[table] ?? DEFAULT_DELAY_MS;
    timers.set(
      table,
      setTimeout(() => void run(table), delay),
    );
  }

  return {
    add,
    cancel() {
      for (const timer of timers.values()) clearTimeout(timer);
      timers.clear();
      changed.clear();
    },
  };
}
