import { on } from 'node:events';

import type { LoadedPage } from '@leadflow/prospecting/website/page';
import type { PageLoader, SiteReading } from '@leadflow/prospecting/website/read-site';

import { sharedThread } from '../shared-thread';

export interface SiteRequest {
  home: LoadedPage;
  country: string | null;
}

/** The thread asks for pages, one at a time, and then gives its result. */
export type SiteMessage = { wants: string } | { reading: SiteReading | null } | { fault: string };

const thread = sharedThread('site-reader.thread.js', { maxOldGenerationSizeMb: 512 });

/** `readSite` on a thread of its own, so that no page can freeze the gateway. Pages load here. */
export async function readSiteOnThread(
  home: LoadedPage,
  load: PageLoader,
  country: string | null,
): Promise<SiteReading | null> {
  const { channel, died } = thread.open({ request: { home, country } satisfies SiteRequest });
  try {
    const messages = on(channel, 'message', { signal: died });
    for await (const [message] of messages as AsyncIterable<[SiteMessage]>) {
      if ('reading' in message) return message.reading;
      if ('fault' in message) throw new Error(message.fault);
      channel.postMessage(await load(message.wants));
    }
    return null;
  } finally {
    channel.close();
  }
}
