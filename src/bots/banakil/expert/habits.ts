import type { Random } from '../../../core/random.ts';
import type { Style } from '../style.ts';
import { TEMPERS } from './tempers.ts';

/** Even an alarmed player is now and then without a meld to lay, or not looking. */
const HOLDS_WHEN_ALARMED = 0.05;
/** How much of the evidence on a player's temper lasts from one round to the next: people change their minds. */
const MEMORY = 0.85;
/** A player who looks through the whole pile takes more than its top card about this often. */
const DEEP_TAKES = 0.18;
const FINEST_CHANCE = 10_000;

export function happens(chance: number, random: Random): boolean {
  return random.below(FINEST_CHANCE) < chance * FINEST_CHANCE;
}

/** What a player's past turns, and the hands that they have shown, say of how they play. */
export class Habits {
  /** The likelihood of what has been seen, under each temper. */
  #evidence = TEMPERS.map(() => 1);
  // Each count starts as if a few usual cases had been seen.
  #deepTakes = 0.6;
  #deepChances = 4;
  #meldsKept = 0.3;
  #handsShown = 3;

  /** A turn on which the player could have gone down, with the smallest hands that were then on show. */
  seeChoice(held: boolean, opponentsHand: number, partnersHand: number): void {
    const seen = TEMPERS.map((temper, index) => {
      const isCalm = opponentsHand > temper.alarm && partnersHand > temper.partnerAlarm;
      const holds = isCalm ? temper.holds : Math.min(temper.holds, HOLDS_WHEN_ALARMED);
      return this.#evidence[index] * (held ? holds : 1 - holds);
    });
    const most = Math.max(...seen);
    this.#evidence = seen.map((each) => each / most);
  }

  seePickUp(wasDeep: boolean): void {
    this.#deepChances++;
    if (wasDeep) this.#deepTakes++;
  }

  /** The hand of a player who was down, at a round's end. */
  seeShownHand(heldMeld: boolean): void {
    this.#handsShown++;
    if (heldMeld) this.#meldsKept++;
  }

  fade(): void {
    this.#evidence = this.#evidence.map((each) => each ** MEMORY);
  }

  /** The chance that the player, once down, lays all that they can. */
  get tidiness(): number {
    return 1 - this.#meldsKept / this.#handsShown;
  }

  /** The chance that the player goes down at the next opportunity, unalarmed. */
  get eagerness(): number {
    return this.#beliefs().reduce((sum, belief, index) => sum + belief * (1 - TEMPERS[index].holds), 0);
  }

  /** One guess at the player's style, each as often as it is believed. */
  guessStyle(random: Random): Style {
    let left = random.below(FINEST_CHANCE) / FINEST_CHANCE;
    const index = this.#beliefs().findIndex((belief) => (left -= belief) < 0);
    const { style } = TEMPERS[Math.max(index, 0)];
    return happens(this.#deepTakes / this.#deepChances / DEEP_TAKES, random) ? style : { ...style, digs: 1 };
  }

  #beliefs(): number[] {
    const weights = TEMPERS.map(({ prior }, index) => prior * this.#evidence[index]);
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return weights.map((weight) => weight / total);
  }
}
