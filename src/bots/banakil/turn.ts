import { applyMove } from '../../games/banakil/apply.ts';
import type { BanakilMove } from '../../games/banakil/move.ts';
import type { BanakilState } from '../../games/banakil/state.ts';
import { Appraisal } from './appraisal.ts';
import { bestWayOut } from './best-exit.ts';
import { discardChoices } from './discard.ts';
import { winningTakes } from './going-out.ts';
import { laysKeeping } from './laying.ts';
import { cheapest, pickUpChoices } from './pick-up.ts';
import { mayLay, sightOfState, type Sight } from './sight.ts';
import { priceOf } from './solver/piece.ts';
import type { Part } from './solver/solver.ts';
import type { Style } from './style.ts';

export function totalPrice(parts: readonly Part[]): number {
  let price = 0;
  for (const { table, cards, wilds } of parts) price += priceOf(table.row(cards)[wilds]);
  return price;
}

/** What a player of this style does next: a pick-up, a way out, some lays, or a discard. */
export function nextMoves(sight: Sight, style: Style): BanakilMove[] {
  const { board, hand } = sight;
  if (board.phase === 'pick-up') return [cheapest(pickUpChoices(sight, style)).move];
  const out = bestWayOut(sight, style.countsCards);
  if (out) return out;
  const parts = new Appraisal(style.taste.prices, board, style.playsAlone(sight)).divide(hand);
  const lays = mayLay(board) ? laysKeeping(board, hand, style.cardsToKeep(sight, totalPrice(parts))) : [];
  return lays.length > 0 ? lays : [cheapest(discardChoices(board, hand, parts, style.taste)).move];
}

/** The same for a real move, where it is worth looking through the whole pile for a win. */
export function nextMove(sight: Sight, style: Style): BanakilMove {
  const [move] = nextMoves(sight, style);
  if (sight.board.phase !== 'pick-up') return move;
  const wins = winningTakes(sight.board, sight.hand);
  const isWin = move.type === 'take' && wins.some((take) => take.count === move.count);
  return isWin ? move : (wins[0] ?? move);
}

export function playNext(state: BanakilState, style: Style): void {
  for (const move of nextMoves(sightOfState(state), style)) applyMove(state, move);
}
