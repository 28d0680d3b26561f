export function printResult(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printProgress(text: string): void {
  process.stderr.write(`${text}\n`);
}

/**
 * Resolves at SIGTERM or Ctrl+C. Later signals are ignored: npm forwards its own copy of each, and
 * stopping has deadlines of its own.
 */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => resolve());
  });
}
