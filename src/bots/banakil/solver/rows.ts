import { withoutRanks, type Copies } from '../ranks.ts';
import {
  jokersIn,
  naturalsIn,
  pieceOf,
  PRICE_SHIFT,
  priceOf,
  twosIn,
  WITH_JOKER,
  WITH_TWO,
  type Piece,
  type Prices,
} from './piece.ts';

/**
 * For each budget of wilds, the best that can be done with some naturals: the first piece of
 * the cheapest arrangement, priced at the whole arrangement's price.
 */
export type Row = readonly Piece[];
/** So many 2s and so many jokers, as an index into a row. Budgets add and subtract like numbers. */
export type WildBudget = number;

const MOST_TWOS = 8;
const MOST_JOKERS = 2;
const PER_TWO = MOST_JOKERS + 1;
const ROW_LENGTH = (MOST_TWOS + 1) * PER_TWO;
const DEAREST = 2 ** 30 - 1;
const PRICE_BITS = -1 << PRICE_SHIFT;

export function budgetOf(twos: number, jokers: number): WildBudget {
  return twos * PER_TWO + jokers;
}

export function budgetIn(piece: Piece): WildBudget {
  return budgetOf(twosIn(piece), jokersIn(piece));
}

export const EVERY_WILD: WildBudget = budgetOf(MOST_TWOS, MOST_JOKERS);

/** Whether the second budget can be taken out of the first. */
export function covers(whole: WildBudget, share: WildBudget): boolean {
  return share <= whole && share % PER_TWO <= whole % PER_TWO;
}

const UNSOLVED: Row = Array.from({ length: ROW_LENGTH }, () => DEAREST);
const BUDGETS = UNSOLVED.map((_, budget) => budget);
const SHARES = BUDGETS.map((whole) => BUDGETS.filter((share) => covers(whole, share)));

const WILD_CHOICES = [0, WITH_TWO, WITH_JOKER, WITH_TWO | WITH_JOKER];
const WILD_CHOICES_WITHIN = BUDGETS.map((whole) => WILD_CHOICES.filter((each) => covers(whole, budgetIn(each))));

/** The wilds that one meld could take, as a piece's flags: at most one 2 and one joker. The first is none. */
export function wildChoices(wilds: WildBudget): readonly Piece[] {
  return WILD_CHOICES_WITHIN[wilds];
}

function unsolvedRow(wilds: WildBudget): Piece[] {
  return UNSOLVED.slice(0, wilds + 1);
}

/** With no naturals, every wild is spare. */
export function emptyRow({ spareTwo, spareJoker }: Prices): Row {
  return BUDGETS.map((each) => pieceOf(0, 0, Math.floor(each / PER_TWO) * spareTwo + (each % PER_TWO) * spareJoker));
}

/** Improves a row wherever it is cheaper to start with this piece. `rest` is the row of the other cards. */
function tryPiece(row: Piece[], wilds: WildBudget, piece: Piece, rest: Row): void {
  const used = budgetIn(piece);
  const shares = SHARES[wilds - used];
  for (let index = 0; index < shares.length; index++) {
    const left = shares[index];
    const total = (rest[left] & PRICE_BITS) + piece;
    if (total < row[left + used]) row[left + used] = total;
  }
}

/** Four suits, the 3s and the aces. */
const MOST_ROWS = 6;
/** Scratch space: the least price of the first so many rows, by budget. */
const totals = Array.from({ length: MOST_ROWS }, () => new Int32Array(ROW_LENGTH));

/** The least price of a row and of some others, when they share the wilds. `others` holds their prices by budget. */
export function priceBeside(row: Row, others: Int32Array, wilds: WildBudget): number {
  const shares = SHARES[wilds];
  let least = DEAREST;
  for (let part = 0; part < shares.length; part++) {
    const total = others[wilds - shares[part]] + priceOf(row[shares[part]]);
    if (total < least) least = total;
  }
  return least;
}

/** Fills in the totals of the first `count` rows. */
function addUp(rows: readonly Row[], count: number, wilds: WildBudget): void {
  const budgets = SHARES[wilds];
  for (let each = 0; each < budgets.length; each++) totals[0][budgets[each]] = priceOf(rows[0][budgets[each]]);
  for (let index = 1; index < count; index++) {
    for (let each = 0; each < budgets.length; each++) {
      totals[index][budgets[each]] = priceBeside(rows[index], totals[index - 1], budgets[each]);
    }
  }
}

/** The least price of the first `count` rows when they share the wilds. There is a row for each suit at least. */
export function sharedPrice(rows: readonly Row[], count: number, wilds: WildBudget): number {
  addUp(rows, count - 1, wilds);
  return priceBeside(rows[count - 1], totals[count - 2], wilds);
}

/** By budget, the least price of all the rows but one. It holds until rows are next added up. */
export function pricesWithout(rows: readonly Row[], index: number, wilds: WildBudget): Int32Array {
  addUp(rows.toSpliced(index, 1), rows.length - 1, wilds);
  return totals[rows.length - 2];
}

