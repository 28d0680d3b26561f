import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { expect, onTestFinished, test } from 'vitest';

import { writeBuild } from './build/write-build';
import { readRemoteBuild } from './read-build';
import { sampleRemote } from './testing/sample-builds';

const { manifest } = sampleRemote('mfe-a');
const outside = { ...manifest, files: { '../home.js': manifest.files['home.js'] } };

test.each([
  ['home.js', '// altered', 'home.js de .* no coincide con su hash'],
  ['home.js', null, 'Falta el archivo home.js'],
  ['manifest.json', null, 'no contiene una compilación'],
  ['manifest.json', '<html>', 'No se puede leer'],
  ['manifest.json', JSON.stringify(outside), 'no es válido: files'],
])('a build with a bad %s is refused (%#)', async (file, content, cause) => {
  const directory = await mkdtemp(join(tmpdir(), 'leadflow-build-'));
  onTestFinished(() => rm(directory, { recursive: true }));
  await writeBuild(directory, sampleRemote('mfe-a'));
  expect((await readRemoteBuild(directory)).manifest).toEqual(manifest);

  await (content ? writeFile(join(directory, file), content) : rm(join(directory, file)));
  await expect(readRemoteBuild(directory)).rejects.toThrow(new RegExp(cause));
});
