import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';

/** Polls until `read` gives something truthy, and returns it. */
export async function waitFor<Value>(
  description: string,
  read: () => Promise<Value> | Value,
  timeoutMilliseconds = 90_000,
): Promise<Exclude<NonNullable<Value>, false>> {
  const deadline = Date.now() + timeoutMilliseconds;
  for (let pause = 10; ; pause = Math.min(pause * 1.5, 200)) {
    const value = await read();
    if (value) return value as Exclude<NonNullable<Value>, false>;
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${description}.`);
    await delay(pause);
  }
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}
