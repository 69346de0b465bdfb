import { allSeats } from '../../core/seat.ts';
import { cardsOf, type Hand } from '../../games/banakil/card.ts';
import { newMelds } from '../../games/banakil/legal.ts';
import { meldCards, SMALLEST_MELD } from '../../games/banakil/meld.ts';
import type { BanakilMove, Lay, Take } from '../../games/banakil/move.ts';
import { sameSide, scoresByPlayer } from '../../games/banakil/options.ts';
import { ALL_AT_ONCE_POINTS } from '../../games/banakil/player-score.ts';
import { DOUBLE_HAND_POINTS, GOING_OUT_BONUS, HAND_POINTS, totalPoints } from '../../games/banakil/score.ts';
import { additionsOf, isOurs } from './additions.ts';
import { isFarFromOut, takesNearToOut } from './far-from-out.ts';
import { isDoubled, isDown, mayLay, type Board, type Observation } from './observation.ts';
import { arrangeParts, type Arrangement } from './solver/arrange.ts';
import { FEWEST_LEFT, TWO_CARDS_LEFT } from './solver/piece.ts';
import { Solver } from './solver/solver.ts';
import { afterLay, openingFirst, reachOf, startPlan, swapsAt, swapsThroughTwo, type TurnPlan } from './turn-plan.ts';

/** Lays that leave one card at most, for a player who is down. */
function finish(plan: TurnPlan): Arrangement | undefined {
  for (const swapped of [...swapsAt(plan).map((swap) => afterLay(plan, swap)), ...swapsThroughTwo(plan)]) {
    const found = finish(swapped);
    if (found) return found;
  }
  const reach = reachOf(plan);
  const solver = new Solver(FEWEST_LEFT, plan.board.options, reach.melds);
  if (solver.price(plan.hand) >= TWO_CARDS_LEFT) return undefined;
  const { lays, rest } = arrangeParts(plan.hand, solver.divide(plan.hand), reach, plan.board.options);
  return { lays: [...plan.lays, ...lays], rest };
}

function asMoves(lays: readonly Lay[], rest: Hand): BanakilMove[] {
  return [...lays, ...cardsOf(rest).map((card): BanakilMove => ({ type: 'discard', card }))];
}

/** The moves of a way to finish, if they can be put in a legal order. */
function playable(found: Arrangement | undefined, { board, hand }: TurnPlan): BanakilMove[] | undefined {
  const lays = found && (isDown(board) ? found.lays : openingFirst(found.lays, hand));
  return lays && found && asMoves(lays, found.rest);
}

function wayFrom(plan: TurnPlan): BanakilMove[] | undefined {
  const found = finish(plan);
  if (!found) return undefined;
  const moves = playable(found, plan);
  if (moves) return moves;
  // That way has no meld to go down with. Any other starts with three cards, which may then grow.
  for (const opening of newMelds(cardsOf(plan.hand), plan.board.options)) {
    const after = opening.cards.length === SMALLEST_MELD ? finish(afterLay(plan, opening)) : undefined;
    if (after) return asMoves(after.lays, after.rest);
  }
  return undefined;
}

/** The rest of a turn that empties the hand, if there is any such turn. The player has picked up. */
export function wayOut(board: Board, hand: Hand): BanakilMove[] | undefined {
  return mayLay(board) && !isFarFromOut(board, hand) ? wayFrom(startPlan(board, hand, false)) : undefined;
}

/** A way out that counts as all at once. */
export function wayOutAlone(board: Board, hand: Hand): BanakilMove[] | undefined {
  return board.allAtOnce && mayLay(board) ? wayFrom(startPlan(board, hand, true)) : undefined;
}

/** A way out that adds to the partner's melds, so that the cards are counted rather than the flat score given. */
export function wayOutThroughPartner(board: Board, hand: Hand): BanakilMove[] | undefined {
  const plan = startPlan(board, hand, false);
  const faces = [...new Set(cardsOf(hand))];
  const touches = board.melds.flatMap((meld, index) => {
    if (meld.owner === board.turn || !isOurs(meld, board)) return [];
    return faces.flatMap((card) => additionsOf(meld, index + 1, card, board.options));
  });
  for (const touch of touches) {
    const moves = playable(finish(afterLay(plan, touch)), plan);
    if (moves) return moves;
  }
  return undefined;
}

/** The takes from the discards after which the hand can be emptied, shallowest first. */
export function winningTakes(board: Board, hand: Hand): Take[] {
  return takesNearToOut(board, hand)
    .filter((grown) => wayFrom(startPlan(board, grown, false)))
    .map((grown) => ({ type: 'take', count: grown.size - hand.size }));
}

/** The shallowest of those takes, and the rest of its turn. */
export function takeAndGoOut(board: Board, hand: Hand): BanakilMove[] | undefined {
  for (const grown of takesNearToOut(board, hand)) {
    const way = wayFrom(startPlan(board, grown, false));
    if (way) return [{ type: 'take', count: grown.size - hand.size }, ...way];
  }
  return undefined;
}

export function allAtOncePoints(board: Board): number {
  if (scoresByPlayer(board.options)) return ALL_AT_ONCE_POINTS;
  return isDoubled(board) ? DOUBLE_HAND_POINTS : HAND_POINTS;
}

/** What going out in the ordinary way would gain on the opponents, taking a hidden card as one point. */
export function countedLead(board: Board, pointsHeld: number, handSizes: readonly number[]): number {
  const { options, turn } = board;
  let lead = GOING_OUT_BONUS + pointsHeld;
  for (const meld of board.melds) lead += totalPoints(meldCards(meld), options) * (isOurs(meld, board) ? 1 : -1);
  for (const seat of allSeats(options.players)) {
    if (seat !== turn) lead += handSizes[seat - 1] * (sameSide(seat, turn, options) ? -1 : 1);
  }
  return lead;
}

/** Against full hands, counting the cards can beat the flat score for all at once. */
function countingPaysMore({ board, hand, handSizes }: Observation): boolean {
  return countedLead(board, totalPoints(cardsOf(hand), board.options), handSizes) > allAtOncePoints(board);
}

export function bestWayOut(observation: Observation, countsCards: boolean): BanakilMove[] | undefined {
  const { board, hand } = observation;
  const anyWay = wayOut(board, hand);
  const alone = anyWay && wayOutAlone(board, hand);
  if (!alone) return anyWay;
  const paysMore = countsCards && countingPaysMore(observation);
  return (paysMore ? wayOutThroughPartner(board, hand) : undefined) ?? alone;
}
