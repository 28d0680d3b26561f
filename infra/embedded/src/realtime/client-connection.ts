import type { WebSocket } from 'ws';
import { z } from 'zod';

import { type Broadcast, Subscription } from './subscription';
import type { TopicAccess } from './topic-access';

const TOPIC_PREFIX = 'realtime:';
const MAX_TOPICS = 20;
const MAX_FRAMES_PER_MINUTE = 300;
const MAX_UNSENT_BYTES = 1024 * 1024;
const POLICY_VIOLATION = 1008;

const reference = z.string().nullable();

/** Phoenix's version 2 frame: `[join_ref, ref, topic, event, payload]`. */
const frameSchema = z.tuple([
  reference,
  reference,
  z.string().max(200),
  z.string(),
  z.object({
    access_token: z.string().nullish(),
    config: z.object({ private: z.boolean().optional() }).optional(),
  }),
]);

type Frame = z.infer<typeof frameSchema>;

function parseFrame(text: string): Frame | undefined {
  try {
    return frameSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** One browser's socket. It speaks the part of Supabase Realtime that receives broadcasts. */
export class ClientConnection {
  readonly #socket: WebSocket;
  readonly #mayHear: TopicAccess;
  readonly #subscriptions = new Map<string, Subscription>();
  #previousFrame: Promise<void> = Promise.resolve();
  #frameWindow = { startedAt: 0, count: 0 };

  constructor(socket: WebSocket, mayHear: TopicAccess) {
    this.#socket = socket;
    this.#mayHear = mayHear;
    socket.on('message', (data: Buffer) => this.#receive(data.toString()));
  }

  deliver(broadcast: Broadcast): void {
    this.#subscriptions.get(TOPIC_PREFIX + broadcast.topic)?.deliver(broadcast);
  }

  #receive(text: string): void {
    if (Date.now() - this.#frameWindow.startedAt > 60_000) {
      this.#frameWindow = { startedAt: Date.now(), count: 0 };
    }
    this.#frameWindow.count += 1;
    const frame = parseFrame(text);
    if (!frame || this.#frameWindow.count > MAX_FRAMES_PER_MINUTE) {
      return this.#socket.close(POLICY_VIOLATION);
    }
    // In order, so that a leave cannot overtake the join that it undoes.
    this.#previousFrame = this.#previousFrame.then(() => this.#handle(frame));
  }

  async #handle(frame: Frame): Promise<void> {
    const [, , channel, event, payload] = frame;
    if (event === 'phx_join') return this.#join(frame);

    if (event === 'access_token') {
      const subscription = this.#subscriptions.get(channel);
      if (subscription) subscription.token = payload.access_token ?? undefined;
    } else if (event === 'phx_leave') {
      this.#subscriptions.delete(channel);
    } else if (event !== 'heartbeat') {
      return this.#reply(frame, 'Este servidor solo envía avisos; no los recibe.');
    }
    this.#reply(frame);
  }

  async #join(frame: Frame): Promise<void> {
    const [joinReference, , channel, , payload] = frame;
    this.#subscriptions.delete(channel);
    if (!channel.startsWith(TOPIC_PREFIX) || this.#subscriptions.size >= MAX_TOPICS) {
      return this.#reply(frame, 'No se puede abrir este canal.');
    }

    const isCurrent = (): boolean => this.#subscriptions.get(channel) === subscription;
    const subscription: Subscription = new Subscription({
      topic: channel.slice(TOPIC_PREFIX.length),
      isPrivate: payload.config?.private ?? false,
      token: payload.access_token ?? undefined,
      mayHear: this.#mayHear,
      send: ({ event, payload: content }) => {
        const message = { type: 'broadcast', event, payload: content };
        if (isCurrent()) this.#send([null, null, channel, 'broadcast', message]);
      },
      // The client answers an error by joining again, with a fresh token if it has one.
      onRevoked: () => {
        if (!isCurrent()) return;
        this.#subscriptions.delete(channel);
        this.#send([joinReference, joinReference, channel, 'phx_error', {}]);
      },
    });

    if (!(await subscription.isAllowed())) {
      return this.#reply(frame, 'No tienes permiso para escuchar este canal.');
    }
    this.#subscriptions.set(channel, subscription);
    this.#reply(frame);
  }

  #reply([joinReference, frameReference, channel]: Frame, refusal?: string): void {
    const answer = refusal
      ? { status: 'error', response: { reason: refusal } }
      : { status: 'ok', response: {} };
    this.#send([joinReference, frameReference, channel, 'phx_reply', answer]);
  }

  #send(frame: unknown[]): void {
    if (this.#socket.bufferedAmount > MAX_UNSENT_BYTES) this.#socket.terminate();
    else this.#socket.send(JSON.stringify(frame));
  }
}
