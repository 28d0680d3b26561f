import { promisify } from 'node:util';

import { UserFacingError } from '@leadflow/contracts/node/user-facing-error';
import { type ChunkGroup, type Compilation, type Configuration, rspack } from '@rspack/core';

import type { BuildFiles } from '../manifest';

export interface Compiled<Facts> {
  files: BuildFiles;
  /** The source files that were read. */
  inputs: string[];
  facts: Facts;
}

/** Compiles in memory. `inspect` reads the module graph, which is gone once the compiler closes. */
export async function compile<Facts>(
  config: Configuration,
  inspect: (compilation: Compilation) => Facts,
): Promise<Compiled<Facts>> {
  const compiler = rspack(config);
  compiler.hooks.shouldEmit.tap('InMemory', () => false);
  try {
    const stats = await promisify(compiler.run.bind(compiler))();
    if (!stats || stats.hasErrors()) {
      throw new UserFacingError(stats?.toString({ preset: 'errors-only', colors: false }));
    }
    const { compilation } = stats;
    return {
      files: new Map(compilation.getAssets().map(({ name, source }) => [name, source.buffer()])),
      inputs: [...compilation.fileDependencies],
      facts: inspect(compilation),
    };
  } finally {
    await promisify(compiler.close.bind(compiler))();
  }
}

export function scriptsOf(group: ChunkGroup | undefined): string[] {
  return group?.getFiles().filter((file) => file.endsWith('.js')) ?? [];
}
