import { shuffle, type Random } from '../../../core/random.ts';
import { applyMove } from '../../../games/banakil/apply.ts';
import { addCard, cardsOf, cloneHand, type Card } from '../../../games/banakil/card.ts';
import type { BanakilMove, Take } from '../../../games/banakil/move.ts';
import { sideOf } from '../../../games/banakil/options.ts';
import type { BanakilState } from '../../../games/banakil/state.ts';
import { imagineState, previewMove } from '../../../games/banakil/view.ts';
import { Evaluator } from '../evaluation.ts';
import { wayOut, wayOutAlone, wayOutThroughPartner, winningTakes } from '../going-out.ts';
import type { Model } from './network.ts';
import { discardPlan, layPlans, pickUpPlans, QUICK_LOOK, type Plan, type Planner } from './plans.ts';
import { copiesIn, handWith, positionAfter, positionAfterDraw, type Position } from './position.ts';
import { meanOutcome, outcomeOf, standingChance, worthOf, type Outcome } from './win-chance.ts';

/** A way to play on, and what it is expected to bring. One that goes out has no `inputs`: it is scored by the rules. */
export interface Candidate {
  readonly moves: readonly BanakilMove[];
  readonly outcome: Outcome;
  readonly inputs?: Plan['inputs'];
  /** The outcome's worth, less the plan's doubt. */
  readonly merit: number;
}

/** What a decision is made with. */
export interface Judge extends Planner {
  /** The network that predicts a plan's outcome. */
  readonly value: Model;
  readonly random: Random;
  /** On how many guesses at the hidden hands a way out is scored. */
  readonly guesses: number;
}

export function bestOf(candidates: readonly Candidate[]): Candidate {
  return candidates.reduce((best, each) => (each.merit > best.merit ? each : best));
}

function weigh(plans: readonly Plan[], { value }: Judge): Candidate[] {
  const predict = value.predictor();
  return plans.map(({ moves, inputs, doubt }) => {
    const [lead, swing] = predict(inputs);
    const outcome = { lead, swing };
    return { moves, inputs, outcome, merit: worthOf(outcome) - doubt };
  });
}

function guessState({ view, hand, records, unseen }: Position, random: Random): BanakilState {
  const pile = shuffle(cardsOf(unseen), random);
  const hands = records.map(({ known }, index) => {
    const guess = cloneHand(index + 1 === view.turn ? hand : known);
    for (const card of pile.splice(0, view.handSizes[index] - guess.size)) addCard(guess, card);
    return guess;
  });
  return imagineState(view, hands, pile);
}

/** The mean outcome of moves that end the round. */
function scoreWayOut(moves: readonly BanakilMove[], position: Position, { random, guesses }: Judge): Candidate {
  const { view } = position;
  const outcomes = Array.from({ length: guesses }, () => {
    const state = guessState(position, random);
    for (const move of moves) applyMove(state, move);
    return outcomeOf(view, state, sideOf(view.turn, view.options));
  });
  const outcome = meanOutcome(outcomes);
  return { moves, outcome, merit: worthOf(outcome) };
}

/** The ways out that score differently, each led by the take that it needs, if any. */
function waysOut({ view, hand }: Position, take?: Take): BanakilMove[][] {
  const board = take ? previewMove(view, take) : view;
  const held = cloneHand(hand);
  for (const card of take ? view.discards.slice(-take.count) : []) addCard(held, card);
  const anyWay = wayOut(board, held);
  const alone = anyWay && wayOutAlone(board, held);
  const ways = alone ? [alone, wayOutThroughPartner(board, held)] : [anyWay];
  return ways.filter((way) => way !== undefined).map((way) => (take ? [take, ...way] : way));
}

/** Below this, a chance of the game is rounding error. */
const NO_CHANCE = 1e-9;

