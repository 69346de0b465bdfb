import type { Random } from '../../../core/random.ts';
import type { BanakilView } from '../../../games/banakil/view.ts';
import { Guesser } from './guesser.ts';
import type { Outlook } from './outlook.ts';
import type { Dilemma, Plan } from './plans.ts';
import { Difference, tryOut } from './trial.ts';
import { worthOf } from './worth.ts';

/** At full effort. So a decision takes 360 playouts at most. */
const PLAYOUTS_PER_POINT_OF_DOUBT = 36;
/** A playout slows steeply as the largest hand grows past this, so then there are fewer. */
const USUAL_HAND = 22;
/** The plans are weighed after each batch of guesses. */
const BATCH = 12;
/** A rival plan must lead by this many standard errors in the playouts alone. */
const SIGNIFICANT = 1;
/** The search stops weighing a plan once it is this many standard errors from a tie. */
const SETTLED = 1.4;

/** The share of the usual playouts that this position has time for. Half of the discards may end up in a hand. */
export function paceOf({ handSizes, discards }: BanakilView): number {
  const largest = Math.max(...handSizes) + discards.length / 2;
  return Math.min(1, (USUAL_HAND / largest) ** 3);
}

interface Rival {
  readonly plan: Plan;
  /** How much better than the first plan it is thought to be, and how much better it has done. */
  readonly hunch: number;
  readonly doubt: number;
  readonly seen: Difference;
}

/** The hunch and the playouts together, each counting for as much as it is sure. */
function belief({ hunch, doubt, seen }: Rival): { gain: number; error: number } {
  const trust = doubt ** 2 / (doubt ** 2 + seen.error ** 2);
  return { gain: hunch + trust * (seen.mean - hunch), error: doubt * Math.sqrt(1 - trust) };
}

function isBeaten(rival: Rival): boolean {
  const { gain, error } = belief(rival);
  return gain < -SETTLED * error;
}

function isBetter(rival: Rival): boolean {
  return belief(rival).gain > 0 && rival.seen.mean > SIGNIFICANT * rival.seen.error;
}

function isClearlyBetter(rival: Rival): boolean {
  const { gain, error } = belief(rival);
  return gain > SETTLED * error && isBetter(rival);
}

/**
 * Plays every plan out on the same guesses. The best of several noisy scores is mostly luck, so the
 * first plan stands unless another does significantly better.
 */
export function search({ plans, doubt }: Dilemma, outlook: Outlook, effort: number, random: Random): Plan {
  const [first, ...others] = plans;
  let left = PLAYOUTS_PER_POINT_OF_DOUBT * doubt * effort * paceOf(outlook.view);
  if (others.length === 0 || left < BATCH * plans.length) return first;
  const { view, readings, style } = outlook;
  const guesser = new Guesser(view, readings, style);
  let rivals = others.map((plan): Rival => ({ plan, hunch: plan.hunch - first.hunch, doubt, seen: new Difference() }));

  while (rivals.length > 0 && left >= BATCH * (rivals.length + 1)) {
    left -= BATCH * (rivals.length + 1);
    for (let count = 0; count < BATCH; count++) {
      const guess = guesser.guess(random);
      const usual = worthOf(tryOut(first.moves, guess), view.turn);
      for (const { plan, seen } of rivals) seen.add(worthOf(tryOut(plan.moves, guess), view.turn) - usual);
    }
    rivals = rivals.filter((rival) => !isBeaten(rival));
    if (rivals.length === 1 && isClearlyBetter(rivals[0])) break;
  }
  const better = rivals.filter(isBetter).toSorted((a, b) => belief(b).gain - belief(a).gain);
  return better.at(0)?.plan ?? first;
}
