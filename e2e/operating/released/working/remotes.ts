import { createHash } from 'node:crypto';

import type { Registry } from '@leadflow/contracts/remotes/registry';
import type { ShellManifest } from '@leadflow/federation/manifest';
import { readShellBuild } from '@leadflow/federation/read-build';
import { checkSingletons } from '@leadflow/federation/releases/check-singletons';
import type { Stack } from '@testing/stack';
import { expect, test } from 'vitest';

/** What teams published on a release's site, under today's shell. */
export function testRemotesKeepWorking(version: string, stack: Stack): void {
  async function findServed(name: string) {
    const { remotes } = (await (await fetch(`${stack.url}/registry.json`)).json()) as Registry;
    return remotes.find((remote) => remote.name === name);
  }

  test('the remote that was promoted by hand is still served', async () => {
    const remote = await findServed('mfe-informes');
    expect(remote?.version).toBe('1.0.0');

    const entry = await (await fetch(new URL(remote?.entry ?? '', stack.url))).arrayBuffer();
    const hash = createHash('sha384').update(Buffer.from(entry)).digest('base64');
    expect(`sha384-${hash}`).toBe(remote?.integrity);
  });

  test("today's shell would take a remote that uses all that the release's offered", async () => {
    const [released] = await stack.sql<{ manifest: ShellManifest }>(
      `select manifest from private.shell_builds where build = 'cut'`,
    );
    const offered = Object.entries(released?.manifest.singletons ?? {});
    const shared = Object.fromEntries(
      offered.map(([name, offer]) => [
        name,
        { range: `^${offer.version}`, imports: offer.exports },
      ]),
    );

    expect(shared).toHaveProperty(['@leadflow/shared-ui']);
    expect(checkSingletons({ shared }, (await readShellBuild()).manifest)).toEqual([]);
  });

  if (version !== '0.1.0') return;

  test("the release's workflow builder, which drops newer steps on saving, is no fallback", async () => {
    const stored = await stack.sql(`select from private.releases where remote = 'mfe-workflows'`);

    expect(stored).toHaveLength(2);
    expect(await findServed('mfe-workflows')).toMatchObject({ fallback: null });
  });
}