/** What the mover chooses among. It always goes out if it can, unless that would lose it the game. */
export function candidatesAt(position: Position, judge: Judge): Candidate[] {
  const { view, hand } = position;
  const isPickUp = view.phase === 'pick-up';
  const ways = isPickUp ? winningTakes(view, hand).flatMap((take) => waysOut(position, take)) : waysOut(position);
  const exits = ways.map((moves) => scoreWayOut(moves, position, judge));
  if (exits.length > 0) {
    const chance = standingChance(view, sideOf(view.turn, view.options));
    if (exits.some(({ outcome }) => chance + outcome.swing > NO_CHANCE) || chance <= NO_CHANCE) return exits;
  }
  const plans = isPickUp ? pickUpPlans(position, judge) : layPlans(position, judge);
  return plans.length > 0 ? weigh(plans, judge) : exits;
}

function bestOutcome(position: Position, judge: Judge): Outcome {
  return bestOf(candidatesAt(position, judge)).outcome;
}

/** So many of the most useful draws are each planned for. The rest differ less, and are planned for in groups. */
const BEST_DRAWS = 9;
const DRAWS_A_GROUP = 3;

/** The unseen faces, in groups that would be of about the same use to the hand. */
function drawGroups({ view, hand, unseen }: Position): Card[][] {
  const evaluator = new Evaluator(view, false);
  const faces = [...new Set(cardsOf(unseen))]
    .map((card) => ({ card, price: evaluator.price(handWith(hand, card)) }))
    .toSorted((a, b) => a.price - b.price)
    .map(({ card }) => card);
  const groups: Card[][] = [];
  while (faces.length > 0) groups.push(faces.splice(0, groups.length < BEST_DRAWS ? 1 : DRAWS_A_GROUP));
  return groups;
}

/** The mean over the unseen cards of the best turn that each would allow. */
function outcomeOfDraw(position: Position, judge: Judge): Outcome {
  // These positions are much alike, so one predictor judges them faster than one each.
  const predict = judge.value.predictor();
  const sharing = { ...judge, value: { predictor: () => predict } };
  const outcomes = drawGroups(position).flatMap((group) => {
    const middle = group[Math.floor(group.length / 2)];
    const copies = group.reduce((sum, card) => sum + copiesIn(position.unseen, card), 0);
    return Array<Outcome>(copies).fill(bestOutcome(positionAfterDraw(position, middle), sharing));
  });
  return meanOutcome(outcomes);
}

/** What a move is expected to bring, if the rest of its turn is played as well as can be. */
export function outcomeAfter(move: BanakilMove, position: Position, judge: Judge): Outcome {
  // A draw has some twenty turns to plan. A take gets as quick a look, since a wider one would flatter it.
  const quickly = { ...judge, breadth: QUICK_LOOK };
  if (move.type === 'draw') return outcomeOfDraw(position, quickly);
  if (move.type === 'take') return bestOutcome(positionAfter(position, move), quickly);
  if (previewMove(position.view, move).hand.length === 0) return scoreWayOut([move], position, judge).outcome;
  if (move.type === 'discard') return weigh([discardPlan(position, move.card, judge)], judge)[0].outcome;
  return bestOutcome(positionAfter(position, move), judge);
}

/** In points. Planning the rest of the turn seldom changes a pick-up's worth by more. */
const CLOSE_CALL = 5;

/** The best candidate. The network judges a finished turn better than a pick-up, so close pick-ups are played through. */
export function decide(position: Position, judge: Judge): Candidate {
  const candidates = candidatesAt(position, judge);
  const best = bestOf(candidates);
  const close = candidates.filter(({ merit }) => merit > best.merit - CLOSE_CALL);
  if (position.view.phase !== 'pick-up' || !best.inputs || close.length === 1) return best;
  const playedThrough = close.map((candidate) => {
    const outcome = outcomeAfter(candidate.moves[0], position, judge);
    return { ...candidate, outcome, merit: candidate.merit + worthOf(outcome) - worthOf(candidate.outcome) };
  });
  return bestOf(playedThrough);
}
