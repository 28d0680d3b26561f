import { MessageChannel, type MessagePort, type ResourceLimits, Worker } from 'node:worker_threads';

import { projectPath } from '@leadflow/runtime/project-path';

/** Longer than any request may take. */
const IDLE_MILLISECONDS = 120_000;

interface Thread {
  worker: Worker;
  expiry: NodeJS.Timeout;
}

export interface SharedThread {
  /** Posts `{ ...message, port }`. The caller closes `channel`, the other end of that port. */
  open: (message: object) => { channel: MessagePort; died: AbortSignal };
}

/** One thread for the whole process, started on demand and stopped when idle. */
export function sharedThread(file: string, resourceLimits: ResourceLimits): SharedThread {
  let current: Thread | undefined;

  function start(): Thread {
    const worker = new Worker(projectPath('dist', 'cli', file), { execArgv: [], resourceLimits });
    const stop = (): void => {
      if (current?.worker === worker) current = undefined;
      void worker.terminate();
    };
    worker.on('error', stop).unref();
    return { worker, expiry: setTimeout(stop, IDLE_MILLISECONDS).unref() };
  }

  return {
    open(message) {
      current ??= start();
      current.expiry.refresh();
      const { port1: channel, port2: port } = new MessageChannel();
      // A thread that dies closes its ports.
      const died = new AbortController();
      channel.once('close', () => died.abort(`${file} stopped.`));
      current.worker.postMessage({ ...message, port }, [port]);
      return { channel, died: died.signal };
    },
  };
}
