import { setTimeout as pause } from 'node:timers/promises';
import { joinTable, type RemoteSession } from '../../src/client/remote-session.ts';
import { seededRandom } from '../../src/core/random.ts';
import { Balancer } from './balancer.ts';
import { faultsFor } from './faults.ts';
import { playBotsTournament, playSlowGame, playTournament } from './clubs.ts';
import { LONG_TABLES, newLedger, playTable, TABLES, type Lane, type Ledger, type TablePlan } from './games.ts';
import type { Site } from './sites.ts';

const GLANCE_MS = 20;
/**
 * Play is stuck once this many glances in a row see no move: a minute and a half on an idle machine. The clock would
 * also count time in which the storm itself was starved or suspended.
 */
const PATIENCE = 4500;

type PlayGame = (lane: Lane) => Promise<void>;

const at = (table: TablePlan) => (lane: Lane) => playTable(lane, table);
/** Each of these has a lane of its own. Any further lanes take the long games in turn. */
const SHORT_GAMES: PlayGame[] = [playSlowGame, playTournament, playBotsTournament, ...TABLES.map(at)];
const LONG_GAMES: PlayGame[] = LONG_TABLES.map(at);

export interface Plan {
  readonly seed: string;
  /** How many long games are in play at once, beside one short game of each kind. */
  readonly longGames: number;
  /** After a short game, its lane sits out up to this many of the others' moves. */
  readonly longestRest: number;
  /** The storm goes on until both are reached, and every kind of fault has struck equally often. */
  readonly moves: number;
  readonly kills: number;
  readonly longestFreezeMs: number;
}

export interface Report extends Ledger {
  kills: number;
  doubled: number;
  readonly faults: Record<string, number>;
}

/** False if play stands still for too long first. */
async function playUntil(ledger: Ledger, isDone: () => boolean) {
  for (let stillFor = 0; !isDone();) {
    const before = ledger.acknowledged;
    await pause(GLANCE_MS);
    stillFor = ledger.acknowledged > before ? 0 : stillFor + 1;
    if (stillFor > PATIENCE) return false;
  }
  return true;
}

/** Keeps tables playing while faults strike in turn, each after a random amount of play. Closes the site. */
export async function storm(site: Site, plan: Plan): Promise<Report> {
  const random = seededRandom(plan.seed, 'faults');
  const balancer = new Balancer(site.nodes, seededRandom(plan.seed, 'routes'));
  await balancer.open();
  const report: Report = { ...newLedger(), kills: 0, doubled: 0, faults: {} };
  const open = new Set<RemoteSession>();
  let isCalm = false;

  function join(id: string, clubSecret?: string) {
    const session = joinTable({ server: balancer.url, id }, undefined, { clubSecret });
    open.add(session);
    session.subscribe(() => session.getSnapshot().connection === 'closed' && open.delete(session));
    return session;
  }

  const lanes = SHORT_GAMES.length + plan.longGames;
  let busyLanes = lanes;
  async function playLane(index: number) {
    const lane = { server: balancer.url, ledger: report, random: seededRandom(plan.seed, index), join };
    const short = SHORT_GAMES.at(index);
    const playGame = short ?? LONG_GAMES[index % LONG_GAMES.length];
    while (!isCalm) {
      await playGame(lane).catch((error) => report.problems.push(error.message));
      const restsUntil = report.acknowledged + (short ? lane.random.below(plan.longestRest + 1) : 0);
      await playUntil(report, () => isCalm || report.acknowledged >= restsUntil);
    }
    busyLanes--;
  }
  for (let index = 0; index < lanes; index++) void playLane(index);

  try {
    const faults = faultsFor(site);
    const laps = plan.kills / faults.filter((fault) => fault.isKill).length;
    const usualGap = Math.ceil(plan.moves / laps / faults.length);
    while (report.problems.length === 0 && (report.acknowledged < plan.moves || report.kills < plan.kills)) {
      for (const fault of faults) {
        const goal = report.acknowledged + 1 + random.below(2 * usualGap);
        if (!(await playUntil(report, () => report.acknowledged >= goal))) throw new Error('Play did not resume.');
        await fault.strike({ site, balancer, random, longestFreezeMs: plan.longestFreezeMs });
        report.faults[fault.name] = (report.faults[fault.name] ?? 0) + 1;
        if (fault.isKill) report.kills++;
      }
    }
  } catch (error) {
    report.problems.push((error as Error).message);
  }

  isCalm = true;
  if (!(await playUntil(report, () => busyLanes === 0)))
    report.problems.push(`These never finished: ${[...open].map((each) => each.getSnapshot().info?.id).join()}`);
  for (const session of open) session.close();
  report.doubled = balancer.doubled;
  report.problems.push(...site.nodes.flatMap((node) => node.crashes.map((log) => `A node crashed:\n${log}`)));
  balancer.close();
  await site.close();
  return report;
}
