import { setTimeout as pause } from 'node:timers/promises';
import { createTable } from '../../src/client/api.ts';
import { joinTable } from '../../src/client/remote-session.ts';
import type { NewTable } from '../../src/table/protocol/info.ts';
import { playToEnd } from '../../tests/support/sessions.ts';
import { unwrap } from '../../tests/support/unwrap.ts';
import { megabytes, read, withOurs } from './subject.ts';
import { openMany, OurTable, play } from './tables.ts';

const GAMES = 10_000;
const BETWEEN_READINGS = 1000;
const AT_ONCE = 250;
const ONE_BANAKIL_IN = 10;
const SHORT_PARTY: NewTable = { game: 'banana-party', options: { bananas: 2 }, seats: ['open', 'easy'] };
/** Idle tables leave memory at the next sweep here, and not after the usual minute. */
const FLAGS = ['--bot-delay', '0', '--unload-after', '0'];
const TWO_SWEEPS_MS = 2500;

async function finishBanakil(server: string): Promise<void> {
  const table = await OurTable.open(server, { rounds: 1 });
  await play([table], { everyMs: 0, moves: Infinity });
  table.close();
}

async function finishParty(server: string): Promise<void> {
  const { id } = unwrap(await createTable(server, SHORT_PARTY));
  const session = joinTable({ server, id });
  await session.sit('Lina');
  await playToEnd(session);
  session.close();
}

export async function memory(): Promise<void> {
  const rows: Record<string, object> = {};
  await withOurs(FLAGS, async (server) => {
    const finishOne = (index: number): Promise<void> =>
      (index % ONE_BANAKIL_IN ? finishParty : finishBanakil)(server.url);
    for (let games = BETWEEN_READINGS; games <= GAMES; games += BETWEEN_READINGS) {
      await openMany(BETWEEN_READINGS, finishOne, AT_ONCE);
      await pause(TWO_SWEEPS_MS);
      const { heapUsed, rss } = await read(server, 'collect');
      rows[`${games} games`] = { 'heap MB': megabytes(heapUsed), 'RSS MB': megabytes(rss) };
    }
  });
  console.log('\nMemory after a full collection, as short games finish');
  console.table(rows);
}
