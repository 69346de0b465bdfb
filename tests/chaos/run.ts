// The long run: `npm run chaos`, or `npm run chaos -- SEED STORMS`. A seed fixes the faults, but not how processes race.
import { buildIfStale } from '../../scripts/checkout.js';
import { hasPostgres } from '../support/postgres.ts';
import { postgresSite, sqliteSite } from './sites.ts';
import { storm, type Report } from './storm.ts';

/** Twenty of these make a million moves and a thousand kills. */
const STORM = { moves: 50_000, kills: 50, longGames: 9, longestRest: 3000 };
const STORMS = 20;
/** A storm spends most of its time waiting for a restart, so several share the machine. */
const AT_ONCE = 4;
/** Longer than a client waits for an answer, so that some move to the other node while the first is frozen. */
const LONGEST_FREEZE_MS = 12_000;

buildIfStale();
const [seed = String(Date.now()), storms = STORMS] = process.argv.slice(2);
const totals: Record<string, Record<string, number>> = {};
let begun = 0;

function addUp(site: string, report: Report) {
  const counts = {
    storms: 1,
    ...report.faults,
    'kills in all': report.kills,
    'moves acknowledged to people': report.acknowledged,
    'of them tapped twice': report.doubleTaps,
    'requests doubled on the wire': report.doubled,
    'moves by bots': report.botMoves,
    'moves by turn clocks': report.clockMoves,
    'games finished and audited': report.games,
    'of them resigned': report.resignations,
    'of them slow': report.slowGames,
    'tournaments finished and audited': report.tournaments,
    problems: report.problems.length,
  };
  for (const [name, count] of Object.entries(counts)) (totals[name] ??= {})[site] = (totals[name][site] ?? 0) + count;
}

async function runStorms(_: unknown, runner: number) {
  while (begun < Number(storms)) {
    const own = `${seed}/${begun++}`;
    const site = await (runner % 2 === 1 && hasPostgres() ? postgresSite() : sqliteSite());
    const report = await storm(site, { seed: own, longestFreezeMs: LONGEST_FREEZE_MS, ...STORM });
    addUp(site.name, report);
    console.log(
      `\n${site.name}, seed ${own}: ${report.problems.join('\n') || 'nothing lost, doubled or counted twice.'}`,
    );
    console.table(totals);
    if (report.problems.length > 0) process.exitCode = 1;
  }
}

await Promise.all(Array.from({ length: AT_ONCE }, runStorms));
