// The long run: `npm run chaos`, or `npm run chaos -- SEED STORMS`. A seed fixes the faults, but not how processes race.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { buildIfStale } from '../../scripts/checkout.js';
import { hasPostgres } from '../support/postgres.ts';
import type { Report } from './storm.ts';

const KINDS = ['kills', 'crowd'];
const STORMS = 20;
const ONE_ON_POSTGRES_IN = 3;
/** A storm spends most of its time waiting for a restart, so several share the machine. */
const AT_ONCE = 6;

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

async function runStorm(own: string, kind: string, database: string) {
  const child = fork(new URL('one-storm.ts', import.meta.url), [own, kind, database]);
  let outcome: { site: string; report: Report } | undefined;
  child.on('message', (message: typeof outcome) => (outcome = message));
  await once(child, 'close');
  if (!outcome) throw new Error(`The storm with seed ${own} stopped without a report.`);
  return outcome;
}

async function runStorms() {
  while (begun < Number(storms)) {
    const index = begun++;
    const own = `${seed}/${index}`;
    const kind = KINDS[index % KINDS.length];
    const database = index % ONE_ON_POSTGRES_IN === 0 && hasPostgres() ? 'postgres' : 'sqlite';
    const { site, report } = await runStorm(own, kind, database);
    addUp(site, report);
    console.log(`\n${site}, seed ${own}: ${report.problems.join('\n') || 'nothing lost, doubled or counted twice.'}`);
    console.table(totals);
    if (report.problems.length > 0) process.exitCode = 1;
  }
}

await Promise.all(Array.from({ length: AT_ONCE }, runStorms));
