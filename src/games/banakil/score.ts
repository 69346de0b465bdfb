import { ACE, isWild, JOKER, rankOf, type Card } from './card.ts';
import type { BanakilOptions } from './options.ts';

export const GOING_OUT_BONUS = 20;
export const HAND_POINTS = 51;
export const DOUBLE_HAND_POINTS = 102;

const JOKER_POINTS = 4;
const TWO_POINTS = 2;
const HIGH_CARD_POINTS = 1;
const LOW_CARD_POINTS = 0.5;
const HIGHEST_LOW_RANK = 6;

export type RoundEnd = 'out' | 'hand' | 'empty-deck';

/** One side's sum for a round: `points` is melds − hands + bonus. What does not count is 0. */
export interface SideScore {
  readonly melds: number;
  readonly hands: number;
  readonly bonus: number;
  /** Under scoring by player: the sum before it is rounded up to `points`. */
  readonly exact?: number;
  readonly points: number;
}

/** One player's own sum for a round: `points` is melds − hand + bonus. A flat score is all bonus. */
export interface PlayerScore {
  readonly status: 'all-at-once' | 'out' | 'down' | 'not-down';
  readonly melds: number;
  readonly hand: number;
  readonly bonus: number;
  readonly points: number;
  /** The side whose sum this enters, and how. Under `scoring traditional` the winner's partner's is taken from the opponents. */
  readonly side: number;
  readonly sign: 1 | -1;
}

export interface RoundScore {
  readonly end: RoundEnd;
  /** The side that went out, or `null` when the deck ran out. */
  readonly outSide: number | null;
  readonly sides: readonly SideScore[];
  /** In seat order. Only under scoring by player, and not for a void round. */
  readonly players?: readonly PlayerScore[];
}

/** All that the rulebook's scoring needs to know, so that a round played with real cards is scored by the same code. */
export interface RoundTally {
  readonly end: RoundEnd;
  readonly outSide: number | null;
  /** How many opponents of the side that went out were down. */
  readonly opponentsDown: 'all' | 'some' | 'none';
  readonly sides: readonly { readonly melds: number; readonly hands: number }[];
}

/** Halves are exact in binary, so sums of points never drift. */
export function cardPoints(card: Card, options: Pick<BanakilOptions, 'ace'>): number {
  if (isWild(card)) return card === JOKER ? JOKER_POINTS : TWO_POINTS;
  if (rankOf(card) === ACE) return options.ace;
  return rankOf(card) <= HIGHEST_LOW_RANK ? LOW_CARD_POINTS : HIGH_CARD_POINTS;
}

export function totalPoints(cards: readonly Card[], options: BanakilOptions): number {
  let points = 0;
  for (const card of cards) points += cardPoints(card, options);
  return points;
}

function bonusFor(tally: RoundTally, options: BanakilOptions): number {
  if (tally.end === 'out') return GOING_OUT_BONUS;
  const doubledWhen = options['double-hand'] === 'opponents-down' ? 'all' : 'none';
  return tally.opponentsDown === doubledWhen ? DOUBLE_HAND_POINTS : HAND_POINTS;
}

export function scoreRound(tally: RoundTally, options: BanakilOptions): RoundScore {
  const { end, outSide } = tally;
  const cardsCount = end === 'out' || (end === 'empty-deck' && options['empty-deck'] === 'score');
  const sides = tally.sides.map((cards, side): SideScore => {
    const melds = cardsCount ? cards.melds : 0;
    const hands = cardsCount ? cards.hands : 0;
    const bonus = side === outSide ? bonusFor(tally, options) : 0;
    return { melds, hands, bonus, points: melds - hands + bonus };
  });
  return { end, outSide, sides };
}

/** The sides that have won with these scores, or none while the game goes on. */
export function winningSides(scores: readonly number[], roundsPlayed: number, options: BanakilOptions): number[] {
  const top = Math.max(...scores);
  const isLastRound = roundsPlayed >= options.rounds;
  if (!isLastRound && top < options.target) return [];
  const leaders = scores.flatMap((score, side) => (score === top ? [side] : []));
  return isLastRound || leaders.length === 1 ? leaders : [];
}
