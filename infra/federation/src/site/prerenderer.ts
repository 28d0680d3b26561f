import { setTimeout as delay } from 'node:timers/promises';

import type { Database } from '@leadflow/contracts/database/sql';
import type { PrerenderedPage } from '@leadflow/contracts/remotes/registry';
import type { RenderedPage } from '@leadflow/contracts/shell/renderer';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';

import { type ShellManifest, shortHash } from '../manifest';
import { readStoredFile, unzip } from '../releases/release-files';
import type { Release } from '../releases/release-store';
import type { LiveRegistry } from './live-registry';
import { RendererProcess } from './renderer-process';
import type { SiteOptions } from './site-options';

const CACHED_PAGES = 100;
const VISITOR_PATIENCE_MS = 4000;
const RETRY_AFTER_MS = 60_000;

const renderedPageSchema = z.object({
  head: z.object({
    status: z.literal([200, 404]),
    title: z.string(),
    meta: z.array(z.record(z.string(), z.string())),
  }),
  html: z.string(),
  css: z.string(),
});

export interface PageTarget {
  remote: string;
  page: string;
  path: string;
}

export interface Prerendered {
  page: PrerenderedPage;
  rendered: RenderedPage;
}

/** What a public page shows, read with no more rights than a visitor has. */
export function readPageContent(database: Database, path: string): Promise<unknown> {
  return database.transaction(async (sql) => {
    await sql.query('set local role anon');
    const [row] = await sql.query('select public.get_page_content($1) as data', [path]);
    return row?.data ?? null;
  });
}

/** Renders public pages once for each version and content, so a change of either needs no signal. */
export class Prerenderer {
  private readonly pages = new LRUCache<string, RenderedPage, () => Promise<RenderedPage>>({
    max: CACHED_PAGES,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: render }) => render(),
  });
  private readonly processes = new Map<
    string,
    { version: string; process: Promise<RendererProcess> }
  >();
  private lastFailure = { key: '', time: 0 };
  private isClosed = false;

  constructor(
    private readonly options: SiteOptions,
    private readonly shell: ShellManifest,
  ) {}

  /** Null if it fails or takes too long, and the page then renders in the browser. */
  render(live: LiveRegistry, target: PageTarget): Promise<Prerendered | null> {
    const rendering = this.renderOrThrow(live, target).catch((error: unknown) => {
      if (!this.isClosed) this.options.log.warn({ error, ...target }, 'Prerendering failed');
      return null;
    });
    return Promise.race([rendering, delay(VISITOR_PATIENCE_MS, null, { ref: false })]);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.processes.keys()].map((remote) => this.stopProcess(remote)));
  }

  private async renderOrThrow(live: LiveRegistry, target: PageTarget): Promise<Prerendered | null> {
    const { remote, path } = target;
    const version = live.registry.remotes.find(({ name }) => name === remote)?.version;
    const release = live.releases.find(
      (found) => found.remote === remote && found.version === version,
    );
    if (!release) return null;

    const data = await readPageContent(this.options.database, path);
    const origin = this.options.siteUrl().replace(/\/$/, '');
    const key = shortHash(JSON.stringify([target, release.version, origin, data]));
    if (key === this.lastFailure.key && Date.now() - this.lastFailure.time < RETRY_AFTER_MS) {
      return null;
    }

    const render = async (): Promise<RenderedPage> => {
      try {
        const renderer = await this.processFor(release);
        if (this.isClosed) throw new Error('The site is closing');
        // The browser chooses a canary, so the server knows only active versions.
        const remotes = live.registry.remotes.map((entry) => ({ ...entry, canary: null }));
        const registry = { ...live.registry, remotes };
        return renderedPageSchema.parse(
          await renderer.render({ ...target, registry, origin, data }),
        );
      } catch (error) {
        this.lastFailure = { key, time: Date.now() };
        await this.stopProcess(remote);
        throw error;
      }
    };
    const rendered = await this.pages.forceFetch(key, { context: render });
    return { page: { remote, version: release.version, path, data }, rendered };
  }

  private processFor({ remote, version, manifest }: Release): Promise<RendererProcess> {
    const running = this.processes.get(remote);
    if (running?.version === version) return running.process;
    void this.stopProcess(remote);
    const process = Promise.all([this.readRenderer(this.shell), this.readRenderer(manifest)]).then(
      ([shellSource, remoteSource]) =>
        new RendererProcess({ shell: shellSource, remote: remoteSource }),
    );
    this.processes.set(remote, { version, process });
    return process;
  }

  private async stopProcess(remote: string): Promise<void> {
    const running = this.processes.get(remote);
    this.processes.delete(remote);
    (await running?.process.catch(() => undefined))?.stop();
  }

  private async readRenderer(build: Pick<ShellManifest, 'renderer' | 'files'>): Promise<string> {
    const file = await readStoredFile(
      this.options.database,
      build.files[build.renderer ?? ''] ?? '',
    );
    if (!file) throw new Error('The build has no renderer');
    return (await unzip(file.gzip)).toString();
  }
}
