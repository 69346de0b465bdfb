import { expect, it } from 'vitest';
import { runBotTask } from '../../src/bots/catalogue.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { clock, randomHex } from '../../src/server/system.ts';
import { TableCache } from '../../src/server/table-cache.ts';
import { planTable } from '../../src/table/host/setup.ts';
import { openData, SHORT_PARTY, tempFolder } from '../support/server.ts';
import { MINUTE, PACE } from '../support/table.ts';
import { unwrap } from '../support/unwrap.ts';

it('checks a crowded node’s tables a thousand at a time, and leaves none out', async () => {
  const { store } = await openData(tempFolder());
  const ports = { games: GAMES, store, clock, randomHex, runBot: runBotTask, pace: PACE, observer: {} };
  const cache = new TableCache({ ...ports, unloadAfter: 10 * MINUTE, keysElsewhere: () => [] });
  const setup = unwrap(planTable(SHORT_PARTY, GAMES));
  const ids = await Promise.all(Array.from({ length: 2100 }, () => cache.create(setup)));
  const countOpen = () => ids.filter((id) => cache.peek(id)).length;
  await cache.sweep();
  expect(countOpen()).toBe(2100);

  await store.deleteTables(ids);
  const counts = [];
  for (let sweeps = 0; sweeps < 3; sweeps++) {
    await cache.sweep();
    counts.push(countOpen());
  }
  expect([counts[0], counts[2]]).toEqual([1100, 0]);
});
