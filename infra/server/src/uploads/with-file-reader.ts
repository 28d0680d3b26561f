import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { projectPath } from '@leadflow/contracts/node/project-path';
import { errorCode } from '@leadflow/contracts/node/user-facing-error';
import { UnreadableFileError } from '@leadflow/prospecting/reading/table';
import type { FileReader, ReaderCall, ReaderReply } from './reader-messages';

const HEAP_LIMIT_MEGABYTES = 2_048;

/** Parses on a thread of its own: no file can freeze the server or exhaust its heap. */
export async function withFileReader<Result>(
  signal: AbortSignal,
  work: (reader: FileReader) => Promise<Result>,
): Promise<Result> {
  const thread = new Worker(projectPath('dist', 'cli', 'file-reader.thread.js'), {
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_LIMIT_MEGABYTES },
  });
  const crashed = new AbortController();
  thread.on('error', (error) => crashed.abort(error));
  const ended = AbortSignal.any([signal, crashed.signal]);

  async function call<Reply>(message: ReaderCall, moved: ArrayBuffer[] = []): Promise<Reply> {
    thread.postMessage(message, moved);
    const [reply] = (await once(thread, 'message', { signal: ended }).catch(() => {
      throw errorCode(ended.reason) === 'ERR_WORKER_OUT_OF_MEMORY'
        ? new UnreadableFileError('El archivo no cabe en la memoria. Divídelo en varios.')
        : ended.reason;
    })) as [ReaderReply];
    if (reply.kind === 'result') return reply.result as Reply;
    throw reply.kind === 'fault' ? new Error(reply.message) : new UnreadableFileError(reply.message);
  }

  try {
    return await work({
      open: (request) => call({ method: 'open', request }, [request.content.buffer as ArrayBuffer]),
      startImport: (request) => call({ method: 'startImport', request }),
      nextBatch: (request) => call({ method: 'nextBatch', request }),
    });
  } finally {
    await thread.terminate();
  }
}
