import { ACE, cardOf, SUITS, THREE, type Card, type Rank } from '../../../games/banakil/card.ts';
import { SECOND_COPY, type Hand } from '../../../games/banakil/hand.ts';
import type { Meld } from '../../../games/banakil/meld.ts';
import type { BanakilOptions } from '../../../games/banakil/options.ts';
import type { Run } from '../../../games/banakil/run.ts';
import { LARGEST_SET, SET_RANKS, type CardSet } from '../../../games/banakil/set.ts';
import { countBits, countJokers, countTwos, NATURAL_RANKS, naturalCopies, withoutRanks } from '../ranks.ts';
import type { Copies } from '../ranks.ts';
import { priceOf, type Piece } from './piece.ts';
import type { Prices } from './prices.ts';
import { allowanceOf, emptyRow, sharedPrice, shareWilds, type Allowance, type Row } from './row.ts';
import { newRunPieces, runGrowthPieces } from './run-pieces.ts';
import { copiesOfRank, countOfSuit, FIRST_SUIT_BIT, newSetPieces, setGrowthPieces } from './set-pieces.ts';
import { Table } from './table.ts';

/** A hand falls into six groups: one for the runs of each suit, then one for sets of 3s and one for aces. */
export type Group = number;
const THREES: Group = SUITS.length;
const ACES: Group = THREES + 1;

export function groupOf(meld: Meld): Group {
  return meld.kind === 'run' ? meld.suit : THREES + SET_RANKS.indexOf(meld.rank);
}

export function isSetGroup(group: Group): boolean {
  return group >= THREES;
}

/** The natural that a bit of a group's cards stands for. */
export function cardAt(group: Group, bit: number): Card {
  return isSetGroup(group) ? cardOf(SET_RANKS[group - THREES], bit - FIRST_SUIT_BIT) : cardOf(bit, group);
}

/** One group's share of the cards and of the wilds. */
export interface Part {
  readonly group: Group;
  readonly table: Table;
  readonly cards: Copies;
  readonly wilds: Allowance;
}

interface Pricing {
  readonly tables: readonly Table[];
  readonly growRun: (run: Run, cards: Copies) => Piece[];
  readonly growSet: (set: CardSet, cards: Copies) => Piece[];
}

const pricings = new WeakMap<Prices, Record<BanakilOptions['twos-in-sets'], Pricing>>();

function pricingFor(prices: Prices, options: BanakilOptions): Pricing {
  let known = pricings.get(prices);
  if (!known) {
    const runs = new Table((cards) => newRunPieces(cards, prices), emptyRow(prices));
    known = { yes: newPricing(prices, runs, true), no: newPricing(prices, runs, false) };
    pricings.set(prices, known);
  }
  return known[options['twos-in-sets']];
}

function newPricing(prices: Prices, runs: Table, takesTwos: boolean): Pricing {
  const setsOf = (rank: Rank): Table =>
    new Table((cards) => newSetPieces(cards, rank, takesTwos, prices), emptyRow(prices));
  return {
    tables: [...SUITS.map(() => runs), ...SET_RANKS.map(setsOf)],
    growRun: (run, cards) => runGrowthPieces(run, cards, prices),
    growSet: (set, cards) => setGrowthPieces(set, cards, takesTwos),
  };
}

export function isClosed(meld: Meld): boolean {
  return meld.kind === 'set' && meld.size === LARGEST_SET;
}

const NO_SETS: readonly Copies[] = [0];

/**
 * Finds the cheapest way to arrange a hand in new melds and additions. Suits depend on each other only
 * through the wilds and the sets, so it tries each useful choice of cards for sets, looks up each
 * group's row, and shares out the wilds among the rows.
 */
export class Solver {
  readonly #prices: Prices;
  readonly #plain: readonly Table[];
  readonly #tables: Table[];
  readonly #rows: Row[] = [];
  #bestThrees: Copies = 0;
  #bestAces: Copies = 0;

  /** `melds` are those that the hand may add to. */
  constructor(prices: Prices, options: BanakilOptions, melds: readonly Meld[]) {
    const { tables, growRun, growSet } = pricingFor(prices, options);
    this.#prices = prices;
    this.#plain = tables;
    this.#tables = tables.slice();
    for (const meld of melds) {
      if (isClosed(meld)) continue;
      const below = this.#tables[groupOf(meld)];
      this.#tables[groupOf(meld)] = meld.kind === 'run' ? below.with(meld, growRun) : below.with(meld, growSet);
    }
  }

  price(hand: Hand): number {
    const wilds = allowanceOf(countTwos(hand), countJokers(hand));
    const aceChoices = this.#setChoices(hand, ACES, wilds);
    let least = Infinity;
    for (const threes of this.#setChoices(hand, THREES, wilds)) {
      for (const aces of aceChoices) {
        const price = sharedPrice(this.#rows, this.#lookUp(hand, threes, aces), wilds);
        if (price >= least) continue;
        least = price;
        this.#bestThrees = threes;
        this.#bestAces = aces;
      }
    }
    return least;
  }

  /** How the cheapest arrangement divides the hand. */
  divide(hand: Hand): Part[] {
    this.price(hand);
    const count = this.#lookUp(hand, this.#bestThrees, this.#bestAces);
    const shares = shareWilds(this.#rows, count, allowanceOf(countTwos(hand), countJokers(hand)));
    const parts: Part[] = [];
    for (let group = 0; group <= ACES; group++) {
      const cards = cardsOfGroup(hand, group, this.#bestThrees, this.#bestAces);
      if (this.#matters(group, cards)) {
        parts.push({ group, table: this.#tables[group], cards, wilds: shares[parts.length] });
      }
    }
    return parts;
  }

  #matters(group: Group, cards: Copies): boolean {
    return group < THREES || cards !== 0 || this.#tables[group] !== this.#plain[group];
  }

  /** Fills in the rows of the groups that matter, and counts them. */
  #lookUp(hand: Hand, threes: Copies, aces: Copies): number {
    let count = 0;
    for (let group = 0; group <= ACES; group++) {
      const cards = cardsOfGroup(hand, group, threes, aces);
      if (this.#matters(group, cards)) this.#rows[count++] = this.#tables[group].row(cards);
    }
    return count;
  }

  /** The choices of a rank's cards that do better in sets than left over, after the choice of none. */
  #setChoices(hand: Hand, group: Group, wilds: Allowance): readonly Copies[] {
    const rank = SET_RANKS[group - THREES];
    const held = copiesOfRank(hand, rank);
    if (held === 0) return NO_SETS;
    const table = this.#tables[group];
    const withNone = priceOf(table.row(0)[wilds]);
    const choices = [0];
    for (let cards = held; cards !== 0; cards = (cards - 1) & held) {
      const lacksFirstCopy = ((cards >> SECOND_COPY) & ~(cards & NATURAL_RANKS)) !== 0;
      if (lacksFirstCopy) continue;
      const leftOver = withNone + countBits(cards) * this.#prices.loose[rank];
      if (priceOf(table.row(cards)[wilds]) < leftOver) choices.push(cards);
    }
    return choices;
  }
}

function cardsOfGroup(hand: Hand, group: Group, threes: Copies, aces: Copies): Copies {
  if (isSetGroup(group)) return group === THREES ? threes : aces;
  let cards = naturalCopies(hand, group);
  for (let count = countOfSuit(threes, group); count > 0; count--) cards = withoutRanks(cards, 1 << THREE);
  for (let count = countOfSuit(aces, group); count > 0; count--) cards = withoutRanks(cards, 1 << ACE);
  return cards;
}
