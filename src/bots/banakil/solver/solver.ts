import { ACE, cardOf, SECOND_COPY, SUITS, THREE, type Card, type Hand } from '../../../games/banakil/card.ts';
import { LARGEST_SET, SET_RANKS, type Meld } from '../../../games/banakil/meld.ts';
import type { BanakilOptions } from '../../../games/banakil/options.ts';
import {
  countBits,
  countJokers,
  countTwos,
  NATURAL_RANKS,
  naturalCopies,
  withoutRanks,
  type Copies,
} from '../ranks.ts';
import { freeGrowthPieces } from './free-growth.ts';
import {
  copiesOfRank,
  countOfSuit,
  FIRST_SUIT_BIT,
  newRunPieces,
  newSetPieces,
  runGrowthPieces,
  setGrowthPieces,
} from './meld-pieces.ts';
import { priceOf, type Prices } from './piece.ts';
import {
  budgetOf,
  emptyRow,
  NewMeldCache,
  AdditionCache,
  sharedPrice,
  shareWilds,
  type WildBudget,
  type Growths,
  type Row,
  type RowCache,
} from './rows.ts';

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
  readonly cache: RowCache;
  readonly cards: Copies;
  readonly wilds: WildBudget;
}

export function totalPrice(parts: readonly Part[]): number {
  let price = 0;
  for (const { cache, cards, wilds } of parts) price += priceOf(cache.row(cards, wilds)[wilds]);
  return price;
}

/** One cache a group, for each value of `twos-in-sets`. */
type NewMeldCaches = Record<BanakilOptions['twos-in-sets'], readonly RowCache[]>;

/** A row takes some 250 bytes, so a full cache of runs takes 16 MB. A rank's cards come in only 81 ways. */
const RUN_PLACE_BITS = 16;
const SET_PLACE_BITS = 9;

const newMeldCaches = new WeakMap<Prices, NewMeldCaches>();

function newMeldCachesFor(prices: Prices): NewMeldCaches {
  const known = newMeldCaches.get(prices);
  if (known) return known;
  const empty = emptyRow(prices);
  const runs = new NewMeldCache((cards) => newRunPieces(cards, prices), empty, RUN_PLACE_BITS);
  const cachesFor = (takesTwos: boolean): RowCache[] => [
    ...SUITS.map(() => runs),
    ...SET_RANKS.map(
      (rank) => new NewMeldCache((cards) => newSetPieces(cards, rank, takesTwos, prices), empty, SET_PLACE_BITS),
    ),
  ];
  const caches = { yes: cachesFor(true), no: cachesFor(false) };
  newMeldCaches.set(prices, caches);
  return caches;
}

function growthsOf(meld: Meld, prices: Prices, options: BanakilOptions): Growths {
  if (meld.kind === 'set')
    return (cards, wilds) => setGrowthPieces(meld, cards, wilds, options['twos-in-sets'] === 'yes');
  if (options.wilds === 'free') return (cards, wilds) => freeGrowthPieces(meld, cards, wilds, prices);
  return (cards, wilds) => runGrowthPieces(meld, cards, wilds, prices);
}

export function isClosed(meld: Meld): boolean {
  return meld.kind === 'set' && meld.size === LARGEST_SET;
}

/** The latest caches for additions. A meld never changes, so what one solver found out about it serves the next. */
const recent: { readonly meld: Meld; readonly options: BanakilOptions; readonly cache: RowCache }[] = [];
const MOST_RECENT = 48;
let nextRecent = 0;

/** `below` is for these prices and no others, so it stands for them too. */
function additionCacheFor(meld: Meld, below: RowCache, prices: Prices, options: BanakilOptions): RowCache {
  for (const each of recent) {
    if (each.meld === meld && each.cache.below === below && each.options === options) return each.cache;
  }
  const cache = new AdditionCache(growthsOf(meld, prices, options), below);
  recent[nextRecent] = { meld, options, cache };
  nextRecent = (nextRecent + 1) % MOST_RECENT;
  return cache;
}

const NO_SETS: readonly Copies[] = [0];

/**
 * Finds the cheapest way to arrange a hand in new melds and additions. Suits depend on each other only
 * through the wilds and the sets, so it tries each useful choice of cards for sets, looks up each
 * group's row, and shares out the wilds among the rows.
 */
export class Solver {
  readonly #prices: Prices;
  readonly #plain: readonly RowCache[];
  readonly #caches: RowCache[];
  readonly #rows: Row[] = [];
  #bestThrees: Copies = 0;
  #bestAces: Copies = 0;

  /** `melds` are those that the hand may add to. */
  constructor(prices: Prices, options: BanakilOptions, melds: readonly Meld[]) {
    const caches = newMeldCachesFor(prices)[options['twos-in-sets']];
    this.#prices = prices;
    this.#plain = caches;
    this.#caches = caches.slice();
    for (const meld of melds) {
      if (isClosed(meld)) continue;
      const group = groupOf(meld);
      this.#caches[group] = additionCacheFor(meld, this.#caches[group], prices, options);
    }
  }

  price(hand: Hand): number {
    const wilds = budgetOf(countTwos(hand), countJokers(hand));
    const aceChoices = this.#setChoices(hand, ACES, wilds);
    let least = Infinity;
    for (const threes of this.#setChoices(hand, THREES, wilds)) {
      for (const aces of aceChoices) {
        const price = sharedPrice(this.#rows, this.#lookUp(hand, threes, aces, wilds), wilds);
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
    const wilds = budgetOf(countTwos(hand), countJokers(hand));
    const count = this.#lookUp(hand, this.#bestThrees, this.#bestAces, wilds);
    const shares = shareWilds(this.#rows, count, wilds);
    const parts: Part[] = [];
    for (let group = 0; group <= ACES; group++) {
      const cards = cardsOfGroup(hand, group, this.#bestThrees, this.#bestAces);
      if (this.#matters(group, cards)) {
        parts.push({ group, cache: this.#caches[group], cards, wilds: shares[parts.length] });
      }
    }
    return parts;
  }

  #matters(group: Group, cards: Copies): boolean {
    return group < THREES || cards !== 0 || this.#caches[group] !== this.#plain[group];
  }

  /** Fills in the rows of the groups that matter, and counts them. */
  #lookUp(hand: Hand, threes: Copies, aces: Copies, wilds: WildBudget): number {
    let count = 0;
    for (let group = 0; group <= ACES; group++) {
      const cards = cardsOfGroup(hand, group, threes, aces);
      if (this.#matters(group, cards)) this.#rows[count++] = this.#caches[group].row(cards, wilds);
    }
    return count;
  }

  /** The choices of a rank's cards that do better in sets than left over, after the choice of none. */
  #setChoices(hand: Hand, group: Group, wilds: WildBudget): readonly Copies[] {
    const rank = SET_RANKS[group - THREES];
    const held = copiesOfRank(hand, rank);
    if (held === 0) return NO_SETS;
    const cache = this.#caches[group];
    // With a set on the board, a wild and a natural may compete for its last place, so every choice is tried.
    const withNone = cache === this.#plain[group] ? priceOf(cache.row(0, wilds)[wilds]) : Infinity;
    const choices = [0];
    for (let cards = held; cards !== 0; cards = (cards - 1) & held) {
      const lacksFirstCopy = ((cards >> SECOND_COPY) & ~(cards & NATURAL_RANKS)) !== 0;
      if (lacksFirstCopy) continue;
      const leftOver = withNone + countBits(cards) * this.#prices.loose[rank];
      if (priceOf(cache.row(cards, wilds)[wilds]) < leftOver) choices.push(cards);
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
