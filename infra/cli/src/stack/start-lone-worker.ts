import { getRequestListener } from '@hono/node-server';
import { features } from '@leadflow/server/features/all-features';
import { createOperatorGateway } from '@leadflow/server/platform/gateway';
import { createMetrics } from '@leadflow/server/platform/metrics';
import { startWorker } from '@leadflow/server/platform/queue/worker';

import { listen } from './http-server';
import { openContext, type OpenContextOptions } from './open-context';

export interface LoneWorkerOptions extends Omit<OpenContextOptions, 'user' | 'localUrl'> {
  host: string;
  /** For `/healthz` and `/metrics`. With none, the worker does not listen. */
  port: number | undefined;
}

export interface LoneWorker {
  url: string | undefined;
  stop(): Promise<void>;
}

/** A worker with no gateway beside it. What it starts, it stops in reverse. */
export async function startLoneWorker(options: LoneWorkerOptions): Promise<LoneWorker> {
  const http = options.port === undefined ? undefined : await listen(options.host, options.port);
  const cleanups: (() => Promise<void>)[] = [];

  async function stop(): Promise<void> {
    await http?.close();
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  }

  try {
    const { context, close } = await openContext({ ...options, user: 'server' });
    cleanups.push(close);
    const { siteUrl, metricsToken } = context.settings;
    if (!options.environment.LEADFLOW_SITE_URL) {
      context.log.warn(
        { siteUrl },
        'LEADFLOW_SITE_URL is not set, so links in mails use a default',
      );
    }

    const metrics = http && metricsToken ? createMetrics(context.database) : undefined;
    const worker = await startWorker(context, {
      features,
      runsSchedules: true,
      isSoleWorker: false,
      onJobEnded: metrics?.recordJob,
    });
    cleanups.push(() => worker.stop());

    const gateway = createOperatorGateway(context, metrics);
    const answer = getRequestListener(gateway.fetch, { overrideGlobalObjects: false });
    http?.serve((request, response) => void answer(request, response));
    return { url: http?.url, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
