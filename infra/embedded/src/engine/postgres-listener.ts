import pg from 'pg';

import type { Engine } from './engine';
import { Listeners, listenStatement } from './listeners';

interface PostgresListener {
  listen: Engine['listen'];
  close(): Promise<void>;
}

const RECONNECT_DELAY_MILLISECONDS = 1000;

const ignore = (): void => undefined;

/** Keeps one connection for LISTEN, and opens another whenever it is lost. */
export function createPostgresListener(connection: pg.ClientConfig): PostgresListener {
  const listeners = new Listeners();
  let current: Promise<pg.Client> | undefined;
  let reconnectTimer: NodeJS.Timeout | undefined;
  let closed = false;

  function reconnectSoon(): void {
    clearTimeout(reconnectTimer);
    if (closed) return;
    reconnectTimer = setTimeout(() => {
      current = connect();
      current.then(() => listeners.announceResumed(), reconnectSoon);
    }, RECONNECT_DELAY_MILLISECONDS);
  }

  async function connect(): Promise<pg.Client> {
    const client = new pg.Client(connection)
      .on('error', ignore)
      .on('end', reconnectSoon)
      .on('notification', ({ channel, payload }) => listeners.deliver(channel, payload ?? ''));
    await client.connect();
    for (const channel of listeners.channels) await client.query(listenStatement(channel));
    return client;
  }

  return {
    async listen(channel, listener): Promise<() => void> {
      current ??= connect();
      await (await current).query(listenStatement(channel));
      return listeners.add(channel, listener);
    },

    async close(): Promise<void> {
      closed = true;
      clearTimeout(reconnectTimer);
      await current?.then((client) => client.end(), ignore);
    },
  };
}
