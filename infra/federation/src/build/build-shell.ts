import { projectPath } from '@leadflow/runtime/project-path';
import type { Compilation } from '@rspack/core';

import type { Build, ShellManifest } from '../manifest';
import { measureScripts } from '../releases/check-budgets';
import { withStableStyledIds } from './base-config';
import { bundleRenderer } from './bundle-renderer';
import { compile, scriptsOf } from './compile';
import { sealManifest } from './seal-build';
import { readShellAssets } from './shell-assets';
import { shellConfig, shellConstants } from './shell-config';
import { singletonVersions } from './singletons';

const SINGLETONS_MODULE = /singletons[\\/]singletons\.ts$/;
const SUPABASE_MODULE = /[\\/]@supabase[\\/]/;

/** Reads what each module that `shell/src/singletons/singletons.ts` imports really exports. */
function collectExports(compilation: Compilation, exported: Map<string, string[]>): void {
  const { moduleGraph } = compilation;
  for (const module of compilation.modules) {
    if (!SINGLETONS_MODULE.test(module.nameForCondition() ?? '')) continue;
    for (const { dependency, resolvedModule } of moduleGraph.getOutgoingConnections(module)) {
      const names = resolvedModule && moduleGraph.getProvidedExports(resolvedModule);
      if (dependency.request && Array.isArray(names)) {
        // The default export of a CommonJS module, such as React, is the module itself.
        const isCommonJs =
          resolvedModule &&
          moduleGraph
            .getOutgoingConnections(resolvedModule)
            .some((connection) => connection.dependency.category === 'commonjs');
        const all = isCommonJs ? [...names, 'default'] : names;
        exported.set(dependency.request.replace('./subsets/', ''), all.toSorted());
      }
    }
  }
}

function describeSingletons(
  compilation: Compilation,
  exported: Map<string, string[]>,
): ShellManifest['singletons'] {
  const singletons: ShellManifest['singletons'] = {};
  for (const [specifier, version] of Object.entries(singletonVersions())) {
    const exports = exported.get(specifier);
    if (!exports) continue;
    const lazyGroup = compilation.namedChunkGroups.get(
      specifier.replace('@leadflow/', '').replace('/', '-'),
    );
    singletons[specifier] = { version, exports, scripts: scriptsOf(lazyGroup) };
  }
  return singletons;
}

function findSessionScripts(
  compilation: Compilation,
): Pick<ShellManifest, 'sessionScripts' | 'clientScripts'> {
  const frame = scriptsOf(compilation.namedChunkGroups.get('dashboard-frame'));
  const client = compilation.chunkGroups
    .filter((group) => !group.isInitial())
    .filter((group) =>
      group.chunks.some((chunk) =>
        compilation.chunkGraph
          .getChunkModules(chunk)
          .some((module) => SUPABASE_MODULE.test(module.nameForCondition() ?? '')),
      ),
    )
    .flatMap(scriptsOf);
  const clientScripts = [...new Set(client)].filter((script) => !frame.includes(script));
  return { sessionScripts: [...frame, ...clientScripts], clientScripts };
}

export async function buildShell(): Promise<Build<ShellManifest> & { inputs: string[] }> {
  const exported = new Map<string, string[]>();

  const [compiled, renderer] = await Promise.all([
    compile(withStableStyledIds(shellConfig('production')), {
      inspectModules: (compilation) => collectExports(compilation, exported),
      inspectOutput: (compilation) => ({
        boot: scriptsOf(compilation.entrypoints.get('boot'))[0] ?? '',
        // They run in this order, and `main` starts without react-dom.
        scripts: [
          compilation.entrypoints.get('main'),
          compilation.namedChunkGroups.get('react-dom'),
        ].flatMap(scriptsOf),
        ...findSessionScripts(compilation),
        singletons: describeSingletons(compilation, exported),
      }),
    }),
    bundleRenderer(projectPath('shell'), `export { renderer } from './src/renderer';`, {
      define: shellConstants('production'),
    }),
  ]);

  const assets = readShellAssets();
  const files = new Map([...compiled.files, ...assets.files, [renderer.name, renderer.content]]);
  const facts = {
    ...compiled.facts,
    fonts: assets.fonts,
    renderer: renderer.name,
    sizes: measureScripts(files),
  };
  return {
    files,
    manifest: sealManifest(facts, files),
    inputs: [...compiled.inputs, ...renderer.inputs, projectPath('shell/public')],
  };
}
