// The long storm: `npm run chaos`, or `npm run chaos -- SEED`. The seed fixes the faults, but not how processes race.
import { buildIfStale } from '../../scripts/checkout.js';
import { hasPostgres } from '../support/postgres.ts';
import { postgresSite, sqliteSite } from './sites.ts';
import { storm } from './storm.ts';

const MOVES = 100_000;
const KILLS = 50;
/** Longer than a client waits for an answer, so that some move to the other node while the first is frozen. */
const LONGEST_FREEZE_MS = 12_000;

buildIfStale();
const seed = process.argv[2] ?? String(Date.now());
const sites = hasPostgres() ? [sqliteSite, postgresSite] : [sqliteSite];
const share = { moves: MOVES / sites.length, kills: KILLS / sites.length };

for (const openSite of sites) {
  const site = await openSite();
  console.log(`\n${site.name}, seed ${seed}…`);
  const started = Date.now();
  const report = await storm(site, { seed, tables: 30, longestFreezeMs: LONGEST_FREEZE_MS, ...share });
  console.table({
    ...report.faults,
    'kills in all': report.kills,
    'moves acknowledged to people': report.acknowledged,
    'of them tapped twice': report.doubleTaps,
    'requests doubled on the wire': report.doubled,
    'moves by bots': report.botMoves,
    'moves by turn clocks': report.clockMoves,
    'games finished and audited': report.games,
    seconds: Math.round((Date.now() - started) / 1000),
  });
  if (report.problems.length === 0) {
    console.log('No move was lost or doubled, and every game finished.');
  } else {
    console.error(`${report.problems.join('\n')}\nTo strike the same way again: npm run chaos -- ${seed}`);
    process.exitCode = 1;
  }
}
