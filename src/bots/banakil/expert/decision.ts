import { shuffle, type Random } from '../../../core/random.ts';
import { applyMove } from '../../../games/banakil/apply.ts';
import { addCard, cardsOf, cloneHand } from '../../../games/banakil/card.ts';
import type { BanakilMove, Take } from '../../../games/banakil/move.ts';
import { sideOf } from '../../../games/banakil/options.ts';
import type { BanakilState } from '../../../games/banakil/state.ts';
import { imagineState, previewMove } from '../../../games/banakil/view.ts';
import { wayOut, wayOutAlone, wayOutThroughPartner, winningTakes } from '../going-out.ts';
import type { Model } from './network.ts';
import { layPlans, pickUpPlans, planOf, type Plan, type Planner } from './plans.ts';
import { positionAfter, type Position } from './position.ts';
import { outcomeOf, standingChance, worthOf, type Outcome } from './win-chance.ts';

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
  const mean = { lead: 0, swing: 0 };
  for (let count = 0; count < guesses; count++) {
    const state = guessState(position, random);
    for (const move of moves) applyMove(state, move);
    const { lead, swing } = outcomeOf(view, state, sideOf(view.turn, view.options));
    mean.lead += lead / guesses;
    mean.swing += swing / guesses;
  }
  return { moves, outcome: mean, merit: worthOf(mean) };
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

/** What a move that somebody chose is expected to bring, if they play on as well as can be. */
export function outcomeAfter(move: BanakilMove, position: Position, judge: Judge): Outcome {
  const { view, hand } = position;
  const isLay = move.type !== 'draw' && move.type !== 'take' && move.type !== 'discard';
  if (move.type !== 'draw' && previewMove(view, move).hand.length === 0) {
    return scoreWayOut([move], position, judge).outcome;
  }
  if (isLay || (move.type === 'take' && winningTakes(view, hand).some(({ count }) => count === move.count))) {
    return bestOf(candidatesAt(positionAfter(position, move), judge)).outcome;
  }
  return weigh([planOf(position, move, judge)], judge)[0].outcome;
}
