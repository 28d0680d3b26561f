import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import pg from 'pg';

import { freePort, waitFor } from './waiting';

export interface PostgresServer {
  /** Of the `postgres` database. */
  url: string;
  /** Shuts the server down and keeps its data. */
  halt(): Promise<void>;
  resume(): Promise<void>;
  stop(): Promise<void>;
}

const DEBIAN_FOLDER = '/usr/lib/postgresql';
const SETTINGS = [
  'listen_addresses=127.0.0.1',
  'unix_socket_directories=',
  'fsync=off',
  'max_connections=200',
];

function findProgram(name: string): string {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const installed = versions
    .sort((first, second) => Number(second) - Number(first))
    .map((version) => join(DEBIAN_FOLDER, version, 'bin', name));
  return installed.find((path) => existsSync(path)) ?? name;
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

export async function runOnPostgres<Row>(url: string, statement: string): Promise<Row[]> {
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  try {
    return (await client.query(statement)).rows;
  } finally {
    await client.end();
  }
}

export function databaseUrl(serverUrl: string, database: string): string {
  return new URL(`/${database}`, serverUrl).href;
}

/** A real server in a temporary folder, on a free loopback port. */
export async function startPostgresServer(): Promise<PostgresServer> {
  const directory = mkdtempSync(join(tmpdir(), 'leadflow-postgres-'));
  const user = unprivilegedUser();
  if (user) chownSync(directory, user.uid, user.gid);
  const options = { ...user, cwd: directory, stdio: 'ignore' } as const;
  const cluster = ['-D', directory, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  execFileSync(findProgram('initdb'), [...cluster, '--locale=C.UTF-8'], options);

  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  let server: ChildProcess | undefined;

  async function resume() {
    const settings = SETTINGS.flatMap((setting) => ['-c', setting]);
    server = spawn(
      findProgram('postgres'),
      ['-D', directory, '-p', `${port}`, ...settings],
      options,
    );
    await waitFor('PostgreSQL to start', () => runOnPostgres(url, 'select 1').catch(() => false));
  }

  async function halt() {
    const running = server;
    server = undefined;
    if (!running || running.exitCode !== null) return;
    running.kill('SIGINT');
    await once(running, 'exit');
  }

  process.once('exit', () => server?.kill('SIGQUIT'));
  await resume();
  return {
    url,
    halt,
    resume,
    async stop() {
      await halt();
      rmSync(directory, { recursive: true, force: true });
    },
  };
}
