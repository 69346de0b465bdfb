import type { PartyOptions } from '../../games/banana-party/options.ts';
import { afterHang, ANYWHERE, expected, sum, type Appeal, type Belief } from './belief.ts';
import type { Clue } from './clues.ts';
import { BARE, ENDS, type Troop } from './layout.ts';

/** A hang as the whole table sees it coming. */
export interface Occasion {
  readonly options: PartyOptions;
  readonly clues: readonly Clue[];
  readonly belief: Belief;
  readonly troop: Troop;
}

/** A way of choosing hiding places. It reads only what is public, so an onlooker can follow it exactly. */
export interface Style {
  readonly name: string;
  appeal(occasion: Occasion): Appeal;
}

const LEVELLING_STEPS = 8;
/** How far a price moves for each heaviest monkey by which its end stands above the level. Much more overshoots. */
const PRICE_STEP = 5;
/** What an end with no history counts as, beside one for each monkey found there. */
const HABIT_DOUBT = 0.3;
/** A sly player's liking for a limb shrinks by this with each later rotation, down to `SLY_DOUBT`. */
const SLY_FADING = 0.5;
const SLY_DOUBT = 0.02;

/** `weights[kind][end]` is how much that kind of monkey likes that end. */
function appealOf(weights: readonly (readonly number[])[]): Appeal {
  return ({ taken, kinds }) => {
    let appeal = 1;
    for (const end of taken) appeal *= weights[kinds[end]][end];
    return appeal;
  };
}

export const careless: Style = { name: 'careless', appeal: () => ANYWHERE };

/** Goes back to the limbs that it has used before. */
export const habitual: Style = {
  name: 'habitual',
  appeal({ clues, options }) {
    const found = ENDS.map(() => HABIT_DOUBT);
    const tried = ENDS.map(() => 1);
    for (const clue of clues) {
      if (clue.type !== 'rotate') continue;
      tried[clue.end]++;
      if (clue.kind !== BARE) found[clue.end]++;
    }
    const liking = ENDS.map((end) => (found[end] / tried[end]) ** 2);
    return appealOf(options.gang.map(() => liking));
  },
};

/** Hides on the limbs that were turned last, trusting that the seeker has crossed them off. */
export const sly: Style = {
  name: 'sly',
  appeal({ clues, options }) {
    const turned = clues.flatMap((clue) => (clue.type === 'rotate' ? [clue.end] : [])).toReversed();
    const liking = ENDS.map((end) => SLY_DOUBT + (turned.includes(end) ? SLY_FADING ** turned.indexOf(end) : 0));
    return appealOf(options.gang.map(() => liking));
  },
};

/**
 * Makes every limb worth as nearly the same as it can be, even to a seeker who knows this very method. Each end has a
 * price, which rises while the end promises more bananas than the rest, and monkeys shun it as they carry more.
 */
export const levelling: Style = {
  name: 'levelling',
  appeal({ belief, troop, options: { gang } }) {
    const heaviest = Math.max(...gang);
    if (heaviest === 0) return ANYWHERE;
    const loads = gang.map((bananas) => bananas / heaviest);
    let prices = ENDS.map(() => 0);
    let appeal = ANYWHERE;
    for (let step = 0; step < LEVELLING_STEPS; step++) {
      const worth = expected(afterHang(belief, troop, appeal), loads);
      const level = sum(worth) / worth.length;
      prices = prices.map((price, end) => price + PRICE_STEP * (worth[end] - level));
      appeal = appealOf(loads.map((load) => prices.map((price) => Math.exp(-price * load))));
    }
    return appeal;
  },
};
