import { type LoopbackService, type ServiceReply, startLoopbackService } from './loopback-service';

export interface ReceivedEvent {
  key: string;
  type: string;
  data: { lead: { id: string; email: string | null }; workflow: { name: string } | null };
}

export interface WebhookReceiver extends LoopbackService {
  /** The events that it answered with a 2xx. */
  accepted: ReceivedEvent[];
  /** What it answers from now on. */
  reply: (reply: ServiceReply) => void;
  connection: { provider: 'webhook'; name: string; settings: { url: string } };
}

/** `onEvent` runs before the answer, while the sender is still waiting. */
export async function startWebhookReceiver(
  onEvent?: () => Promise<void>,
): Promise<WebhookReceiver> {
  const accepted: ReceivedEvent[] = [];
  let current: ServiceReply = {};
  const service = await startLoopbackService(async ({ headers, text }) => {
    if ((current.status ?? 200) < 300) {
      accepted.push({ ...(JSON.parse(text) as ReceivedEvent), key: String(headers['webhook-id']) });
    }
    await onEvent?.();
    return current;
  });
  return {
    ...service,
    accepted,
    reply: (reply) => void (current = reply),
    connection: { provider: 'webhook', name: 'n8n', settings: { url: `${service.url}/webhook` } },
  };
}
