import satisfies from 'semver/functions/satisfies.js';

import type { RemoteManifest, ShellManifest } from '../manifest';

/** A missing name would otherwise crash only when the component that uses it renders. */
export function checkSingletons(
  remote: Pick<RemoteManifest, 'shared'>,
  shell: ShellManifest,
): string[] {
  return Object.entries(remote.shared).flatMap(([specifier, { range, imports }]) => {
    const provided = shell.singletons[specifier];
    if (!provided) return [`importa ${specifier}, que el shell no ofrece`];
    if (!satisfies(provided.version, range)) {
      return [`necesita ${specifier} ${range} y el shell ofrece la versión ${provided.version}`];
    }
    const missing = imports.filter((name) => !provided.exports.includes(name));
    return missing.length > 0
      ? [`importa de ${specifier} nombres que el shell no ofrece: ${missing.join(', ')}`]
      : [];
  });
}
