import { projectPath } from '@leadflow/runtime/project-path';
import { type Configuration, rspack } from '@rspack/core';

import { baseConfig, type BuildMode } from './base-config';
import { compileHint } from './compile-hint';
import { singletonVersions } from './singletons';

export function shellConstants(mode: BuildMode): Record<string, string> {
  return {
    SINGLETON_VERSIONS: JSON.stringify(singletonVersions()),
    IS_DEVELOPMENT: JSON.stringify(mode === 'development'),
  };
}

/**
 * Requests share a slow line equally, so one large script would arrive last of all. In parts of a
 * similar size, the shell arrives first, and starts while react-dom and the page are on their way.
 */
const LIBRARY_CHUNKS = {
  router: /node_modules[\\/](react-router|single-spa)[\\/]/,
  libraries: /node_modules[\\/](react|@module-federation|@tanstack|jotai|stylis)[\\/]/,
};

function splitLibraries(): Configuration['optimization'] {
  const groups = Object.entries(LIBRARY_CHUNKS).map(
    ([name, test]) => [name, { name, test, chunks: 'initial' }] as const,
  );
  return { splitChunks: { cacheGroups: Object.fromEntries(groups) } };
}

export function shellConfig(mode: BuildMode): Configuration {
  const base = baseConfig(projectPath('shell'), 'leadflow_shell', mode);
  return {
    ...base,
    // In development the page keeps the built boot script: a second entry would break hot reload.
    entry: { main: './src/main.tsx', ...(mode === 'production' && { boot: './src/boot.ts' }) },
    output: { ...base.output, publicPath: '/shell/' },
    ...(mode === 'production' && { optimization: splitLibraries() }),
    plugins: [
      ...(base.plugins ?? []),
      mode === 'production' &&
        compileHint(/^(main|react-dom|router|libraries|dashboard-frame|shared-ui-app)\./),
      new rspack.DefinePlugin({
        ...shellConstants(mode),
        // Leaves out the parts of the federation runtime that read manifests or run in Node.
        FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: 'true',
        ENV_TARGET: JSON.stringify('web'),
      }),
    ],
  };
}
