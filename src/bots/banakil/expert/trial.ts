import { applyMove } from '../../../games/banakil/apply.ts';
import type { BanakilMove } from '../../../games/banakil/move.ts';
import { cloneState, type BanakilState } from '../../../games/banakil/state.ts';
import { playOut } from '../turn.ts';
import type { Guess } from './guesser.ts';

/** About what it changes when the other side goes out instead. */
const FAR_OUT = 60;

/** The round's end, if things are as guessed and the turn starts with these moves. */
export function tryOut(moves: readonly BanakilMove[], { state, styles }: Guess): BanakilState {
  const trial = cloneState(state);
  for (const move of moves) applyMove(trial, move);
  playOut(trial, styles);
  return trial;
}

/** How much better one plan did than another, guess by guess. */
export class Difference {
  #count = 0;
  #sum = 0;
  #squares = 0;

  add(difference: number): void {
    this.#count++;
    this.#sum += difference;
    this.#squares += difference * difference;
  }

  get mean(): number {
    return this.#sum / this.#count;
  }

  /** The mean's standard error. A few guesses can agree by luck, so it counts in one more that is far out. */
  get error(): number {
    const spread = this.#squares - this.#sum * this.mean + FAR_OUT ** 2;
    return Math.sqrt(spread) / this.#count;
  }
}
