// Banakil's strength table:
// `npm run ladder:banakil -- [--games N] [--seed S] [--only WORD] [--effort E] [--option NAME=VALUE]`.
import { parseArgs } from 'node:util';
import { banakilBots } from '../../src/bots/banakil/bots.ts';
import type { Bot } from '../../src/bots/bot.ts';
import { playSeries } from '../../src/bots/series.ts';
import type { Estimate } from '../../src/bots/statistics.ts';
import { banakil, type Banakil } from '../../src/games/banakil/game.ts';
import { OPPONENTS } from './opponents.ts';
import { optionsWith } from './rounds.ts';

const PERCENT = 100;
const MICROSECONDS_A_MILLISECOND = 1000;
const BOTS: Readonly<Record<string, Bot<Banakil>>> = { ...banakilBots.levels, ...OPPONENTS };
const ROWS = [
  ['easy', 'random'],
  ['normal', 'easy'],
  ['expert', 'normal'],
  ...Object.keys(OPPONENTS).map((name) => ['expert', name]),
];

const { values: flags } = parseArgs({
  options: {
    games: { type: 'string', default: '100' },
    seed: { type: 'string', default: Date.now().toString(36) },
    only: { type: 'string', default: '' },
    effort: { type: 'string', default: '1' },
    option: { type: 'string', multiple: true, default: [] },
  },
});
const options = optionsWith(Object.fromEntries(flags.option.map((option) => option.split('='))));

/** A bot that keeps count of the CPU time that its moves take. */
class Timed implements Bot<Banakil> {
  readonly milliseconds: number[] = [];
  readonly #bot: Bot<Banakil>;

  constructor(bot: Bot<Banakil>) {
    this.#bot = bot;
  }

  choose: Bot<Banakil>['choose'] = (situation) => {
    const before = process.cpuUsage();
    const move = this.#bot.choose({ ...situation, effort: Number(flags.effort) });
    const { user, system } = process.cpuUsage(before);
    this.milliseconds.push((user + system) / MICROSECONDS_A_MILLISECOND);
    return move;
  };
}

function format(estimate: Estimate | null, scale: number): string {
  const figures = [estimate?.mean, estimate?.low, estimate?.high];
  const [mean, low, high] = figures.map((figure) => ((figure ?? Number.NaN) * scale).toFixed(1));
  return `${mean} (${low} to ${high})`;
}

function formatTimes(milliseconds: readonly number[]): string {
  const mean = milliseconds.reduce((sum, each) => sum + each, 0) / milliseconds.length;
  const longest = milliseconds.reduce((most, each) => Math.max(most, each));
  return `${mean.toFixed(1)}, ${longest.toFixed(0)}`;
}

console.log(`${flags.games} games a row, seed ${flags.seed}, effort ${flags.effort}, 95% intervals.\n`);
console.log('| Bot | Against | Wins, % | Lead, points a round | CPU ms a move: mean, longest |');
console.log('| --- | --- | --- | --- | --- |');
for (const [name, against] of ROWS) {
  const label = `${name} | ${against}`;
  if (!label.includes(flags.only)) continue;
  const timed = new Timed(BOTS[name]);
  const { rivals, leadPerRound } = playSeries({
    game: banakil,
    options,
    bots: [timed, BOTS[against]],
    games: Number(flags.games),
    seed: `${flags.seed}/${label}`,
  });
  const figures = [format(rivals[0].winRate, PERCENT), format(leadPerRound, 1), formatTimes(timed.milliseconds)];
  console.log(`| ${label} | ${figures.join(' | ')} |`);
}
