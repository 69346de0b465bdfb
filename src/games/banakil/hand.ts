import { cardOf, JOKER_SUIT, rankOf, suitOf, type Card, type Rank, type Suit } from './card.ts';

/**
 * Cards in no order. Each suit, the jokers' included, is one integer: bit `rank` says that
 * the card is held, and bit `rank + SECOND_COPY` that it is held twice.
 */
export interface Hand {
  readonly suits: number[];
  size: number;
}

export const SECOND_COPY = 15;
const FIRST_COPIES = (1 << SECOND_COPY) - 1;
const HIGHEST_BIT = 31;

export function handOf(cards: readonly Card[]): Hand {
  const hand: Hand = { suits: [0, 0, 0, 0, 0], size: 0 };
  for (const card of cards) addCard(hand, card);
  return hand;
}

export function cloneHand(hand: Hand): Hand {
  return { suits: hand.suits.slice(), size: hand.size };
}

/** The ranks held at least once in a suit, as bits. */
export function ranksHeld(hand: Hand, suit: Suit): number {
  return hand.suits[suit] & FIRST_COPIES;
}

export function ranksHeldTwice(hand: Hand, suit: Suit): number {
  return hand.suits[suit] >> SECOND_COPY;
}

export function lowestRank(ranks: number): Rank {
  return HIGHEST_BIT - Math.clz32(ranks & -ranks);
}

export function holds(hand: Hand, card: Card): boolean {
  return (hand.suits[suitOf(card)] & (1 << rankOf(card))) !== 0;
}

export function addCard(hand: Hand, card: Card): void {
  const first = 1 << rankOf(card);
  const held = hand.suits[suitOf(card)];
  hand.suits[suitOf(card)] = held | (held & first ? first << SECOND_COPY : first);
  hand.size++;
}

export function removeCard(hand: Hand, card: Card): void {
  const first = 1 << rankOf(card);
  const second = first << SECOND_COPY;
  const held = hand.suits[suitOf(card)];
  hand.suits[suitOf(card)] = held & ~(held & second ? second : first);
  hand.size--;
}

/** By suit, then by rank, with the jokers last. */
export function cardsOf(hand: Hand): Card[] {
  const cards: Card[] = [];
  for (let suit = 0; suit <= JOKER_SUIT; suit++) {
    const twice = ranksHeldTwice(hand, suit);
    for (let ranks = ranksHeld(hand, suit); ranks !== 0; ranks &= ranks - 1) {
      const rank = lowestRank(ranks);
      cards.push(cardOf(rank, suit));
      if (twice & (1 << rank)) cards.push(cardOf(rank, suit));
    }
  }
  return cards;
}
