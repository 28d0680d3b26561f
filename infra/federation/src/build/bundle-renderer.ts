import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';

import { build, type BuildOptions, type Plugin } from 'esbuild';

import { shortHash } from '../manifest';
import { INLINED_IMAGE_EXTENSIONS } from './base-config';
import { addStyledIds } from './styled-ids-loader';

export interface RendererBundle {
  name: string;
  content: Uint8Array;
  inputs: string[];
}

/** Ours have no extension. Asking about each of an icon library's imports takes half a second. */
const OWN_IMPORT = /^(\.[./]*[^.]*$|@leadflow\/|@supabase\/)/;

const likeTheBrowserBuild: Plugin = {
  name: 'like-the-browser-build',
  setup(bundler) {
    // A first render waits for nothing lazy, except the page itself.
    bundler.onResolve({ filter: OWN_IMPORT }, ({ kind, importer }) =>
      kind === 'dynamic-import' && !/[\\/]src[\\/]entry\.ts$/.test(importer)
        ? { external: true }
        : undefined,
    );
    bundler.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => ({
      contents: addStyledIds(await readFile(path, 'utf8'), path),
      loader: path.endsWith('x') ? 'tsx' : 'ts',
    }));
  },
};

/** Bundles source text for the child process that prerenders pages. */
export async function bundleRenderer(
  directory: string,
  source: string,
  options: Pick<BuildOptions, 'define' | 'external'>,
): Promise<RendererBundle> {
  const { outputFiles, metafile } = await build({
    stdin: { contents: source, resolveDir: directory },
    absWorkingDir: directory,
    bundle: true,
    write: false,
    metafile: true,
    minify: true,
    platform: 'node',
    format: 'cjs',
    mainFields: ['module', 'main'],
    jsx: 'automatic',
    logLevel: 'silent',
    loader: Object.fromEntries(INLINED_IMAGE_EXTENSIONS.map((type) => [`.${type}`, 'dataurl'])),
    external: options.external,
    define: { ...options.define, 'process.env.NODE_ENV': '"production"' },
    plugins: [likeTheBrowserBuild],
  });
  const content = Buffer.concat(outputFiles.map((file) => file.contents));
  return {
    name: `renderer.${shortHash(content)}.cjs`,
    content,
    inputs: Object.keys(metafile.inputs).map((input) => resolve(directory, input)),
  };
}
