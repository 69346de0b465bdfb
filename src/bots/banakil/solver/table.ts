import { withoutRanks, type Copies } from '../ranks.ts';
import { naturalsIn, priceOf, type Piece } from './piece.ts';
import { allowanceIn, covers, EVERY_WILD, tryPiece, unsolvedRow, type Allowance, type Row } from './row.ts';

/** The rows of one suit's cards, or of one rank's, each solved when it is first asked for. */
export interface Table {
  /** The table for what the first piece leaves. */
  readonly below: Table;
  /** A row that is right for this allowance, and for any share of it. */
  row(cards: Copies, wilds: Allowance): Row;
  /** The piece that the cheapest arrangement starts with. */
  firstPiece(cards: Copies, wilds: Allowance): Piece;
}

/** Multiplying by the golden ratio's bits spreads the cards evenly over the places. */
const SCATTER = 0x9e3779b1;
const WORD_BITS = 32;

/**
 * For new melds. Its rows depend on nothing but the prices, so it lasts. It has a fixed number of
 * places, which bounds its memory: a new row takes the place of whichever lay there.
 */
export class HandTable implements Table {
  readonly below: Table = this;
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

  firstPiece(cards: Copies, wilds: Allowance): Piece {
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
export type Growths = (cards: Copies, wilds: Allowance) => readonly Piece[];

/** For one meld on the board: it tries each way to add to it, and leaves the other cards to the table below. */
export class MeldTable implements Table {
  readonly below: Table;
  readonly #growths: Growths;
  // So few rows are asked for that a list is quicker than a map.
  #solved: Copies[] = [];
  #rows: Row[] = [];
  #wilds: Allowance = 0;

  constructor(growths: Growths, below: Table) {
    this.#growths = growths;
    this.below = below;
  }

  row(cards: Copies, wilds: Allowance): Row {
    if (!covers(this.#wilds, wilds)) {
      this.#solved = [];
      this.#rows = [];
      this.#wilds = wilds;
    }
    for (let index = this.#solved.length - 1; index >= 0; index--) {
      if (this.#solved[index] === cards) return this.#rows[index];
    }
    const row = this.#solve(cards, this.#wilds);
    this.#solved.push(cards);
    this.#rows.push(row);
    return row;
  }

  firstPiece(cards: Copies, wilds: Allowance): Piece {
    const priceWith = (piece: Piece): number => {
      const left = wilds - allowanceIn(piece);
      return priceOf(piece) + priceOf(this.below.row(withoutRanks(cards, naturalsIn(piece)), left)[left]);
    };
    return this.#growths(cards, wilds).reduce((best, piece) => (priceWith(piece) < priceWith(best) ? piece : best));
  }

  #solve(cards: Copies, wilds: Allowance): Row {
    const pieces = this.#growths(cards, wilds);
    if (pieces.length === 1) return this.below.row(cards, wilds);
    const row = unsolvedRow(wilds);
    for (const piece of pieces) {
      tryPiece(row, wilds, piece, this.below.row(withoutRanks(cards, naturalsIn(piece)), wilds));
    }
    return row;
  }
}
