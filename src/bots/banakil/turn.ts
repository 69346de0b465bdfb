import { applyMove } from '../../games/banakil/apply.ts';
import type { BanakilMove } from '../../games/banakil/move.ts';
import { isInPlay, type BanakilState } from '../../games/banakil/state.ts';
import { Appraisal } from './appraisal.ts';
import { bestWayOut } from './best-exit.ts';
import { discardChoices } from './discard.ts';
import { winningTakes } from './going-out.ts';
import { laysKeeping } from './laying.ts';
import { cheapest, pickUpChoices, type Choice } from './pick-up.ts';
import { mayLay, sightOfState, type Sight } from './sight.ts';
import { priceOf } from './solver/piece.ts';
import type { Part } from './solver/solver.ts';
import { ONE_CARD_LEFT, type Style } from './style.ts';

export function totalPrice(parts: readonly Part[]): number {
  let price = 0;
  for (const { table, cards, wilds } of parts) price += priceOf(table.row(cards, wilds)[wilds]);
  return price;
}

function divide(sight: Sight, style: Style): Part[] {
  return new Appraisal(style.taste.prices, sight.board, style.playsAlone(sight)).divide(sight.hand);
}

function discardFrom(parts: readonly Part[], { board, hand }: Sight, style: Style): BanakilMove {
  return cheapest(discardChoices(board, hand, parts, style.taste)).move;
}

function laysOf(parts: readonly Part[], sight: Sight, style: Style): BanakilMove[] {
  const { board, hand } = sight;
  return mayLay(board) ? laysKeeping(board, hand, style.cardsToKeep(sight, totalPrice(parts))) : [];
}

/** One move by a player of this style, from any position. */
export function nextMove(sight: Sight, style: Style): BanakilMove {
  if (sight.board.phase === 'pick-up') {
    const choices = pickUpChoices(sight, style);
    const wins = winningTakes(sight.board, sight.hand);
    const isWin = ({ move }: Choice): boolean => move.type === 'take' && wins.some(({ count }) => count === move.count);
    const winning = choices.filter(isWin);
    return winning.length > 0 ? cheapest(winning).move : (wins[0] ?? cheapest(choices).move);
  }
  const out = bestWayOut(sight, style.countsCards);
  if (out) return out[0];
  const parts = divide(sight, style);
  return laysOf(parts, sight, style).at(0) ?? discardFrom(parts, sight, style);
}

/** Plays the rest of the turn in a playout: the same choices, without planning afresh after each lay. */
export function playTurn(state: BanakilState, style: Style): void {
  if (state.phase === 'pick-up') applyMove(state, cheapest(pickUpChoices(sightOfState(state), style)).move);
  const sight = sightOfState(state);
  const parts = divide(sight, style);
  const mightBeOut = totalPrice(parts) <= ONE_CARD_LEFT;
  const moves = (mightBeOut ? bestWayOut(sight, style.countsCards) : undefined) ?? laysOf(parts, sight, style);
  for (const move of moves) applyMove(state, move);
  if (isInPlay(state.phase))
    applyMove(state, discardFrom(moves.length > 0 ? divide(sight, style) : parts, sight, style));
}
