import type { Random } from '../../../core/random.ts';
import type { Banakil } from '../../../games/banakil/game.ts';
import type { Bot } from '../../bot.ts';
import { bestOf, candidatesAt, type Judge } from './decision.ts';
import { networkFrom } from './network.ts';
import { positionOf } from './position.ts';
import { INFERENCE, VALUE } from './weights.ts';

const BREADTH = 3;
const GUESSES = 16;

let networks: Pick<Judge, 'inference' | 'value'> | undefined;

export function expertJudge(random: Random): Judge {
  networks ??= { inference: networkFrom(INFERENCE), value: networkFrom(VALUE) };
  return { ...networks, random, breadth: BREADTH, guesses: GUESSES };
}

export const expert: Bot<Banakil> = {
  choose: ({ view, history, random }) => bestOf(candidatesAt(positionOf(view, history), expertJudge(random))).moves[0],
};
