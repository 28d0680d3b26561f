import { basename } from 'node:path';
import { build, type Plugin } from 'esbuild';

import type { PackageFiles } from '../../infra/federation/src/kit/pack-tarball';
import { NODE_BUNDLE } from '../node-bundle';

/** The kit always names a site, so it never reaches the code that opens a database. */
const withoutDatabase: Plugin = {
  name: 'without-database',
  setup(bundler) {
    bundler.onResolve({ filter: /\/stack\/|^@leadflow\/embedded\// }, ({ kind }) =>
      kind === 'dynamic-import' ? { external: true } : undefined,
    );
  },
};

/** The `leadflow-kit` command, as the files of its `bin` folder. */
export async function bundleKitProgram(external: string[]): Promise<PackageFiles> {
  const { outputFiles } = await build({
    ...NODE_BUNDLE,
    entryPoints: {
      'leadflow-kit': 'infra/cli/src/kit/main.ts',
      'styled-ids-loader': 'infra/federation/src/build/styled-ids-loader.ts',
    },
    outdir: 'bin',
    external,
    plugins: [withoutDatabase],
  });
  return Object.fromEntries(
    outputFiles.map(({ path, contents }) => [`bin/${basename(path)}`, contents]),
  );
}
