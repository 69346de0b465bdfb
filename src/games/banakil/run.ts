import type { Seat } from '../../core/seat.ts';
import { ACE, cardOf, isWild, JOKER, NO_CARD, rankOf, suitOf, THREE } from './card.ts';
import type { Card, Rank, Suit } from './card.ts';
import type { End } from './move.ts';

/** The place of a wild that the run does not hold, and of a 2 that is its thirteenth card. */
export const NOWHERE: Rank = 0;

export interface Run {
  readonly kind: 'run';
  readonly owner: Seat;
  readonly suit: Suit;
  readonly low: Rank;
  readonly high: Rank;
  /** Which 2 it holds, or `NO_CARD`. */
  readonly two: Card;
  readonly twoAt: Rank;
  readonly jokerAt: Rank;
}

type Draft = { -readonly [Field in keyof Run]: Run[Field] };

/** Spelled out because a spread is several times slower, and playouts copy a run on every addition. */
function copyRun({ kind, owner, suit, low, high, two, twoAt, jokerAt }: Run): Draft {
  return { kind, owner, suit, low, high, two, twoAt, jokerAt };
}

function placeWild(run: Draft, wild: Card, rank: Rank): void {
  if (wild === JOKER) {
    run.jokerAt = rank;
  } else {
    run.two = wild;
    run.twoAt = rank;
  }
}

/** The cards are listed from low to high, and at least one is natural. */
export function layRun(owner: Seat, cards: readonly Card[]): Run {
  let anchor = 0;
  while (isWild(cards[anchor])) anchor++;
  const suit = suitOf(cards[anchor]);
  const low = rankOf(cards[anchor]) - anchor;
  const high = low + cards.length - 1;
  const run: Draft = { kind: 'run', owner, suit, low, high, two: NO_CARD, twoAt: NOWHERE, jokerAt: NOWHERE };
  for (let index = 0; index < cards.length; index++) {
    if (isWild(cards[index])) placeWild(run, cards[index], low + index);
  }
  return run;
}

/** For three or more cards with at most one 2 and one joker. */
export function runFault(cards: readonly Card[]): 'run-mixed-suits' | 'run-out-of-order' | 'run-too-far' | undefined {
  const { suit, low, high } = layRun(1, cards);
  if (cards.some((card) => !isWild(card) && suitOf(card) !== suit)) return 'run-mixed-suits';
  if (cards.some((card, index) => !isWild(card) && rankOf(card) !== low + index)) return 'run-out-of-order';
  return low < THREE || high > ACE ? 'run-too-far' : undefined;
}

function spansEveryRank(run: Run): boolean {
  return run.low === THREE && run.high === ACE;
}

function displacesTwo(run: Run, card: Card): boolean {
  return card === cardOf(run.twoAt, run.suit);
}

export function isJokersCard(run: Run, card: Card): boolean {
  return card === cardOf(run.jokerAt, run.suit);
}

export type RunAdditionFault = 'does-not-fit' | 'swap-instead' | 'end-needed' | 'end-not-wanted' | 'run-too-far';

/** For a natural, or a wild of a kind that the run does not hold yet. */
export function runAdditionFault(run: Run, card: Card, end: End | undefined): RunAdditionFault | undefined {
  const movesWild = isWild(card) || (displacesTwo(run, card) && !spansEveryRank(run));
  if (movesWild) {
    if (end === undefined) return 'end-needed';
    const isFree = end === 'low' ? run.low > THREE : run.high < ACE;
    return isFree ? undefined : 'run-too-far';
  }
  if (isJokersCard(run, card)) return 'swap-instead';
  const isNext = card === cardOf(run.low - 1, run.suit) || card === cardOf(run.high + 1, run.suit);
  if (!isNext && !displacesTwo(run, card)) return 'does-not-fit';
  return end === undefined ? undefined : 'end-not-wanted';
}

export function addToRun(before: Run, card: Card, end: End | undefined): Run {
  const run = copyRun(before);
  if (end !== undefined) {
    const wild = isWild(card) ? card : run.two;
    placeWild(run, wild, end === 'low' ? --run.low : ++run.high);
  } else if (displacesTwo(run, card)) {
    run.twoAt = NOWHERE;
  } else if (rankOf(card) < run.low) {
    run.low--;
  } else {
    run.high++;
  }
  return run;
}

export function swapInRun(before: Run): Run {
  const run = copyRun(before);
  run.jokerAt = NOWHERE;
  return run;
}

/** From low to high. A thirteenth card comes last. */
export function runCards(run: Run): Card[] {
  const cards: Card[] = [];
  for (let rank = run.low; rank <= run.high; rank++) {
    if (rank === run.twoAt) cards.push(run.two);
    else if (rank === run.jokerAt) cards.push(JOKER);
    else cards.push(cardOf(rank, run.suit));
  }
  if (run.two !== NO_CARD && run.twoAt === NOWHERE) cards.push(run.two);
  return cards;
}
