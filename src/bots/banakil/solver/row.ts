import { jokersIn, pieceOf, PRICE_SHIFT, priceOf, twosIn, WITH_JOKER, WITH_TWO, type Piece } from './piece.ts';
import type { Prices } from './prices.ts';

/**
 * For each allowance of wilds, the best that can be done with some naturals: the first piece of
 * the cheapest arrangement, priced at the whole arrangement's price.
 */
export type Row = readonly Piece[];
/** So many 2s and so many jokers, as an index into a row. Allowances add and subtract like numbers. */
export type Allowance = number;

const MOST_TWOS = 8;
const MOST_JOKERS = 2;
const PER_TWO = MOST_JOKERS + 1;
const ROW_LENGTH = (MOST_TWOS + 1) * PER_TWO;
const DEAREST = 2 ** 30 - 1;
const PRICE_BITS = -1 << PRICE_SHIFT;

export function allowanceOf(twos: number, jokers: number): Allowance {
  return twos * PER_TWO + jokers;
}

export function allowanceIn(piece: Piece): Allowance {
  return allowanceOf(twosIn(piece), jokersIn(piece));
}

export const EVERY_WILD: Allowance = allowanceOf(MOST_TWOS, MOST_JOKERS);

/** Whether the second allowance can be taken out of the first. */
export function covers(whole: Allowance, share: Allowance): boolean {
  return share <= whole && share % PER_TWO <= whole % PER_TWO;
}

const UNSOLVED: Row = Array.from({ length: ROW_LENGTH }, () => DEAREST);
const ALLOWANCES = UNSOLVED.map((_, allowance) => allowance);
const SHARES = ALLOWANCES.map((whole) => ALLOWANCES.filter((share) => covers(whole, share)));

const WILD_CHOICES = [0, WITH_TWO, WITH_JOKER, WITH_TWO | WITH_JOKER];
const WILD_CHOICES_WITHIN = ALLOWANCES.map((whole) => WILD_CHOICES.filter((each) => covers(whole, allowanceIn(each))));

/** The wilds that one meld could take, as a piece's flags: at most one 2 and one joker. The first is none. */
export function wildChoices(wilds: Allowance): readonly Piece[] {
  return WILD_CHOICES_WITHIN[wilds];
}

export function unsolvedRow(wilds: Allowance): Piece[] {
  return UNSOLVED.slice(0, wilds + 1);
}

/** With no naturals, every wild is spare. */
export function emptyRow({ spareTwo, spareJoker }: Prices): Row {
  return ALLOWANCES.map((each) => pieceOf(0, 0, Math.floor(each / PER_TWO) * spareTwo + (each % PER_TWO) * spareJoker));
}

/** Improves a row wherever it is cheaper to start with this piece. `rest` is the row of the other cards. */
export function tryPiece(row: Piece[], wilds: Allowance, piece: Piece, rest: Row): void {
  const used = allowanceIn(piece);
  const shares = SHARES[wilds - used];
  for (let index = 0; index < shares.length; index++) {
    const left = shares[index];
    const total = (rest[left] & PRICE_BITS) + piece;
    if (total < row[left + used]) row[left + used] = total;
  }
}

/** Four suits, the 3s and the aces. */
const MOST_ROWS = 6;
/** Scratch space: the least price of the first so many rows, by allowance. */
const totals = new Int32Array(MOST_ROWS * ROW_LENGTH);

/** The least price of the first `count` rows when they share the wilds. */
export function sharedPrice(rows: readonly Row[], count: number, wilds: Allowance): number {
  const allowances = SHARES[wilds];
  for (let each = 0; each < allowances.length; each++) totals[allowances[each]] = priceOf(rows[0][allowances[each]]);
  for (let index = 1; index < count; index++) {
    const row = rows[index];
    const before = (index - 1) * ROW_LENGTH;
    // Of the last row, only the whole allowance matters.
    for (let each = index === count - 1 ? allowances.length - 1 : 0; each < allowances.length; each++) {
      const whole = allowances[each];
      const shares = SHARES[whole];
      let least = DEAREST;
      for (let part = 0; part < shares.length; part++) {
        const total = totals[before + whole - shares[part]] + priceOf(row[shares[part]]);
        if (total < least) least = total;
      }
      totals[before + ROW_LENGTH + whole] = least;
    }
  }
  return totals[(count - 1) * ROW_LENGTH + wilds];
}

/** How many wilds each row gets, for that least price. */
export function shareWilds(rows: readonly Row[], count: number, wilds: Allowance): Allowance[] {
  sharedPrice(rows, count, wilds);
  const given: Allowance[] = [];
  let left = wilds;
  for (let index = count - 1; index > 0; index--) {
    const at = index * ROW_LENGTH + left;
    const shares = SHARES[left];
    let part = 0;
    while (totals[at - ROW_LENGTH - shares[part]] + priceOf(rows[index][shares[part]]) !== totals[at]) part++;
    given.push(shares[part]);
    left -= shares[part];
  }
  given.push(left);
  return given.reverse();
}
