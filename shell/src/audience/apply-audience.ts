import type { Registry, RegistryRemote } from '@leadflow/contracts/remotes/registry';
import type { Audience } from '@leadflow/contracts/remotes/shipping';

let audience: Audience = { canaries: {}, preview: null };

export function setAudience(next: Audience): void {
  audience = next;
}

function withNamedCanary(remote: RegistryRemote): RegistryRemote {
  const { name, canary } = remote;
  const isNamed = canary && audience.canaries[name] === canary.version;
  return isNamed ? { ...remote, canary: { ...canary, percent: 100 } } : remote;
}

/** The public registry, with the preview and the canaries that are meant for this session. */
export function applyAudience(registry: Registry): Registry {
  const { preview } = audience;
  const remotes = registry.remotes
    .filter(({ name }) => name !== preview?.remote)
    .map(withNamedCanary);
  // No fallback: under the banner, another version would pass for the previewed one.
  if (preview) {
    remotes.push({ ...preview.release, name: preview.remote, canary: null, fallback: null });
  }
  return { ...registry, remotes };
}
