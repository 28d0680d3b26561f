import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';

/** A second origin that serves a folder of scripts, as a CDN would. */
export async function startCdn(directory: string) {
  const server = createServer((request, response) => {
    const name = basename(new URL(request.url ?? '/', 'http://127.0.0.1').pathname);
    const headers = { 'content-type': 'text/javascript', 'access-control-allow-origin': '*' };
    readFile(join(directory, name)).then(
      (content) => response.writeHead(200, headers).end(content),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/files/`,
    stop(): void {
      server.close();
      server.closeAllConnections();
    },
  };
}
