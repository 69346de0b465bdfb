// What the value network is told of a hand's shape, and of what the cards still to come would do for it.
import {
  addCard,
  cardOf,
  cloneHand,
  holds,
  NO_CARD,
  rankOf,
  suitOf,
  SUITS,
  TWO,
  type Card,
  type Hand,
} from '../../../games/banakil/card.ts';
import type { Meld } from '../../../games/banakil/meld.ts';
import { maySwapFrom } from '../additions.ts';
import { EVAL_WEIGHTS, LONE_CARD } from '../evaluation.ts';
import type { Board } from '../observation.ts';
import { countBits, countJokers, countTwos, rankMissing, withoutRanks, type Ranks } from '../ranks.ts';
import { cardsLeftAt, FEWEST_LEFT, naturalsIn, pointsLeftAt, UNMELDED, wildsIn } from '../solver/piece.ts';
import { budgetIn } from '../solver/rows.ts';
import { Solver, totalPrice, type Part } from '../solver/solver.ts';
import { afterSwaps, reachOf, startPlan, type TurnPlan } from '../turn-plan.ts';
import { NATURALS, priceNewSets, pricesAfterDraw, ranksNear } from './draws.ts';
import { copiesIn, handWith, type Position } from './position.ts';

/** How many lone cards, pairs, naturals with a wild, gapped runs and melds the parts hold, and how many wilds they use. */
function countPieces(parts: readonly Part[]): number[] {
  let [lone, pairs, wildPairs, gappedRuns, melds, wildsUsed] = [0, 0, 0, 0, 0, 0];
  for (let { cache, cards, wilds } of parts) {
    while (cards !== 0) {
      const piece = cache.firstPiece(cards, wilds);
      const naturals = countBits(naturalsIn(piece));
      if (piece & UNMELDED) {
        if (naturals + wildsIn(piece) > 2) gappedRuns++;
        else if (wildsIn(piece) > 0) wildPairs++;
        else if (naturals === 2) pairs++;
        else lone++;
      } else if (cache === cache.below) {
        melds++;
      }
      wildsUsed += wildsIn(piece);
      cache = cache.below;
      cards = withoutRanks(cards, naturalsIn(piece));
      wilds -= budgetIn(piece);
    }
  }
  return [lone, pairs, wildPairs, gappedRuns, melds, wildsUsed];
}

/** The melds that a hand may use, with the solvers for them. */
class Prospects {
  readonly byTaste: Solver;
  readonly byCardsLeft: Solver;

  readonly near: readonly Ranks[];
  /** By suit, the naturals that would free a joker. */
  readonly #swaps: Ranks[] = SUITS.map(() => 0);

  constructor(plan: TurnPlan) {
    const { options } = plan.board;
    const { melds } = reachOf(plan);
    this.byTaste = new Solver(EVAL_WEIGHTS.prices, options, melds);
    this.byCardsLeft = new Solver(FEWEST_LEFT, options, melds);

    this.near = ranksNear(melds, options);
    for (const meld of plan.isAlone ? melds : plan.melds) {
      if (maySwapFrom(meld, plan.board)) this.#noteSwap(meld);
    }
  }

  freesJoker(card: Card): boolean {
    return (this.#swaps[suitOf(card)] & (1 << rankOf(card))) !== 0;
  }

  #noteSwap(meld: Meld): void {
    if (meld.kind === 'run') this.#swaps[meld.suit] |= 1 << meld.jokerAt;
    else for (const suit of SUITS) this.#swaps[suit] |= rankMissing(meld, suit);
  }
}

/** By taste: the fall in price that a wild usually brings. */
const GAIN_OF_A_WILD = 130;
/** The least falls in price that count as joining two things up, completing one, fitting in, and finding company. */
const GAINS = [150, 45, -15, -80];
/** With more cards than this left over, one draw hardly brings the hand near to going out. */
const NEAR_TO_OUT = 5;
const WITHIN_A_DRAW = 3;
const FEATURES_OF_OUTS = 11;
const FAR_FROM_OUT: readonly number[] = Array<number>(FEATURES_OF_OUTS).fill(0);

/** Any 2 of which the hand could hold one more. */
function anotherTwo(hand: Hand): Card {
  const suit = SUITS.find((each) => copiesIn(hand, cardOf(TWO, each)) < 2);
  return suit === undefined ? NO_CARD : cardOf(TWO, suit);
}

/** Describes the hands that a player might keep on one board. */
export class HandReader {
  readonly #unseen: Hand;
  /** The unseen cards and the discards. */
  readonly #live: Hand;
  readonly #board: Board;
  readonly #isAlone: boolean;
  readonly #isKeptBack: (card: Card) => boolean;
  #withoutSwaps: Prospects | undefined;

