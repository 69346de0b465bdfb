import type { Game, GameTypes } from '../core/game.ts';
import { pick, type Random } from '../core/random.ts';
import type { Details } from '../core/refusal.ts';

export const BOT_LEVELS = ['random', 'easy', 'normal', 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** All that a bot gets: its seat's view, what that seat was told, and a stream unrelated to the deal's. */
export interface Situation<T extends GameTypes = GameTypes> {
  readonly view: T['view'];
  readonly history: readonly T['told'][];
  readonly random: Random;
  /** The share of its usual search that a bot may spend: 1 unless a busy server asks for less. */
  readonly effort?: number;
}

/** A bot keeps nothing between moves, so any worker or node can make its next one. */
export interface Bot<T extends GameTypes = GameTypes> {
  choose(situation: Situation<T>): T['move'];
}

/** The expert's move, and why. Front ends word the reason's code in the player's language. */
export interface Hint<T extends GameTypes = GameTypes> {
  readonly move: T['move'];
  readonly reason: { readonly code: string; readonly details?: Details };
}

/** A better move than the one played, and about how many points (or bananas) better it was. */
export interface Lesson<T extends GameTypes = GameTypes> extends Hint<T> {
  readonly cost: number;
}

export interface Coach<T extends GameTypes = GameTypes> {
  hint(situation: Situation<T>): Hint<T>;
  /** Judges a move on what its player knew. Silent when the difference is within the noise. */
  judge(situation: Situation<T>, played: T['move']): Lesson<T> | undefined;
  /** The mover's chance of winning the game, from 0 to 1, if the coach can tell. */
  chance?(situation: Situation<T>): number;
}

export type LowerLevels<T extends GameTypes = GameTypes> = Readonly<Record<Exclude<BotLevel, 'expert'>, Bot<T>>>;

export interface GameBots<T extends GameTypes = GameTypes> {
  readonly levels: Readonly<Record<BotLevel, Bot<T>>>;
  readonly coach: Coach<T>;
}

/** A seat's next moves, for as long as nothing can come between them. It gives at least one. */
type TurnPlanner<T extends GameTypes> = (situation: Situation<T>) => Iterable<T['move']>;

/** By the `choose` that they were made into, so that a copy of a bot with its own `choose` has none. */
const planners = new WeakMap<object, unknown>();

/** A bot that works its turn out all at once. Asked for one move, it gives the first. */
export function planningBot<T extends GameTypes>(planner: TurnPlanner<T>): Bot<T> {
  function choose(situation: Situation<T>): T['move'] {
    const [move] = planner(situation);
    return move;
  }
  planners.set(choose, planner);
  return { choose };
}

/** All the moves that a bot has settled on, which spares one that plans from working its turn out again at each. */
export function movesOf<T extends GameTypes>(bot: Bot<T>, situation: Situation<T>): Iterable<T['move']> {
  // oxlint-disable-next-line typescript/unbound-method -- it is only a key here
  const planner = planners.get(bot.choose) as TurnPlanner<T> | undefined;
  return planner ? planner(situation) : [bot.choose(situation)];
}

export function randomBot<T extends GameTypes>(game: Game<T>): Bot<T> {
  return { choose: ({ view, random }) => pick(game.legal(view), random) };
}
