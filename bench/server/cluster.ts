import { readFileSync } from 'node:fs';
import pg from 'pg';
import { startPostgres } from '../../tests/support/postgres.ts';
import { NO_LIMITS, ServerProcess } from '../../tests/support/server-process.ts';
import { LightTable } from './light-table.ts';
import { percentile, PROBE, read } from './subject.ts';
import { openMany, play, type Pace } from './tables.ts';

const NODE_COUNTS = [1, 2, 4];
const TABLES = 600;
const WARM_UP: Pace = { everyMs: 0, moves: 20 };
const HALF_A_MINUTE: Pace = { everyMs: 3000, moves: 10 };
const NANOSECONDS = 1000;

/** The CPU time of PostgreSQL's processes, in microseconds. Linux alone has these files. */
async function databaseTime(client: pg.Client): Promise<number> {
  const { rows } = await client.query<{ pid: number }>('select pid from pg_stat_activity');
  const times = rows.map(({ pid }) => Number(readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[0]));
  return times.reduce((sum, time) => sum + time, 0) / NANOSECONDS;
}

async function measure(nodes: readonly ServerProcess[], client: pg.Client): Promise<object> {
  const urls = nodes.map(({ url }) => url);
  const tables = await openMany(TABLES, () => LightTable.open(urls));
  await play(tables, WARM_UP);
  async function totals(): Promise<number[]> {
    const readings = await Promise.all(nodes.map((node) => read(node)));
    const sumOf = (field: 'microseconds' | 'statements'): number =>
      readings.reduce((sum, each) => sum + each[field], 0);
    return [sumOf('microseconds'), await databaseTime(client), sumOf('statements')];
  }
  // The first pass lets connections that only the warm-up needed close, since their CPU time would vanish with them.
  await play(tables, { ...HALF_A_MINUTE, moves: HALF_A_MINUTE.moves / 2 });
  const before = await totals();
  const answered = await play(tables, HALF_A_MINUTE);
  const [ours, database, statements] = (await totals()).map(
    (total, index) => (total - before[index]) / answered.length,
  );
  const heard = tables.flatMap(({ heardAfter }) => heardAfter.slice(-HALF_A_MINUTE.moves));
  for (const table of tables) table.close();
  return {
    'nodes µs': Math.round(ours),
    'PostgreSQL µs': Math.round(database),
    statements: Number(statements.toFixed(2)),
    'answered, median ms': percentile(answered, 0.5),
    'seen by all, median ms': percentile(heard, 0.5),
    'seen by all, 99th ms': percentile(heard, 0.99),
  };
}

export async function cluster(): Promise<void> {
  const postgres = await startPostgres();
  const rows: Record<string, object> = {};
  for (const count of NODE_COUNTS) {
    const url = await postgres.newDatabase();
    const nodes = Array.from(
      { length: count },
      () => new ServerProcess(['--database-url', url, ...NO_LIMITS], { execArgv: PROBE }),
    );
    const client = new pg.Client(url);
    await Promise.all([client.connect(), ...nodes.map((node) => node.start())]);
    rows[`${count} of them`] = await measure(nodes, client);
    await Promise.all([client.end(), ...nodes.map((node) => node.kill())]);
  }
  await postgres.stop();
  console.log(`\nNodes on PostgreSQL, for each move: ${TABLES} tables, a move every three seconds each`);
  console.table(rows);
}