  /** `isAlone`: without the partner's melds, as for going out all at once. `isKeptBack`: unlikely to be discarded. */
  constructor({ unseen }: Position, board: Board, isAlone: boolean, isKeptBack: (card: Card) => boolean) {
    this.#isKeptBack = isKeptBack;
    this.#unseen = unseen;
    this.#live = cloneHand(unseen);
    for (const card of board.discards) addCard(this.#live, card);
    this.#board = board;
    this.#isAlone = isAlone;
  }

  divide(held: Hand): Part[] {
    const { hand, prospects } = this.#afterSwaps(held);
    return prospects.byTaste.divide(hand);
  }

  /** `pile` holds the discards that would be left to take. */
  features(held: Hand, pile: Hand): number[] {
    const { hand, prospects } = this.#afterSwaps(held);
    return this.#tasteFeatures(hand, prospects, pile).concat(this.#cardsLeftFeatures(hand, prospects, pile));
  }

  #tasteFeatures(hand: Hand, prospects: Prospects, pile: Hand): number[] {
    const parts = prospects.byTaste.divide(hand);
    const price = totalPrice(parts);
    const after = pricesAfterDraw(hand, parts, prospects.near, this.#live);
    const perUnseen = 1 / Math.max(this.#unseen.size, 1);
    const chances = GAINS.map(() => 0);
    let [meanGain, keptBackGain, pileGain, bestPileGain] = [0, 0, 0, 0];
    for (const card of NATURALS) {
      if (!holds(this.#live, card)) continue;
      const gain = prospects.freesJoker(card) ? GAIN_OF_A_WILD : price - after[card];
      const chance = copiesIn(this.#unseen, card) * perUnseen;
      for (let step = 0; step < GAINS.length; step++) if (gain >= GAINS[step]) chances[step] += chance;
      if (gain <= 0) continue;
      meanGain += chance * gain;
      if (this.#isKeptBack(card)) keptBackGain += chance * gain;
      if (!holds(pile, card)) continue;
      pileGain += gain;
      bestPileGain = Math.max(bestPileGain, gain);
    }
    const cards = price / LONE_CARD;
    const gains = [meanGain, keptBackGain, pileGain, bestPileGain].map((gain) => gain / LONE_CARD);
    return [cards, Math.exp(-cards / WITHIN_A_DRAW)].concat(countPieces(parts), chances, gains);
  }

  #cardsLeftFeatures(hand: Hand, prospects: Prospects, pile: Hand): number[] {
    const parts = prospects.byCardsLeft.divide(hand);
    const price = totalPrice(parts);
    const left = cardsLeftAt(price);
    const steps = [Number(left <= 1), Number(left <= 2), Number(left <= WITHIN_A_DRAW), Number(left <= NEAR_TO_OUT)];
    const outs = left <= NEAR_TO_OUT ? this.#outs(hand, parts, prospects, pile) : FAR_FROM_OUT;
    return [left, pointsLeftAt(price)].concat(steps, outs);
  }

  /** The chances that the next card lets the hand go out, or brings it nearer. */
  #outs(hand: Hand, parts: readonly Part[], prospects: Prospects, pile: Hand): number[] {
    const left = cardsLeftAt(totalPrice(parts));
    const two = anotherTwo(hand);
    const leftWithWild = two === NO_CARD ? left : cardsLeftAt(prospects.byCardsLeft.price(handWith(hand, two)));
    const after = pricesAfterDraw(hand, parts, prospects.near, this.#live);
    if (left <= WITHIN_A_DRAW) priceNewSets(after, hand, prospects.byCardsLeft, this.#live);

    const perUnseen = 1 / Math.max(this.#unseen.size, 1);
    // By how many cards would be left over before the discard.
    const chances = Array<number>(left + 2).fill(0);
    let isWinInPile = false;
    let byDiscard = 0;
    for (const card of NATURALS) {
      if (!holds(this.#live, card)) continue;
      const leftThen = prospects.freesJoker(card) ? leftWithWild : cardsLeftAt(after[card]);
      const chance = copiesIn(this.#unseen, card) * perUnseen;
      chances[Math.min(leftThen, left + 1)] += chance;
      if (leftThen <= 1 && !this.#isKeptBack(card)) byDiscard += chance;
      isWinInPile ||= leftThen <= 1 && holds(pile, card);
    }
    const atMost = (most: number): number => chances.reduce((sum, each, count) => sum + (count <= most ? each : 0), 0);
    // Nobody discards a wild, so the naturals' chance is told apart.
    const byNatural = atMost(1);
    chances[Math.min(leftWithWild, left + 1)] += (countTwos(this.#unseen) + countJokers(this.#unseen)) * perUnseen;
    const wins = [atMost(1), Math.sqrt(atMost(1)), byNatural, byDiscard, Number(isWinInPile)];
    const withWild = [Number(leftWithWild <= 1), left - leftWithWild];
    return wins.concat(withWild, [atMost(2), atMost(left), atMost(left - 1), atMost(left - 2)]);
  }

  /** The hand with every joker that it could swap for. */
  #afterSwaps(held: Hand): { hand: Hand; prospects: Prospects } {
    const plan = afterSwaps(startPlan(this.#board, held, this.#isAlone));
    if (plan.lays.length > 0) return { hand: plan.hand, prospects: new Prospects(plan) };
    this.#withoutSwaps ??= new Prospects(plan);
    return { hand: held, prospects: this.#withoutSwaps };
  }
}
