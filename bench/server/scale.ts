import { LightTable } from './light-table.ts';
import { costOf, megabytes, percentile, read, withOurs } from './subject.ts';
import { openMany, OurTable, play, type Pace } from './tables.ts';

const TABLE_COUNTS = [200, 5000];
/** The others seat four people. This keeps 5,000 tables within a limit of 20,000 open files. */
const ONE_WITH_A_BOT_IN = 50;
const WARM_UP_TABLES = 100;
const WARM_UP: Pace = { everyMs: 0, moves: 100 };
const A_MINUTE: Pace = { everyMs: 3000, moves: 20 };

const LONG_GAME = { target: 9999, rounds: 100 };
const LONG_TABLES = 20;
const STRETCH: Pace = { everyMs: 0, moves: 1000 };

async function warmUp(server: string): Promise<void> {
  const tables = await openMany(WARM_UP_TABLES, () => OurTable.open(server));
  await play(tables, WARM_UP);
  for (const table of tables) table.close();
}

export async function load(): Promise<void> {
  const rows: Record<string, object> = {};
  for (const count of TABLE_COUNTS) {
    rows[`${count} tables`] = await withOurs([], async (server) => {
      await warmUp(server.url);
      const tables = await openMany(count, (index) =>
        LightTable.open([server.url], { hasBot: index % ONE_WITH_A_BOT_IN === 0 }),
      );
      let times: number[] = [];
      const cost = await costOf(server, async () => (times = await play(tables, A_MINUTE)).length);
      const { rss } = await read(server);
      for (const table of tables) table.close();
      const latency = { 'median ms': percentile(times, 0.5), '99th ms': percentile(times, 0.99) };
      return { ...cost, ...latency, 'slowest ms': percentile(times, 1), 'RSS MB': megabytes(rss) };
    });
  }
  console.log(`\nA move every three seconds at each table, for a minute. One in ${ONE_WITH_A_BOT_IN} seats a bot.`);
  console.table(rows);
}

export async function turns(): Promise<void> {
  const cost = await withOurs([], async (server) => {
    await warmUp(server.url);
    const tables = await openMany(WARM_UP_TABLES, () => OurTable.open(server.url));
    async function playTurns(table: OurTable): Promise<number> {
      let count = 0;
      for (; !table.isOver; count++) await table.turn();
      table.close();
      return count;
    }
    return costOf(server, async () => (await Promise.all(tables.map(playTurns))).reduce((sum, count) => sum + count));
  });
  console.log('\nA whole turn as the web app sends it: the pick-up, then the lays and the discard in one request');
  console.table({ 'flat out': { turns: cost.moves, microseconds: cost.microseconds, bytes: cost.bytes } });
}

export async function length(): Promise<void> {
  const rows: Record<string, object> = {};
  await withOurs([], async (server) => {
    await warmUp(server.url);
    const tables = await openMany(LONG_TABLES, () => OurTable.open(server.url, LONG_GAME));
    for (let from = 1; tables.every((table) => !table.isOver); from += STRETCH.moves) {
      rows[`from move ${from}`] = await costOf(server, async () => (await play(tables, STRETCH)).length);
    }
    for (const table of tables) table.close();
  });
  console.log(`\nCost a move through games of ${LONG_GAME.rounds} rounds: ${LONG_TABLES} tables, flat out`);
  console.table(rows);
}
