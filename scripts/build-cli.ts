import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { build, type OutputFile } from 'esbuild';
import { writeExtract } from '../infra/prospecting/src/places/geonames/extract';
import { projectPath } from '../infra/runtime/src/project-path';
import { NODE_BUNDLE } from './node-bundle';

const OUTPUT_FOLDER = projectPath('dist', 'cli');

/** Each `*.thread.ts` runs in its own thread or process, so it needs a file of its own. */
function findThreadEntries(): Record<string, string> {
  const sources = readdirSync(projectPath('infra'))
    .map((name) => projectPath('infra', name, 'src'))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => {
      const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
      return files.map((file) => join(folder, file));
    });
  const threads = sources.filter((file) => file.endsWith('.thread.ts'));
  return Object.fromEntries(threads.map((file) => [basename(file, '.ts'), file]));
}

/** The root package's dependencies load files from their own folders, so they stay outside. */
function readExternals(): string[] {
  const manifest = JSON.parse(readFileSync(projectPath('package.json'), 'utf8')) as {
    dependencies?: Record<string, string>;
  };
  return Object.keys(manifest.dependencies ?? {});
}

/** Renames each file into place, because a running server may be about to load it. */
function replaceOutput(files: OutputFile[]): void {
  mkdirSync(OUTPUT_FOLDER, { recursive: true });
  const stale = new Set(readdirSync(OUTPUT_FOLDER).map((file) => join(OUTPUT_FOLDER, file)));
  for (const { path, contents } of files) {
    writeFileSync(`${path}.${process.pid}`, contents);
    renameSync(`${path}.${process.pid}`, path);
    stale.delete(path);
  }
  for (const path of stale) if (path.endsWith('.js')) rmSync(path, { force: true });
}

const { outputFiles } = await build({
  ...NODE_BUNDLE,
  entryPoints: { main: projectPath('infra/cli/src/main.ts'), ...findThreadEntries() },
  outdir: OUTPUT_FOLDER,
  external: [...readExternals(), '@rspack/core', '@module-federation/enhanced', 'pg-native'],
});

replaceOutput(outputFiles);
writeExtract();
