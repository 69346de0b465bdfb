import type { Game, GameTypes } from '../core/game.ts';
import { pick } from '../core/random.ts';
import type { Bot } from './bot.ts';

export function randomBot<T extends GameTypes>(game: Game<T>): Bot<T> {
  return { choose: ({ view, random }) => pick(game.legal(view), random) };
}
