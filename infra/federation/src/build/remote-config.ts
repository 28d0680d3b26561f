import { type Compiler, type Configuration, rspack } from '@rspack/core';

import { baseConfig, type BuildMode } from './base-config';
import { compileHint } from './compile-hint';
import { singletonRanges } from './singletons';

export const ENTRY_CHUNK = 'entry';

/**
 * Repeats the container's query string on its chunks. The shell retries with a new one, and so
 * gets past a request that hangs or a cache that holds bad bytes.
 */
class InheritQueryModule extends rspack.RuntimeModule {
  constructor() {
    super('inherit query', rspack.RuntimeModule.STAGE_ATTACH);
  }

  override generate(): string {
    const chunkFileName = rspack.RuntimeGlobals.getChunkScriptFilename;
    return `
      var query = new URL(document.currentScript.src).search;
      var plainName = ${chunkFileName};
      ${chunkFileName} = (chunkId) => plainName(chunkId) + query;`;
  }
}

function inheritQuery(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('InheritQuery', (compilation) => {
    compilation.hooks.additionalTreeRuntimeRequirements.tap('InheritQuery', (chunk) => {
      compilation.addRuntimeModule(chunk, new InheritQueryModule());
    });
  });
}

/** The preset of every remote. `container` must be unique to the build. */
export function remoteConfig(directory: string, container: string, mode: BuildMode): Configuration {
  const base = baseConfig(directory, container, mode);
  const shared = Object.fromEntries(
    Object.entries(singletonRanges(directory)).map(([specifier, requiredVersion]) => [
      specifier,
      { import: false as const, singleton: true, strictVersion: true, requiredVersion },
    ]),
  );

  return {
    ...base,
    entry: {},
    ...(mode === 'production' && { devtool: 'hidden-source-map' }),
    output: {
      ...base.output,
      publicPath: 'auto',
      ...(mode === 'production' && { devtoolModuleFilenameTemplate: '[resource-path]' }),
    },
    plugins: [
      ...(base.plugins ?? []),
      inheritQuery,
      mode === 'production' && compileHint(/\.js$/),
      // A container without a federation runtime of its own: the shell's serves every remote.
      // Gzipped, its entry is 4.6 KB, against 14.6 KB with the smallest runtime inside.
      new rspack.container.ModuleFederationPluginV1({
        name: container,
        filename: mode === 'production' ? 'remoteEntry.[contenthash:10].js' : 'remoteEntry.js',
        exposes: { './entry': { import: './src/entry.ts', name: ENTRY_CHUNK } },
        shared,
      }),
    ],
  };
}
