import type { Random } from '../../core/random.ts';
import { sum } from './belief.ts';

const STEPS = 2 ** 30;

/** From 0 up to, but never reaching, 1. */
export function fraction(random: Random): number {
  return random.below(STEPS) / STEPS;
}

export function pickWeighted<Item>(items: readonly Item[], weigh: (item: Item) => number, random: Random): Item {
  const weights = items.map(weigh);
  let left = fraction(random) * sum(weights);
  for (const [index, weight] of weights.entries()) {
    left -= weight;
    if (left < 0) return items[index];
  }
  return items[items.length - 1];
}
