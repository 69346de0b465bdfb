import { NO_CARD } from '../../../games/banakil/card.ts';
import type { Meld } from '../../../games/banakil/meld.ts';
import { withoutRanks, type Copies } from '../ranks.ts';
import { naturalsIn, type Piece } from './piece.ts';
import { tryPiece, unsolvedRow, type Row } from './row.ts';

/** These bound the memory, at some 250 bytes a row. A full table starts afresh, which changes no answer. */
const MOST_HAND_ROWS = 40_000;
const MOST_MELD_ROWS = 6_000;

const FIELD_BITS = 4;

/** Melds of the same shape take the same cards, whatever their suit or owner. */
function shapeOf(meld: Meld): number {
  const hasTwo = Number(meld.two !== NO_CARD);
  if (meld.kind === 'set') return (meld.suits << 2) | (Number(meld.joker) << 1) | hasTwo;
  const span = (meld.low << FIELD_BITS) | meld.high;
  return (((((span << FIELD_BITS) | meld.twoAt) << FIELD_BITS) | meld.jokerAt) << 1) | hasTwo;
}

/**
 * The rows of one suit's cards, or of one rank's, each solved when it is first asked for. A table
 * for a meld tries each way to add to that meld, and leaves the other cards to the table below it.
 */
export class Table {
  /** The table that this one rests on. That for a hand alone rests on itself. */
  readonly below: Table;
  readonly #hand: Table;
  readonly #piecesOf: (cards: Copies) => Piece[];
  readonly #emptyRow: Row;
  readonly #rows = new Map<Copies, Row>();
  readonly #above = new Map<number, Table>();
  #rowsAbove = 0;

  constructor(piecesOf: (cards: Copies) => Piece[], emptyRow: Row, below?: Table) {
    this.below = below ?? this;
    this.#hand = below ? below.#hand : this;
    this.#piecesOf = piecesOf;
    this.#emptyRow = emptyRow;
  }

  row(cards: Copies): Row {
    return this.#rows.get(cards) ?? this.#solve(cards);
  }

  /** The table for the same cards with one more meld to add to. */
  with<Kind extends Meld>(meld: Kind, growths: (meld: Kind, cards: Copies) => Piece[]): Table {
    const shape = shapeOf(meld);
    let table = this.#above.get(shape);
    if (!table) {
      table = new Table((cards) => growths(meld, cards), this.#emptyRow, this);
      this.#above.set(shape, table);
      this.#hand.#countAbove();
    }
    return table;
  }

  #solve(cards: Copies): Row {
    const isHand = this.below === this;
    if (isHand && cards === 0) return this.#emptyRow;
    const row = unsolvedRow();
    for (const piece of this.#piecesOf(cards)) {
      tryPiece(row, piece, this.below.row(withoutRanks(cards, naturalsIn(piece))));
    }
    if (!isHand) this.#hand.#countAbove();
    if (this.#rows.size === MOST_HAND_ROWS) this.#rows.clear();
    this.#rows.set(cards, row);
    return row;
  }

  #countAbove(): void {
    if (++this.#rowsAbove < MOST_MELD_ROWS) return;
    this.#above.clear();
    this.#rowsAbove = 0;
  }
}
