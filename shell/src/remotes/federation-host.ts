import type { RemoteEntry } from '@leadflow/contracts/remote-entry';
import { ModuleFederation } from '@module-federation/enhanced/runtime';

import { EAGER_SINGLETONS, LAZY_SINGLETONS } from '../singletons/singletons';

export interface Container {
  /** Unique to one attempt at one release. */
  id: string;
  globalName: string;
  url: string;
  integrity: string;
}

const integrityByUrl = new Map<string, string>();
let host: ModuleFederation | undefined;

function createScript({ url }: { url: string }): HTMLScriptElement {
  const integrity = integrityByUrl.get(url);
  if (integrity === undefined) throw new Error(`No hash is known for ${url}`);
  const script = document.createElement('script');
  script.crossOrigin = 'anonymous';
  script.integrity = integrity;
  script.src = url;
  return script;
}

function createHost(): ModuleFederation {
  const loaders: Record<string, () => object | Promise<object>> = { ...LAZY_SINGLETONS };
  for (const [specifier, module] of Object.entries(EAGER_SINGLETONS)) {
    loaders[specifier] = () => module;
  }
  const shared = Object.entries(loaders).map(([specifier, load]) => {
    const get = async (): Promise<() => object> => {
      const module = await load();
      return () => module;
    };
    return [specifier, { version: SINGLETON_VERSIONS[specifier], get }] as const;
  });

  return new ModuleFederation({
    name: 'shell',
    remotes: [],
    shared: Object.fromEntries(shared),
    // The other strategy fetches every remote to compare versions, so one outage stops them all.
    shareStrategy: 'loaded-first',
    plugins: [{ name: 'integrity', createScript }],
  });
}

/** Runs a container, checked against its hash, and returns what its entry exports. */
export async function loadContainer(container: Container): Promise<RemoteEntry> {
  const { id, globalName, integrity } = container;
  // Absolute, as the runtime hands it to `createScript`.
  const url = new URL(container.url, location.origin).href;
  host ??= createHost();
  integrityByUrl.set(url, integrity);
  // The runtime would reuse what an earlier attempt left, failed chunks included.
  Reflect.set(globalThis, globalName, undefined);
  host.registerRemotes([{ name: id, entry: url, entryGlobalName: globalName }]);

  const exported = await host.loadRemote<{ remote?: RemoteEntry }>(`${id}/entry`);
  if (!exported?.remote) throw new Error(`${id} does not export "remote"`);
  return exported.remote;
}
