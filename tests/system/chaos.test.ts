import { expect, it } from 'vitest';
import { faultsFor } from '../chaos/faults.ts';
import { postgresSite, sqliteSite } from '../chaos/sites.ts';
import { storm } from '../chaos/storm.ts';
import { hasPostgres } from '../support/postgres.ts';

const PLAN = { seed: 'short', longGames: 1, longestRest: 0, moves: 400, kills: 2, longestFreezeMs: 3000 };
const SITES = [{ name: 'one node on SQLite', open: sqliteSite }];
if (hasPostgres()) SITES.push({ name: 'two nodes on PostgreSQL', open: postgresSite });

it.each(SITES)(
  'loses and doubles no move through every kind of fault: $name',
  { timeout: 300_000 },
  async ({ open }) => {
    const site = await open();
    const report = await storm(site, PLAN);
    expect(report.problems).toEqual([]);
    expect(Object.keys(report.faults)).toEqual(faultsFor(site).map((fault) => fault.name));
    for (const count of [
      'games',
      'botMoves',
      'clockMoves',
      'doubled',
      'doubleTaps',
      'resignations',
      'slowGames',
      'tournaments',
    ] as const) {
      expect(report[count], count).toBeGreaterThan(0);
    }
  },
);
