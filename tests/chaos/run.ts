// The long run: `npm run chaos`, or `npm run chaos -- SEED STORMS`. A seed fixes the faults, but not how processes race.
import { buildIfStale } from '../../scripts/checkout.js';
import { hasPostgres } from '../support/postgres.ts';
import { postgresSite, SHORT_LIVED, sqliteSite } from './sites.ts';
import { storm, type Report } from './storm.ts';

/**
 * Ten of each make a million moves and a thousand kills. They are kept apart because a move costs several times as much
 * on a node that has just started, and a kill costs more with each socket that has to come back.
 */
const KINDS = [
  { plan: { moves: 8000, kills: 96, longGames: 3, longestRest: 600 }, nodeFlags: SHORT_LIVED },
  { plan: { moves: 92_000, kills: 4, longGames: 60, longestRest: 10_000 }, nodeFlags: [] },
];
const STORMS = 20;
const ONE_ON_POSTGRES_IN = 3;
/** A storm spends most of its time waiting for a restart, so several share the machine. */
const AT_ONCE = 6;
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

async function runStorms() {
  while (begun < Number(storms)) {
    const index = begun++;
    const own = `${seed}/${index}`;
    const { plan, nodeFlags } = KINDS[index % KINDS.length];
    const openSite = index % ONE_ON_POSTGRES_IN === 0 && hasPostgres() ? postgresSite : sqliteSite;
    const site = await openSite(nodeFlags);
    const report = await storm(site, { seed: own, longestFreezeMs: LONGEST_FREEZE_MS, ...plan });
    addUp(site.name, report);
    console.log(
      `\n${site.name}, seed ${own}: ${report.problems.join('\n') || 'nothing lost, doubled or counted twice.'}`,
    );
    console.table(totals);
    if (report.problems.length > 0) process.exitCode = 1;
  }
}

await Promise.all(Array.from({ length: AT_ONCE }, runStorms));
