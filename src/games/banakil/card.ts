/** A face as a small integer: the suit above the rank's four bits. Both copies of a card are the same number. */
export type Card = number;
/** An index into `SUIT_LETTERS`. */
export type Suit = number;
/** 2 to 14, the ace being highest. */
export type Rank = number;

const SUIT_LETTERS = 'SHDC';
export const SUITS: readonly Suit[] = [0, 1, 2, 3];

export const TWO: Rank = 2;
export const THREE: Rank = 3;
export const ACE: Rank = 14;

const RANK_BITS = 4;
const RANK_MASK = (1 << RANK_BITS) - 1;

/** The joker is filed as the 2 of a fifth suit, so that one comparison finds every wild. */
export const JOKER_SUIT: Suit = 4;
export const JOKER: Card = cardOf(TWO, JOKER_SUIT);
export const NO_CARD: Card = 0;

export function cardOf(rank: Rank, suit: Suit): Card {
  return (suit << RANK_BITS) | rank;
}

export function rankOf(card: Card): Rank {
  return card & RANK_MASK;
}

export function suitOf(card: Card): Suit {
  return card >> RANK_BITS;
}

export function isWild(card: Card): boolean {
  return rankOf(card) === TWO;
}

export function isTwo(card: Card): boolean {
  return isWild(card) && card !== JOKER;
}

const RANK_NAMES = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];

/** The 53 different faces: spades, hearts, diamonds and clubs from 2 to ace, then the joker. */
export const FACES: readonly Card[] = [
  ...SUITS.flatMap((suit) => RANK_NAMES.map((_, index) => cardOf(TWO + index, suit))),
  JOKER,
];

/** All 106 cards, in the order that a shuffle starts from. */
export const PACK: readonly Card[] = [...FACES, ...FACES];

export function formatRank(rank: Rank): string {
  return RANK_NAMES[rank - TWO];
}

export function formatCard(card: Card): string {
  return card === JOKER ? 'JK' : formatRank(rankOf(card)) + SUIT_LETTERS[suitOf(card)];
}

export function formatCards(cards: readonly Card[]): string {
  return cards.map(formatCard).join(' ');
}

const CARDS_BY_NAME = new Map(FACES.map((card) => [formatCard(card), card]));

/** Also reads `th` and `10♥` as 10H, and `joker` as JK. */
export function parseCard(word: string): Card | undefined {
  const upperCase = word.toUpperCase();
  return CARDS_BY_NAME.get(upperCase) ?? CARDS_BY_NAME.get(respell(upperCase));
}

function respell(word: string): string {
  return word
    .replace(/^JOKER$/, 'JK')
    .replace(/^T/, '10')
    .replace(/[♠♤]/, 'S')
    .replace(/[♥♡❤]/, 'H')
    .replace(/[♦♢]/, 'D')
    .replace(/[♣♧]/, 'C');
}
