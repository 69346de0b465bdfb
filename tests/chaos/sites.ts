import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Libsql from 'libsql';
import pg from 'pg';
import { SQLITE_FILE } from '../../src/server/store/sqlite.ts';
import { startPostgres, type Postgres } from '../support/postgres.ts';
import { NO_LIMITS, ServerProcess } from '../support/server-process.ts';

const FLAGS = [
  '--bot-delay',
  '0',
  '--clock-grace',
  '0',
  // On a busy machine a player may be minutes in coming back, and a tournament would have a stand-in finish their game.
  '--stand-in-after',
  '3600',
  '--log-level',
  'error',
  '--max-clubs',
  '1000000',
  ...NO_LIMITS,
];

/** For nodes that are killed within seconds, too soon for optimised code to repay its compiling. */
export const SHORT_LIVED = ['--no-opt', '--single-threaded-gc', '--min-semi-space-size=16'];

/** Server processes and their database. */
export interface Site {
  readonly name: string;
  readonly nodes: readonly ServerProcess[];
  readonly postgres?: Postgres;
  /** While broken, the database reads as usual and refuses every new row. */
  setBroken(isBroken: boolean): Promise<void>;
  close(): Promise<void>;
}

export async function sqliteSite(execArgv = SHORT_LIVED): Promise<Site> {
  const data = mkdtempSync(join(tmpdir(), 'bananakil-chaos-'));
  const node = new ServerProcess(['--data', data, ...FLAGS], { execArgv });
  await node.start();
  return {
    name: 'One node on SQLite',
    nodes: [node],
    async setBroken(isBroken) {
      const file = new Libsql(join(data, SQLITE_FILE));
      const breaking = `create trigger broken before insert on log begin select raise(abort, 'disk full'); end`;
      file.exec('pragma busy_timeout = 60000');
      file.exec(isBroken ? breaking : 'drop trigger broken');
      file.close();
    },
    async close() {
      await node.kill();
      rmSync(data, { recursive: true, force: true });
    },
  };
}

export async function postgresSite(execArgv = SHORT_LIVED): Promise<Site> {
  const postgres = await startPostgres();
  const url = await postgres.newDatabase();
  const nodes = [1, 2].map(() => new ServerProcess(['--database-url', url, ...FLAGS], { execArgv }));
  await Promise.all(nodes.map((node) => node.start()));
  return {
    name: 'Two nodes on PostgreSQL',
    nodes,
    postgres,
    async setBroken(isBroken) {
      const client = new pg.Client(url);
      const change = isBroken ? 'add constraint broken check (false) not valid' : 'drop constraint broken';
      await client.connect();
      await client.query(`alter table log ${change}`).finally(() => client.end());
    },
    async close() {
      await Promise.all(nodes.map((node) => node.kill()));
      await postgres.stop();
    },
  };
}
