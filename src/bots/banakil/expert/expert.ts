import type { Random } from '../../../core/random.ts';
import type { Banakil } from '../../../games/banakil/game.ts';
import type { Bot } from '../../bot.ts';
import { bestOf, candidatesAt, decide, type Judge } from './decision.ts';
import { networkFrom } from './network.ts';
import { positionOf } from './position.ts';
import { INFERENCE, VALUE } from './weights.ts';

const BREADTH = 5;
const GUESSES = 16;
/** Below this effort, no pick-up is played through, which saves about half the time. */
const EFFORT_TO_PLAY_THROUGH = 0.5;

let networks: Pick<Judge, 'inference' | 'value'> | undefined;

export function expertJudge(random: Random): Judge {
  networks ??= { inference: networkFrom(INFERENCE), value: networkFrom(VALUE) };
  return { ...networks, random, breadth: BREADTH, guesses: GUESSES };
}

export const expert: Bot<Banakil> = {
  choose({ view, history, random, effort = 1 }) {
    const position = positionOf(view, history);
    const judge = expertJudge(random);
    const best = effort < EFFORT_TO_PLAY_THROUGH ? bestOf(candidatesAt(position, judge)) : decide(position, judge);
    return best.moves[0];
  },
};
