import type { ServerProcess } from '../../tests/support/server-process.ts';
import { PeerTable } from './peer-table.ts';
import { costOf, withOurs, withPeer, type Cost } from './subject.ts';
import { openMany, OurTable, play, type BenchTable, type Pace } from './tables.ts';

const TABLES = 100;
/** Whole games to 222 have about 300 moves. The first of them warm the server up, and are not counted. */
const WARM_UP: Pace = { everyMs: 0, moves: 60 };
const PACES: Record<string, Pace> = {
  '200 moves a second': { everyMs: 500, moves: 40 },
  'flat out': { everyMs: 0, moves: Infinity },
};

async function costsOf(server: ServerProcess, tables: readonly BenchTable[]): Promise<Cost[]> {
  await play(tables, WARM_UP);
  const costs: Cost[] = [];
  for (const pace of Object.values(PACES))
    costs.push(await costOf(server, async () => (await play(tables, pace)).length));
  return costs;
}

export async function compare(): Promise<void> {
  const { ours, records } = await withOurs([], async (server) => {
    const tables = await openMany(TABLES, () => OurTable.open(server.url));
    const result = {
      ours: await costsOf(server, tables),
      records: await Promise.all(tables.map((table) => table.record())),
    };
    for (const table of tables) table.close();
    return result;
  });

  const replay = async (server: ServerProcess): Promise<Cost[]> => {
    const tables = await openMany(TABLES, (index) => PeerTable.open(server.url, records[index]));
    const costs = await costsOf(server, tables);
    for (const table of tables) table.close();
    return costs;
  };
  const peers = {
    'boardgame.io': await withPeer([], replay),
    'boardgame.io, deltaState': await withPeer(['--patches'], replay),
  };

  for (const [index, pace] of Object.keys(PACES).entries()) {
    const share = (field: keyof Cost, peer: Cost): number => Number((ours[index][field] / peer[field]).toFixed(2));
    const rows = Object.entries(peers).map(([name, { [index]: cost }]) => [
      name,
      { ...cost, 'our share of CPU': share('microseconds', cost), 'our share of bytes': share('bytes', cost) },
    ]);
    console.log(`\nServer CPU and bytes a move: ${TABLES} tables, ${pace}`);
    console.table({ Bananakil: ours[index], ...Object.fromEntries(rows) });
  }
}
