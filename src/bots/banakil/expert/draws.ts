// What each natural that a player might draw would do to the price of their hand.
import {
  ACE,
  cardOf,
  JOKER,
  lowestRank,
  NO_CARD,
  SECOND_COPY,
  SUITS,
  THREE,
  type Card,
  type Hand,
} from '../../../games/banakil/card.ts';
import { SET_RANKS, type Meld } from '../../../games/banakil/meld.ts';
import type { BanakilOptions } from '../../../games/banakil/options.ts';
import {
  countJokers,
  countTwos,
  NATURAL_RANKS,
  naturalRanks,
  ranksBeside,
  ranksBetween,
  ranksWanted,
  suitsHolding,
  type Copies,
  type Ranks,
} from '../ranks.ts';
import { FIRST_SUIT_BIT } from '../solver/meld-pieces.ts';
import { budgetOf, priceBeside, pricesWithout } from '../solver/rows.ts';
import { cardAt, isSetGroup, type Part, type Solver } from '../solver/solver.ts';
import { handWith } from './position.ts';

export const NATURALS: readonly Card[] = SUITS.flatMap((suit) =>
  Array.from({ length: ACE - THREE + 1 }, (_, index) => cardOf(THREE + index, suit)),
);

const SET_BITS = ranksBetween(FIRST_SUIT_BIT, FIRST_SUIT_BIT + SUITS.length - 1);

/** By suit, the ranks that these melds would take, now or after one more card. */
export function ranksNear(melds: readonly Meld[], options: BanakilOptions): Ranks[] {
  const near = SUITS.map(() => 0);
  for (const meld of melds) {
    if (meld.kind === 'set') continue;
    const wanted = ranksWanted(meld, options);
    near[meld.suit] |= wanted | (ranksBeside(wanted) & ~ranksBetween(meld.low, meld.high));
  }
  return near;
}

function withCard(cards: Copies, bit: number): Copies {
  return cards | (1 << (cards & (1 << bit) ? bit + SECOND_COPY : bit));
}

/** Scratch space, by card. */
const prices = new Int32Array(JOKER);

/**
 * The hand's price with each of the `live` naturals added, by card, until the next call. The wilds are shared out anew
 * for each, but the 3s and aces stay in the groups that `parts` gives them. `near` is from `ranksNear`.
 */
export function pricesAfterDraw(hand: Hand, parts: readonly Part[], near: readonly Ranks[], live: Hand): Int32Array {
  const wilds = budgetOf(countTwos(hand), countJokers(hand));
  const rows = parts.map(({ cache, cards }) => cache.row(cards, wilds));
  // Cards that are near nothing all cost about the same, so only one of them is priced.
  let loner = NO_CARD;
  for (const [index, { group, cache, cards }] of parts.entries()) {
    const others = pricesWithout(rows, index, wilds);
    const held = cards & NATURAL_RANKS;
    const isSet = isSetGroup(group);
    const company = isSet ? SET_BITS : near[group] | ranksBeside(held) | ranksBeside(held, 2);
    for (let bits = isSet ? SET_BITS : naturalRanks(live, group); bits !== 0; bits &= bits - 1) {
      const bit = lowestRank(bits);
      const card = cardAt(group, bit);
      const isLone = (company & (1 << bit)) === 0;
      if (isLone && loner !== NO_CARD) {
        prices[card] = prices[loner];
        continue;
      }
      const price = priceBeside(cache.row(withCard(cards, bit), wilds), others, wilds);
      prices[card] = isSet ? Math.min(prices[card], price) : price;
      if (isLone && !isSet && bit !== THREE && bit !== ACE) loner = card;
    }
  }
  return prices;
}

/** Corrects those prices for the 3s and aces that would start a set with cards that now lie elsewhere. */
export function priceNewSets(after: Int32Array, hand: Hand, solver: Solver, live: Hand): void {
  for (const rank of SET_RANKS) {
    const held = suitsHolding(hand, rank);
    if (held === 0) continue;
    for (let suits = suitsHolding(live, rank) & ~held; suits !== 0; suits &= suits - 1) {
      const card = cardOf(rank, lowestRank(suits));
      after[card] = solver.price(handWith(hand, card));
    }
  }
}
