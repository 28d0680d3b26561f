// Usage: node changed-remotes.js BASE_COMMIT. Prints, as GitHub Actions outputs, what needs checking.
// It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const diff = spawnSync(
  'git',
  ['diff', '--name-only', '--no-renames', '-z', `${process.argv[2]}...HEAD`],
  {
    encoding: 'utf8',
  },
);
const paths = diff.stdout.split('\0').filter((path) => path && !/^docs\/|^README\.md$/.test(path));
const folders = [...new Set(paths.map((path) => path.split('/')[0]))];
const remotes = folders.filter(
  (name) => name.startsWith('mfe-') && existsSync(`${name}/remote.json`),
);

// A base that git does not know, as on a branch's first push, says nothing about what changed.
console.log(`everything=${diff.status !== 0 || remotes.length < folders.length}`);
console.log(`remotes=${JSON.stringify(remotes)}`);
