// A throwaway PostgreSQL server on loopback. It needs no test runner, so the chaos run can use it too.
import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { findPostgres, warnIfPostgresIsMissing } from '../../scripts/postgres.js';

/** PostgreSQL refuses to run as root. */
const NOBODY = { uid: 65_534, gid: 65_534 };

export interface Postgres {
  /** The URL of a new, empty database. */
  newDatabase(): Promise<string>;
  /** Stops at once, with no clean shutdown, as a crash would. */
  crash(): Promise<void>;
  /** Starts again on the same port and files. */
  resume(): Promise<void>;
  /** Stops, and deletes its files. */
  stop(): Promise<void>;
}

/** Where there is none, this warns loudly, or in CI throws. */
export function hasPostgres(): boolean {
  warnIfPostgresIsMissing();
  return findPostgres() !== undefined;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await promisify(server.close.bind(server))();
  return port;
}

function untilReady(server: ChildProcess): Promise<void> {
  let log = '';
  return new Promise((resolve, reject) => {
    server.stderr?.on('data', (text) => {
      log += text;
      if (log.includes('ready to accept connections')) resolve();
    });
    server.on('error', reject);
    server.on('exit', () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
  });
}

export async function startPostgres(): Promise<Postgres> {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL is not installed.');
  const isRoot = process.getuid?.() === 0;
  // Root's own temporary folder may be closed to other users.
  const folder = mkdtempSync(join(isRoot ? '/tmp' : tmpdir(), 'bananakil-postgres-'));
  if (isRoot) chownSync(folder, NOBODY.uid, NOBODY.gid);
  const options = { cwd: folder, env: { ...process.env, LC_ALL: 'C' }, ...(isRoot ? NOBODY : {}) };
  const layout = ['-D', folder, '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-sync'];
  await promisify(execFile)(join(programs, 'initdb'), layout, options);

  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}`;
  const flags = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-c', 'unix_socket_directories='];
  let server: ChildProcess;
  let databases = 0;
  const abandon = (): void => void server.kill('SIGQUIT');

  async function resume(): Promise<void> {
    server = spawn(join(programs ?? '', 'postgres'), flags, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
    await untilReady(server);
  }
  async function crash(): Promise<void> {
    if (server.exitCode !== null || server.signalCode !== null) return;
    abandon();
    await once(server, 'exit');
  }

  await resume();
  process.on('exit', abandon);
  return {
    async newDatabase() {
      const name = `test_${++databases}`;
      const client = new pg.Client(`${url}/postgres`);
      await client.connect();
      await client.query(`create database ${name}`).finally(() => client.end());
      return `${url}/${name}`;
    },
    crash,
    resume,
    async stop() {
      process.off('exit', abandon);
      await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
