import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { UnreadableFileError } from '@leadflow/prospecting/reading/table';
import { projectPath } from '@leadflow/runtime/project-path';
import { errorCode } from '@leadflow/runtime/user-facing-error';
import type { FileReader, ReaderCall, ReaderReply } from './reader-messages';

/** Just under 2 GB, from where V8 lets garbage pile up to four times the data instead of twice. */
const HEAP_LIMITS = { maxOldGenerationSizeMb: 2_040, maxYoungGenerationSizeMb: 24 };
const IDLE_MILLISECONDS = 60_000;
/** A thread that has read more would sit on the memory that it needed. */
const MAX_BYTES_FOR_REUSE = 1024 * 1024;

/** Starting a thread takes longer than reading a small file, and a preview is soon imported. */
let idle: { thread: Worker; expiry: NodeJS.Timeout } | undefined;

function takeThread(): Worker {
  const kept = idle;
  idle = undefined;
  clearTimeout(kept?.expiry);
  const thread =
    kept?.thread ??
    new Worker(projectPath('dist', 'cli', 'file-reader.thread.js'), {
      execArgv: [],
      resourceLimits: HEAP_LIMITS,
    });
  thread.ref();
  return thread;
}

function keepThread(thread: Worker): void {
  if (idle !== undefined) void takeThread().terminate();
  thread.unref();
  const expiry = setTimeout(() => void takeThread().terminate(), IDLE_MILLISECONDS).unref();
  idle = { thread, expiry };
}

function explain(reason: unknown): unknown {
  return errorCode(reason) === 'ERR_WORKER_OUT_OF_MEMORY'
    ? new UnreadableFileError('El archivo no cabe en la memoria. Divídelo en varios.')
    : reason;
}

/** Parses on a thread of its own: no file can freeze the server or exhaust its heap. */
export async function withFileReader<Result>(
  signal: AbortSignal,
  work: (reader: FileReader) => Promise<Result>,
): Promise<Result> {
  const thread = takeThread();
  const crashed = new AbortController();
  const onError = (error: Error): void => crashed.abort(error);
  thread.on('error', onError);
  const ended = AbortSignal.any([signal, crashed.signal]);
  let unansweredCalls = 0;
  let bytesRead = 0;

  async function call<Reply>(message: ReaderCall, moved: ArrayBuffer[] = []): Promise<Reply> {
    unansweredCalls += 1;
    thread.postMessage(message, moved);
    const [reply] = (await once(thread, 'message', { signal: ended }).catch(() => {
      throw explain(ended.reason);
    })) as [ReaderReply];
    unansweredCalls -= 1;
    if (reply.kind === 'result') return reply.result as Reply;
    throw reply.kind === 'fault'
      ? new Error(reply.message)
      : new UnreadableFileError(reply.message);
  }

  try {
    return await work({
      open(request) {
        bytesRead = request.content.length;
        return call({ method: 'open', request }, [request.content.buffer as ArrayBuffer]);
      },
      startImport: (request) => call({ method: 'startImport', request }),
      nextBatches: (request) => call({ method: 'nextBatches', request }),
    });
  } finally {
    const isReusable = !ended.aborted && unansweredCalls === 0 && bytesRead <= MAX_BYTES_FOR_REUSE;
    if (isReusable) keepThread(thread.off('error', onError));
    else await thread.terminate();
  }
}