/** How many wilds each row gets, for that least price. */
export function shareWilds(rows: readonly Row[], count: number, wilds: WildBudget): WildBudget[] {
  addUp(rows, count - 1, wilds);
  const given: WildBudget[] = [];
  let left = wilds;
  for (let index = count - 1; index > 0; index--) {
    const others = totals[index - 1];
    const least = priceBeside(rows[index], others, left);
    const shares = SHARES[left];
    let part = 0;
    while (others[left - shares[part]] + priceOf(rows[index][shares[part]]) !== least) part++;
    given.push(shares[part]);
    left -= shares[part];
  }
  given.push(left);
  return given.reverse();
}

/** The rows of one suit's cards, or of one rank's, each solved when it is first asked for. */
export interface RowCache {
  /** The cache for what the first piece leaves. */
  readonly below: RowCache;
  /** A row that is right for this budget, and for any share of it. */
  row(cards: Copies, wilds: WildBudget): Row;
  /** The piece that the cheapest arrangement starts with. */
  firstPiece(cards: Copies, wilds: WildBudget): Piece;
}

/** Multiplying by the golden ratio's bits spreads the cards evenly over the places. */
const SCATTER = 0x9e3779b1;
const WORD_BITS = 32;

/**
 * For new melds. Its rows depend on nothing but the prices, so it is shared by all solvers. It has a fixed number of
 * places, which bounds its memory: a new row takes the place of whichever lay there.
 */
export class NewMeldCache implements RowCache {
  readonly below: RowCache = this;
  readonly #piecesOf: (cards: Copies) => Piece[];
  readonly #shift: number;
  readonly #solved: Int32Array;
  readonly #rows: Row[];

  constructor(piecesOf: (cards: Copies) => Piece[], emptyRow: Row, placeBits: number) {
    this.#piecesOf = piecesOf;
    this.#shift = WORD_BITS - placeBits;
    this.#solved = new Int32Array(1 << placeBits);
    this.#rows = Array.from<Row>({ length: 1 << placeBits }).fill(emptyRow);
  }

  row(cards: Copies): Row {
    // The first place is kept for the row of no cards.
    const place = cards === 0 ? 0 : Math.imul(cards, SCATTER) >>> this.#shift || 1;
    if (this.#solved[place] !== cards) {
      this.#rows[place] = this.#solve(cards);
      this.#solved[place] = cards;
    }
    return this.#rows[place];
  }

  firstPiece(cards: Copies, wilds: WildBudget): Piece {
    return this.row(cards)[wilds];
  }

  #solve(cards: Copies): Row {
    const row = unsolvedRow(EVERY_WILD);
    for (const piece of this.#piecesOf(cards)) {
      tryPiece(row, EVERY_WILD, piece, this.row(withoutRanks(cards, naturalsIn(piece))));
    }
    return row;
  }
}

/** The ways to add to a meld, of which the first adds nothing. None uses more wilds than allowed. */
export type Growths = (cards: Copies, wilds: WildBudget) => readonly Piece[];

/** For one meld on the board: it tries each way to add to it, and leaves the other cards to the cache below. */
export class AdditionCache implements RowCache {
  readonly below: RowCache;
  readonly #growths: Growths;
  // So few rows are asked for that lists are quicker than a map.
  readonly #solved: Copies[] = [];
  readonly #budgets: WildBudget[] = [];
  readonly #rows: Row[] = [];

  constructor(growths: Growths, below: RowCache) {
    this.#growths = growths;
    this.below = below;
  }

  row(cards: Copies, wilds: WildBudget): Row {
    for (let index = this.#solved.length - 1; index >= 0; index--) {
      if (this.#solved[index] === cards && covers(this.#budgets[index], wilds)) return this.#rows[index];
    }
    const row = this.#solve(cards, wilds);
    this.#solved.push(cards);
    this.#budgets.push(wilds);
    this.#rows.push(row);
    return row;
  }

  firstPiece(cards: Copies, wilds: WildBudget): Piece {
    const priceWith = (piece: Piece): number => {
      const left = wilds - budgetIn(piece);
      return priceOf(piece) + priceOf(this.below.row(withoutRanks(cards, naturalsIn(piece)), left)[left]);
    };
    return this.#growths(cards, wilds).reduce((best, piece) => (priceWith(piece) < priceWith(best) ? piece : best));
  }

  #solve(cards: Copies, wilds: WildBudget): Row {
    const pieces = this.#growths(cards, wilds);
    if (pieces.length === 1) return this.below.row(cards, wilds);
    const row = unsolvedRow(wilds);
    for (const piece of pieces) {
      tryPiece(row, wilds, piece, this.below.row(withoutRanks(cards, naturalsIn(piece)), wilds));
    }
    return row;
  }
}
