import type { Seat } from '../../core/seat.ts';
import { ACE, cardOf, isTwo, isWild, JOKER, NO_CARD, rankOf, suitOf, SUITS, THREE } from './card.ts';
import type { Card, Rank } from './card.ts';
import type { End } from './move.ts';
import type { BanakilOptions } from './options.ts';

export const SET_RANKS: readonly Rank[] = [THREE, ACE];
export const LARGEST_SET = 4;

export interface CardSet {
  readonly kind: 'set';
  readonly owner: Seat;
  readonly rank: Rank;
  /** The suits of its naturals, as bits. */
  readonly suits: number;
  /** Which 2 it holds, or `NO_CARD`. */
  readonly two: Card;
  readonly joker: boolean;
  readonly size: number;
}

export function addToSet(set: CardSet, card: Card): CardSet {
  const natural = !isWild(card);
  return {
    kind: 'set',
    owner: set.owner,
    rank: natural ? rankOf(card) : set.rank,
    suits: natural ? set.suits | (1 << suitOf(card)) : set.suits,
    two: isTwo(card) ? card : set.two,
    joker: set.joker || card === JOKER,
    size: set.size + 1,
  };
}

export function laySet(owner: Seat, cards: readonly Card[]): CardSet {
  let set: CardSet = { kind: 'set', owner, rank: ACE, suits: 0, two: NO_CARD, joker: false, size: 0 };
  for (const card of cards) set = addToSet(set, card);
  return set;
}

export function swapInSet(set: CardSet, card: Card): CardSet {
  const { kind, owner, rank, two, size } = set;
  return { kind, owner, rank, suits: set.suits | (1 << suitOf(card)), two, joker: false, size };
}

export function isMissingFromSet(set: CardSet, card: Card): boolean {
  return rankOf(card) === set.rank && (set.suits & (1 << suitOf(card))) === 0;
}

export type SetFault = 'set-wrong-rank' | 'set-same-suit' | 'set-full' | 'no-twos-in-sets';

/** For three or more cards with at most one 2 and one joker. */
export function setFault(cards: readonly Card[], options: BanakilOptions): SetFault | undefined {
  const naturals = cards.filter((card) => !isWild(card));
  const rank = rankOf(naturals[0]);
  if (!SET_RANKS.includes(rank) || naturals.some((card) => rankOf(card) !== rank)) return 'set-wrong-rank';
  if (cards.length > LARGEST_SET) return 'set-full';
  if (new Set(naturals).size < naturals.length) return 'set-same-suit';
  return options['twos-in-sets'] === 'no' && cards.some(isTwo) ? 'no-twos-in-sets' : undefined;
}

/** For a natural, or a wild of a kind that the set does not hold yet. */
export function setAdditionFault(
  set: CardSet,
  card: Card,
  end: End | undefined,
  options: BanakilOptions,
): SetFault | 'does-not-fit' | 'end-not-wanted' | undefined {
  if (set.size === LARGEST_SET) return 'set-full';
  if (isTwo(card) && options['twos-in-sets'] === 'no') return 'no-twos-in-sets';
  if (!isWild(card) && !isMissingFromSet(set, card)) {
    return rankOf(card) === set.rank ? 'set-same-suit' : 'does-not-fit';
  }
  return end === undefined ? undefined : 'end-not-wanted';
}

/** Spades, hearts, diamonds, clubs, then the 2, then the joker. */
export function inSetOrder(cards: readonly Card[]): Card[] {
  return cards.toSorted((a, b) => Number(isWild(a)) - Number(isWild(b)) || a - b);
}

export function setCards(set: CardSet): Card[] {
  const cards: Card[] = [];
  for (const suit of SUITS) {
    if (set.suits & (1 << suit)) cards.push(cardOf(set.rank, suit));
  }
  if (set.two !== NO_CARD) cards.push(set.two);
  if (set.joker) cards.push(JOKER);
  return cards;
}
