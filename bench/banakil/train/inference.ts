// Examples for the inference network: what a seat could see of another, and what that one's hand was really like.
import { Evaluator, LONE_CARD, ONE_CARD_LEFT } from '../../../src/bots/banakil/evaluation.ts';
import { handWith, positionOf } from '../../../src/bots/banakil/expert/position.ts';
import { SeatReader } from '../../../src/bots/banakil/expert/seat-features.ts';
import { wayOut, winningTakes } from '../../../src/bots/banakil/going-out.ts';
import { deepestTake, type Board } from '../../../src/bots/banakil/observation.ts';
import type { Situation } from '../../../src/bots/bot.ts';
import { pick, shuffle } from '../../../src/core/random.ts';
import { allSeats, nextSeat } from '../../../src/core/seat.ts';
import { addCard, cloneHand, isWild, type Card, type Hand } from '../../../src/games/banakil/card.ts';
import type { Banakil } from '../../../src/games/banakil/game.ts';
import type { BanakilState } from '../../../src/games/banakil/state.ts';

/** Beside the card that was thrown, so many that might have been. */
const OTHER_DISCARDS = 2;
/** One example in this many hides the discard, as it is hidden when a draw is weighed. */
const HIDDEN_DISCARDS = 10;
const FAR_FROM_OUT = 3 * LONE_CARD;

/** From 1, for a hand that is all melds, towards 0. */
function nearness(price: number): number {
  return Math.exp(-Math.max(price, 0) / FAR_FROM_OUT);
}

/** What `SeatReader.guess` should say of this hand. */
function truthOf(hand: Hand, board: Board, evaluator: Evaluator, drawn: Card | undefined): number[] {
  const price = evaluator.price(hand);
  const grown = cloneHand(hand);
  let least = price + LONE_CARD;
  for (let count = 1; count <= deepestTake(board); count++) {
    addCard(grown, board.discards[board.discards.length - count]);
    least = Math.min(least, evaluator.price(grown));
  }
  const isOutByTake = least <= ONE_CARD_LEFT && winningTakes(board, hand).length > 0;
  const goesOut = isOutByTake || (drawn !== undefined && wayOut(board, handWith(hand, drawn)) !== undefined);
  return [Number(goesOut), nearness(price), nearness(least), 1 - nearness(price + LONE_CARD - least)];
}

/** Inputs and then truths, of one other seat, at the moment when the mover discards `thrown`. */
export function examplesAt(
  { view, history, random }: Situation<Banakil>,
  thrown: Card,
  state: BanakilState,
): number[][] {
  const { players } = view.options;
  // The next seat matters most, so it comes up twice as often.
  const seat = pick(allSeats(players).with(view.turn - 1, nextSeat(view.turn, players)), random);
  const reader = new SeatReader(positionOf(view, history), view, seat);
  const theirs: Board = { ...view, turn: seat, phase: 'pick-up', idleTurns: 0 };
  const evaluator = new Evaluator(theirs, false);
  const naturals = view.hand.filter((card) => !isWild(card));
  return [thrown, ...shuffle(naturals, random).slice(0, OTHER_DISCARDS)].map((card) => {
    const inputs = reader.inputs(view.discards, random.below(HIDDEN_DISCARDS) === 0 ? undefined : card);
    const board = { ...theirs, discards: [...view.discards, card] };
    return inputs.concat(truthOf(state.hands[seat - 1], board, evaluator, state.deck.at(-1)));
  });
}
