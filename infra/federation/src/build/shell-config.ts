import { projectPath } from '@leadflow/runtime/project-path';
import { type Configuration, rspack, type RspackPluginInstance } from '@rspack/core';

import { baseConfig, type BuildMode } from './base-config';
import { singletonVersions } from './singletons';

export function shellConstants(mode: BuildMode): Record<string, string> {
  return {
    SINGLETON_VERSIONS: JSON.stringify(singletonVersions()),
    IS_DEVELOPMENT: JSON.stringify(mode === 'development'),
  };
}

/**
 * Has Chromium compile the first screen's scripts on another thread while they download, instead of
 * function by function as they run. It goes in after the minifier, which would drop it.
 */
function compileHint(): RspackPluginInstance {
  return new rspack.BannerPlugin({
    banner: '//# allFunctionsCalledOnLoad',
    raw: true,
    test: /^(main|dashboard-frame|shared-ui-app)\./,
    stage: rspack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
  });
}

export function shellConfig(mode: BuildMode): Configuration {
  const base = baseConfig(projectPath('shell'), 'leadflow_shell', mode);
  return {
    ...base,
    // In development the page keeps the built boot script: a second entry would break hot reload.
    entry: { main: './src/main.tsx', ...(mode === 'production' && { boot: './src/boot.ts' }) },
    output: { ...base.output, publicPath: '/shell/' },
    plugins: [
      ...(base.plugins ?? []),
      mode === 'production' && compileHint(),
      new rspack.DefinePlugin({
        ...shellConstants(mode),
        // Leaves out the parts of the federation runtime that read manifests or run in Node.
        FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: 'true',
        ENV_TARGET: JSON.stringify('web'),
      }),
    ],
  };
}
