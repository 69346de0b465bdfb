import { randomBytes } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { Tally } from '../bots/series.ts';
import { GAMES } from '../games/catalogue.ts';
import {
  contestOf,
  GameFailure,
  playContest,
  rivalCount,
  type Contest,
  type Plan,
  type Played,
} from './arena/contest.ts';
import { DecisionFile, openRecordFolder, saveFailedGame } from './arena/files.ts';
import { formatJson, formatText, Progress } from './arena/report.ts';
import { Failure } from './failure.ts';
import { BOT_CHOICES, houseRuleFlag, parseCount } from './flags.ts';

interface ArenaFlags {
  readonly bot?: readonly string[];
  readonly games: number;
  readonly seed?: string;
  readonly option?: Readonly<Record<string, string>>;
  readonly records?: string;
  readonly decisions?: string;
  readonly workers?: number;
  readonly json?: boolean;
}

const DEFAULT_GAMES = 100;
const SEED_BYTES = 4;

const EXAMPLES = `
A and B take alternate seats, and each set of deals or rolls is played twice with the seats exchanged.
To choose partners, or to play three or four bots against each other, name one bot for each seat.

Examples:
  bananakil arena banana-party --bot expert --bot normal --games 200 --seed 7
  bananakil arena banakil --bot "exec:python3 my_bot.py" --bot easy --option players=2 --records games
  bananakil arena banakil --bot "exec:python3 my_bot.py" --bot normal --bot expert --bot normal --workers 4
  bananakil arena banakil --bot expert --bot expert --games 1000 --decisions play.npy`;

function addBot(name: string, earlier: readonly string[] = []): string[] {
  return [...earlier, name];
}

/** An outside bot may be learning from game to game, so it is started more than once a seat only on request. */
async function startGames(plan: Plan, contest: Contest, mostWorkers?: number): Promise<AsyncIterable<Played>> {
  const hasOutsideBot = contest.entrants.some(({ bot }) => !bot);
  const workers = Math.min(mostWorkers ?? (hasOutsideBot ? 1 : Infinity), availableParallelism(), plan.games);
  if (hasOutsideBot && workers === 1) return playContest(contest);
  const { playOnWorkers, playSideBySide } = await import('./arena/parallel.ts');
  return hasOutsideBot ? playSideBySide(contest, workers) : playOnWorkers(plan, workers);
}

async function arena(game: string, flags: ArenaFlags): Promise<void> {
  const { bot: bots = [], option: options = {}, games, records } = flags;
  const seed = flags.seed ?? randomBytes(SEED_BYTES).toString('hex');
  const keeps = { keepsRecords: records !== undefined, keepsDecisions: flags.decisions !== undefined };
  const plan: Plan = { game, options, bots, games, seed, ...keeps };
  const contest = await contestOf(plan);
  const saveRecord = records === undefined ? undefined : openRecordFolder(records, contest);
  const decisionFile = flags.decisions === undefined ? undefined : new DecisionFile(flags.decisions);

  const tally = new Tally(rivalCount(contest));
  const progress = new Progress(games);
  try {
    for await (const { outcome, record, decisions } of await startGames(plan, contest, flags.workers)) {
      if (record) saveRecord?.(record);
      if (decisions) decisionFile?.add(decisions);
      tally.add(outcome);
      progress.step();
    }
  } catch (error) {
    if (!(error instanceof GameFailure)) throw error;
    throw new Failure(`${error.message} ${saveFailedGame(error.record, contest, records)}`);
  } finally {
    progress.stop();
    decisionFile?.close();
  }
  const format = flags.json ? formatJson : formatText;
  console.log(format(contest, tally.finish()));
}

export function addArena(program: Command): void {
  program
    .command('arena')
    .description('Play bots against each other, and report how each did.')
    .argument('<game>', GAMES.map(({ id }) => id).join(' or '))
    .option('--bot <bot>', `${BOT_CHOICES}; give it twice, for A and B, or once for each seat`, addBot)
    .option('--games <n>', 'how many games, twins included', parseCount, DEFAULT_GAMES)
    .option('--seed <text>', 'the same seed gives the same games (default: a fresh one)')
    .addOption(houseRuleFlag())
    .option('--records <dir>', 'write each game’s record into this folder')
    .option('--decisions <file>', 'write Banakil’s decisions and their outcomes to this .npy file')
    .option('--workers <n>', 'use at most this many cores (default: all, or 1 with an exec: bot)', parseCount)
    .option('--json', 'print the result as one line of JSON')
    .addHelpText('after', EXAMPLES)
    .action(arena);
}
