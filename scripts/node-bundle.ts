import type { BuildOptions } from 'esbuild';

import { projectPath } from '../infra/runtime/src/project-path';

/** Bundled CommonJS libraries expect `require`. */
const REQUIRE_SHIM = [
  "import { createRequire as createBundleRequire } from 'node:module';",
  'const require = createBundleRequire(import.meta.url);',
].join('\n');

/** How each of our programs is bundled. Its caller writes the files. */
export const NODE_BUNDLE = {
  absWorkingDir: projectPath(),
  banner: { js: REQUIRE_SHIM },
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  write: false,
  logLevel: 'warning',
} satisfies BuildOptions;
