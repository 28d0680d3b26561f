import { once } from 'node:events';

import { sharedStack, waitFor } from '@testing/stack';
import { listenToTopic } from '@testing/stack/live-updates';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';

import { MAX_SOCKETS_PER_ADDRESS } from './realtime-server';

const stack = await sharedStack();

const announce = (topic: string, table: string) =>
  stack.sql(`select private.announce_change($1, $2, 'UPDATE')`, [topic, table]);

function openSocket(key = stack.publishableKey) {
  return new WebSocket(`${stack.url}/realtime/v1/websocket?apikey=${key}&vsn=2.0.0`);
}

test('members hear their company, and strangers and visitors are refused', async () => {
  const [ana, stranger] = await Promise.all([stack.signUp(), stack.signUp()]);
  const topic = `company:${ana.companyId}`;
  const listeners = await Promise.all(
    [ana.client, stranger.client, stack.anonymous()].map((client) => listenToTopic(client, topic)),
  );
  const [member, ...others] = listeners;

  await announce(topic, 'leads');
  await waitFor('the message', () => member?.payloads.length);
  expect(member?.payloads).toEqual([{ table: 'leads', op: 'UPDATE' }]);
  for (const { statuses, payloads } of others) {
    expect([statuses[0], payloads]).toEqual(['CHANNEL_ERROR', []]);
  }
  await Promise.all(listeners.map((listener) => listener.close()));
});

test('whoever leaves the company or signs out hears nothing more', async () => {
  const [moved, signedOut, host] = await Promise.all([
    stack.signUp(),
    stack.signUp(),
    stack.signUp(),
  ]);
  const topics = [moved, signedOut].map(({ companyId }) => `company:${companyId}`);
  const listeners = await Promise.all(
    [moved, signedOut].map(({ client }, index) => listenToTopic(client, topics[index] ?? '')),
  );

  await stack.context.database.transaction(async (sql) => {
    await sql.query('delete from public.company_members where user_id = $1', [moved.userId]);
    await sql.query('update public.users set company_id = $1 where id = $2', [
      host.companyId,
      moved.userId,
    ]);
  });
  await stack.context.auth.endSessions(signedOut.userId);
  for (const topic of topics) await announce(topic, 'secret');

  for (const listener of listeners) {
    await waitFor('the channel to be dropped', () => listener.statuses.includes('CHANNEL_ERROR'));
    expect(listener.statuses[0]).toBe('SUBSCRIBED');
    expect(listener.payloads).toEqual([]);
    await listener.close();
  }
});

test('a channel that is not private hears no private message', async () => {
  const { companyId } = await stack.signUp();
  const topic = `company:${companyId}`;
  const socket = openSocket();
  const frames: string[] = [];
  socket.on('message', (frame: Buffer) => frames.push(frame.toString()));
  await once(socket, 'open');
  socket.send(JSON.stringify(['1', '1', `realtime:${topic}`, 'phx_join', { config: {} }]));
  await once(socket, 'message');

  await announce(topic, 'secret');
  await stack.sql(`select realtime.send('{}', 'open', $1, false)`, [topic]);
  await waitFor('the public message', () => frames.join().includes('open'));
  expect(frames.join()).not.toContain('secret');
  socket.terminate();
});

test('a wrong key, a malformed frame and an oversized one are refused', async () => {
  await expect(once(openSocket('wrong'), 'open')).rejects.toThrow('401');

  for (const [frame, code] of [
    ['not json', 1008],
    ['x'.repeat(20_000), 1009],
  ] as const) {
    const socket = openSocket();
    await once(socket, 'open');
    socket.send(frame);
    expect((await once(socket, 'close'))[0]).toBe(code);
  }
});

test('one address can open only so many sockets', async () => {
  const sockets = Array.from({ length: MAX_SOCKETS_PER_ADDRESS + 1 }, () => openSocket());
  const outcomes = await Promise.allSettled(sockets.map((socket) => once(socket, 'open')));
  const opened = sockets.filter((socket) => socket.readyState === WebSocket.OPEN);
  await Promise.all(opened.map((socket) => (socket.close(), once(socket, 'close'))));

  expect(opened.length).toBeLessThanOrEqual(MAX_SOCKETS_PER_ADDRESS);
  const refusal = outcomes.find((outcome) => outcome.status === 'rejected');
  expect(refusal?.reason.message).toContain('429');
});
