import { once } from 'node:events';
import { sharedThread } from '../shared-thread';

import type { TaskCall, TaskName, TaskReply } from './thread-messages';

/** One for all of the process's companies, so that what it has parsed serves them all. */
const thread = sharedThread('overture.thread.js', {
  maxOldGenerationSizeMb: 1_024,
  // Decoding makes much garbage, and a small nursery keeps it from swelling the process.
  maxYoungGenerationSizeMb: 16,
});

/** Fetches and decodes on a thread of its own: no file can freeze the server or exhaust its heap. */
export async function askThread<Name extends TaskName>(
  call: TaskCall<Name>,
  signal: AbortSignal,
): Promise<TaskReply<Name>> {
  const { channel, died } = thread.open({ call });
  try {
    const [reply] = await once(channel, 'message', { signal: AbortSignal.any([signal, died]) });
    return reply as TaskReply<Name>;
  } catch {
    signal.throwIfAborted();
    return { failure: 'damaged', detail: 'El hilo de lectura se detuvo.' };
  } finally {
    channel.close();
  }
}
