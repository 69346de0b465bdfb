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
