// One storm of the long run, which sends its report to `run.ts`. Node accepts one connection for each turn of its event
// loop, so a balancer that shared a busy process with other storms would fall behind its clients' retries for good.
import { postgresSite, SHORT_LIVED, sqliteSite } from './sites.ts';
import { storm } from './storm.ts';

/**
 * Ten of each make a million moves and a thousand kills. They are kept apart because a move costs several times as much
 * on a node that has just started, and a kill costs more with each socket that has to come back.
 */
const KINDS = {
  kills: { plan: { moves: 8000, kills: 96, longGames: 3, longestRest: 600 }, nodeFlags: SHORT_LIVED },
  crowd: { plan: { moves: 92_000, kills: 4, longGames: 60, longestRest: 10_000 }, nodeFlags: [] },
};
/** Longer than a client waits for an answer, so that some move to the other node while the first is frozen. */
const LONGEST_FREEZE_MS = 12_000;

const [seed, kind, database] = process.argv.slice(2);
const { plan, nodeFlags } = KINDS[kind as keyof typeof KINDS];
const site = await (database === 'postgres' ? postgresSite : sqliteSite)(nodeFlags);
const report = await storm(site, { seed, longestFreezeMs: LONGEST_FREEZE_MS, ...plan });
process.send?.({ site: site.name, report }, () => process.exit());
