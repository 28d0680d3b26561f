import type { Socket } from 'node:net';
import { deserialize, serialize } from 'node:v8';

const HEADER_BYTES = 4;

/** V8's format, unlike JSON, carries bytes and dates. */
export function writeMessage(socket: Socket, message: unknown): void {
  const body = serialize(message);
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32BE(body.length);
  socket.write(header);
  socket.write(body);
}

export async function* readMessages<Message>(socket: Socket): AsyncGenerator<Message, void> {
  let chunks: Buffer[] = [];
  let size = 0;
  let needed = HEADER_BYTES;
  let isInBody = false;

  for await (const chunk of socket as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    while (size >= needed) {
      const received = Buffer.concat(chunks);
      chunks = [received.subarray(needed)];
      size -= needed;
      if (isInBody) yield deserialize(received.subarray(0, needed)) as Message;
      needed = isInBody ? HEADER_BYTES : received.readUInt32BE();
      isInBody = !isInBody;
    }
  }
}
