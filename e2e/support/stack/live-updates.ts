import type { TestClient } from './stack-tools';
import { waitFor } from './waiting';

export interface TopicListener {
  /** Every status that the channel has had, in order. */
  statuses: string[];
  payloads: Record<string, unknown>[];
  close(): Promise<void>;
}

/** Joins a private topic, and resolves once the server has accepted or refused. */
export async function listenToTopic(client: TestClient, topic: string): Promise<TopicListener> {
  const statuses: string[] = [];
  const payloads: Record<string, unknown>[] = [];
  await client.realtime.setAuth();
  const channel = client
    .channel(topic, { config: { private: true } })
    .on('broadcast', { event: 'change' }, ({ payload }) => payloads.push(payload))
    .subscribe((status) => statuses.push(status), 60_000);
  await waitFor(`an answer on ${topic}`, () => statuses.length > 0);

  return {
    statuses,
    payloads,
    async close() {
      await client.removeChannel(channel);
      if (client.getChannels().length === 0) await client.realtime.disconnect();
    },
  };
}
