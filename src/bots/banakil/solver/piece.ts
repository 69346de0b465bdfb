import { ACE, cardOf, JOKER, TWO, type Card } from '../../../games/banakil/card.ts';
import { cardPoints } from '../../../games/banakil/score.ts';
import { NATURAL_RANKS, type Ranks } from '../ranks.ts';

/**
 * Cards that go together, and their price, in one integer: three flags, a bit for each natural, and
 * the price above them. So of two pieces, the cheaper is the smaller number.
 */
export type Piece = number;

export const WITH_TWO = 1;
export const WITH_JOKER = 2;
/** The cards stay in the hand. */
export const UNMELDED = 4;
export const NO_PIECE: Piece = 0;

export const PRICE_SHIFT = 15;

export function pieceOf(naturals: Ranks, flags: number, price: number): Piece {
  return (price << PRICE_SHIFT) | naturals | flags;
}

export function naturalsIn(piece: Piece): Ranks {
  return piece & NATURAL_RANKS;
}

export function twosIn(piece: Piece): number {
  return piece & WITH_TWO;
}

export function jokersIn(piece: Piece): number {
  return (piece & WITH_JOKER) >> 1;
}

export function wildsIn(piece: Piece): number {
  return twosIn(piece) + jokersIn(piece);
}

export function priceOf(piece: Piece): number {
  return piece >> PRICE_SHIFT;
}

/** What it costs to hold cards that one more would turn into a meld. */
export interface Hopes {
  /** Two neighbours that can grow both ways, and two that lie against the 3 or the ace. */
  readonly openPair: number;
  readonly edgePair: number;
  readonly setPair: number;
  /** A natural kept with a wild. */
  readonly wildPair: number;
  /** A run with one card missing inside, by how many cards wait for it: 1 to 4. */
  readonly gap: readonly number[];
}

/** The solver finds the arrangement with the least total price. Prices are whole numbers. */
export interface Prices {
  /** A natural left over, by rank. */
  readonly loose: readonly number[];
  readonly spareTwo: number;
  readonly spareJoker: number;
  readonly meld: number;
  /** Added for each end at which a new run can still grow. */
  readonly openEnd: number;
  readonly hopes?: Hopes;
}

export function keepsSpareWilds(prices: Prices): boolean {
  return prices.spareTwo <= 0 && prices.spareJoker <= 0;
}

/** Large enough that points only break ties between equal numbers of cards. */
const CARD_PRICE = 512;
const POINT_PRICE = 16;

function leftOverPrice(card: Card): number {
  return CARD_PRICE + POINT_PRICE * cardPoints(card, { ace: 1 });
}

/** The fewest cards left over, then the fewest points, then the longest melds. */
export const FEWEST_LEFT: Prices = {
  loose: Array.from({ length: ACE + 1 }, (_, rank) => leftOverPrice(cardOf(rank, 0))),
  spareTwo: leftOverPrice(cardOf(TWO, 0)),
  spareJoker: leftOverPrice(JOKER),
  meld: 1,
  openEnd: 0,
};

/** Under `FEWEST_LEFT`, any price below this leaves one card at most, which the discard takes. */
export const TWO_CARDS_LEFT = 2 * CARD_PRICE;

/** What a price under `FEWEST_LEFT` leaves over. A great many points would pass for one more card. */
export function cardsLeftAt(price: number): number {
  return Math.floor(price / CARD_PRICE);
}

export function pointsLeftAt(price: number): number {
  return (price % CARD_PRICE) / POINT_PRICE;
}

/** The fewest naturals left over, with no wild spent for nothing, in runs that leave many ends to add to. */
export const THRIFTY: Prices = { ...FEWEST_LEFT, spareTwo: -40, spareJoker: -48, meld: 0, openEnd: -8 };
