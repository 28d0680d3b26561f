import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface ServiceRequest {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  text: string;
}

export interface ServiceReply {
  status?: number;
  headers?: Record<string, string>;
  json?: unknown;
  /** Closes the connection without answering. */
  hangsUp?: boolean;
}

export interface LoopbackService {
  url: string;
  requests: ServiceRequest[];
  stop: () => Promise<void>;
}

export async function startLoopbackService(
  answer: (request: ServiceRequest) => ServiceReply | Promise<ServiceReply>,
): Promise<LoopbackService> {
  const requests: ServiceRequest[] = [];
  const server = createServer((incoming, outgoing) => {
    const respond = async () => {
      const url = new URL(incoming.url ?? '/', `http://${incoming.headers.host}`);
      const { method = 'GET', headers } = incoming;
      const request = { method, url, headers, text: await text(incoming) };
      requests.push(request);

      const reply = await answer(request);
      if (reply.hangsUp) return void outgoing.destroy();
      outgoing.writeHead(reply.status ?? 200, {
        'content-type': 'application/json',
        ...reply.headers,
      });
      outgoing.end(JSON.stringify(reply.json ?? {}));
    };
    respond().catch(() => outgoing.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    async stop() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
