import { applyMove } from '../../games/banakil/apply.ts';
import type { Banakil } from '../../games/banakil/game.ts';
import type { BanakilMove, Discard } from '../../games/banakil/move.ts';
import { isInPlay, type BanakilState } from '../../games/banakil/state.ts';
import type { Bot } from '../bot.ts';
import { Appraisal } from './appraisal.ts';
import { bestWayOut } from './best-exit.ts';
import { cheapest, type Choice } from './choice.ts';
import { discardChoices } from './discard.ts';
import { winningTakes } from './going-out.ts';
import { worthLaying } from './laying.ts';
import { pickUpChoices } from './pick-up.ts';
import { isPartnerDown, sightOfState, sightOfView, type Sight } from './sight.ts';
import { totalPrice, type Part } from './solver/solver.ts';
import type { Style } from './style.ts';
import { ONE_CARD_LEFT } from './taste.ts';

export function divideHand({ board, hand }: Sight): Part[] {
  return new Appraisal(board, false).divide(hand);
}

/** The hand of a player who lays no more on this turn, divided as they mean to play it. */
export function divideKept(sight: Sight, style: Style, parts = divideHand(sight)): Part[] {
  const isAlone = style.aimsAlone(sight.board) && isPartnerDown(sight);
  return isAlone ? new Appraisal(sight.board, true).divide(sight.hand) : parts;
}

function discardFrom(parts: readonly Part[], { board, hand }: Sight): Discard {
  return cheapest(discardChoices(board, hand, parts)).move;
}

/** The pick-ups worth a thought. If any take wins, however deep it lies, then only those that win. */
export function soundPickUps(sight: Sight, style: Style): Choice[] {
  const choices = pickUpChoices(sight, style);
  const wins = winningTakes(sight.board, sight.hand);
  if (wins.length === 0) return choices;
  return wins.map((move) => {
    const priced = choices.find((choice) => choice.move.type === 'take' && choice.move.count === move.count);
    return priced ?? { move, price: 0 };
  });
}

/** One move by a player of this style, from any position. */
function nextMove(sight: Sight, style: Style): BanakilMove {
  if (sight.board.phase === 'pick-up') return cheapest(soundPickUps(sight, style)).move;
  const out = bestWayOut(sight, style.countsCards);
  if (out) return out[0];
  const parts = divideHand(sight);
  const lays = style.holdsBack(sight, totalPrice(parts)) ? [] : worthLaying(sight);
  return lays.at(0) ?? discardFrom(divideKept(sight, style, parts), sight);
}

export function styledBot(style: Style): Bot<Banakil> {
  return { choose: ({ view }) => nextMove(sightOfView(view), style) };
}

/** Plays the rest of the turn in a playout: the same choices, without planning afresh after each lay. */
export function playTurn(state: BanakilState, style: Style): void {
  if (state.phase === 'pick-up') applyMove(state, cheapest(pickUpChoices(sightOfState(state), style)).move);
  const sight = sightOfState(state);
  const parts = divideHand(sight);
  const price = totalPrice(parts);
  const out = price <= ONE_CARD_LEFT ? bestWayOut(sight, style.countsCards) : undefined;
  const moves = out ?? (style.holdsBack(sight, price) ? [] : worthLaying(sight));
  for (const move of moves) applyMove(state, move);
  if (!isInPlay(state.phase)) return;
  applyMove(state, discardFrom(moves.length > 0 ? divideHand(sight) : divideKept(sight, style, parts), sight));
}

/** Plays on to the round's end, with one style a seat. */
export function playOut(state: BanakilState, styles: readonly Style[]): void {
  while (isInPlay(state.phase)) playTurn(state, styles[state.turn - 1]);
}
