import { formatCard, handOf, holds, isWild, type Card } from '../../games/banakil/card.ts';
import type { Banakil } from '../../games/banakil/game.ts';
import { mustDraw } from '../../games/banakil/legal.ts';
import type { BanakilMove, Lay, Take } from '../../games/banakil/move.ts';
import { formatMove } from '../../games/banakil/notation.ts';
import { sameSide, sideCount, sideOf } from '../../games/banakil/options.ts';
import { previewMove } from '../../games/banakil/view.ts';
import type { Coach, Lesson, Situation } from '../bot.ts';
import { cheapest, EVAL_WEIGHTS } from './evaluation.ts';
import { bestOf, candidatesAt, decide, outcomeAfter, type Candidate } from './expert/decision.ts';
import { expertJudge } from './expert/expert.ts';
import { positionOf, type Position } from './expert/position.ts';
import { standingChance, worthOf } from './expert/win-chance.ts';
import { allAtOncePoints, wayOut, wayOutAlone, winningTakes } from './going-out.ts';
import { isDown, observeView } from './observation.ts';
import { EAGER, holdingBack } from './style.ts';
import { worthLaying } from './turn-plan.ts';
import { discardChoices, divideHand, feedsOpponents, pickUpChoices } from './turn.ts';

type Plain = 'nothing-to-take' | 'must-draw' | 'take-to-go-out' | 'go-out' | 'free-joker' | 'lay-for-partner';
type WithCard =
  'take-wild' | 'take-useful' | 'add-to-meld' | 'least-useful' | 'hold-back' | 'keep-hidden' | 'wild-thrown';

/** Cards are named as in the notation. `missed-win` and `wild-thrown` come only in reviews. */
export type BanakilReason =
  | { readonly code: Plain | 'lay-meld' | 'only-discard' | 'tried-out' | 'missed-win' }
  | { readonly code: WithCard; readonly details: { readonly card: string } }
  | { readonly code: 'all-at-once' | 'count-cards'; readonly details: { readonly points: number } }
  | { readonly code: 'lay-before-end'; readonly details: { readonly seat: number } }
  | { readonly code: 'safe-discard'; readonly details: { readonly card: string; readonly other: string } };

/** A player who is down with this few cards may well go out on their next turn. */
const NEARLY_OUT = 4;

function aboutCard(code: WithCard, card: Card): BanakilReason {
  return { code, details: { card: formatCard(card) } };
}

function whyTake({ count }: Take, { view, hand }: Position): BanakilReason {
  if (winningTakes(view, hand).some((take) => take.count === count)) return { code: 'take-to-go-out' };
  const taken = view.discards.slice(-count);
  const wild = taken.find(isWild);
  return wild === undefined ? aboutCard('take-useful', taken[0]) : aboutCard('take-wild', wild);
}

function whyGoOut({ moves }: Candidate, { view, hand }: Position): BanakilReason {
  const isOwn = (move: BanakilMove): boolean =>
    !('meld' in move) || (view.melds.at(move.meld - 1)?.owner ?? view.turn) === view.turn;
  const details = { points: allAtOncePoints(view) };
  if (view.allAtOnce && moves.every(isOwn)) return { code: 'all-at-once', details };
  return wayOutAlone(view, hand) ? { code: 'count-cards', details } : { code: 'go-out' };
}

function whyLay(lay: Lay, { view }: Position): BanakilReason {
  const { options, turn, down, handSizes } = view;
  if (lay.type === 'swap') return { code: 'free-joker' };
  if (lay.type === 'add') return aboutCard('add-to-meld', lay.card);
  if (isDown(view)) return { code: 'lay-meld' };
  const nearlyOut = handSizes.findIndex((size, index) => down[index] && size <= NEARLY_OUT);
  if (nearlyOut >= 0) return { code: 'lay-before-end', details: { seat: nearlyOut + 1 } };
  const isFirstOfSide = !down.some((isDown, index) => isDown && sameSide(index + 1, turn, options));
  return { code: isFirstOfSide && sideCount(options) < options.players ? 'lay-for-partner' : 'lay-meld' };
}

/** Whether an opponent's meld takes the card, or an opponent was seen to pick up a card next to it. */
function isRisky(card: Card, { view, records }: Position): boolean {
  const opponents = records.filter((_, index) => !sameSide(index + 1, view.turn, view.options));
  const isHeld = (other: Card): boolean => !isWild(other) && opponents.some(({ known }) => holds(known, other));
  return feedsOpponents(card, view) || (!isHeld(card) && (isHeld(card - 1) || isHeld(card + 1)));
}

/** Discards whose prices differ by less than this are about as useless as each other. */
const AS_USELESS = 30;

function whyThisCard(card: Card, position: Position): BanakilReason {
  const { view, hand } = position;
  const losses = discardChoices(view, hand, divideHand(observeView(view))).map(({ move, price }) => ({
    move,
    price: price - (feedsOpponents(move.card, view) ? EVAL_WEIGHTS.feeding : 0),
  }));
  const loss = losses.find(({ move }) => move.card === card)?.price;
  if (loss === undefined) return { code: 'tried-out' };
  const kept = losses.find(({ move, price }) => isRisky(move.card, position) && price <= loss);
  if (kept && !isRisky(card, position)) {
    return { code: 'safe-discard', details: { card: formatCard(card), other: formatCard(kept.move.card) } };
  }
  return loss < cheapest(losses).price + AS_USELESS ? aboutCard('least-useful', card) : { code: 'tried-out' };
}

function whyDiscard(card: Card, position: Position): BanakilReason {
  const { view } = position;
  const hasNoChoice = isWild(card) || view.hand.every((other) => other === card || other === view.barred);
  if (hasNoChoice) return { code: 'only-discard' };
  if (worthLaying(observeView(view)).length === 0) return whyThisCard(card, position);
  return aboutCard(isDown(view) ? 'keep-hidden' : 'hold-back', card);
}

function whyDraw({ view }: Position): BanakilReason {
  if (mustDraw(view.idleTurns, view.options)) return { code: 'must-draw' };
  const obvious = cheapest(pickUpChoices(observeView(view), holdingBack(EAGER))).move;
  return { code: obvious.type === 'draw' ? 'nothing-to-take' : 'tried-out' };
}

function reasonFor(candidate: Candidate, position: Position): BanakilReason {
  const [move] = candidate.moves;
  if (move.type === 'take') return whyTake(move, position);
  if (move.type === 'draw') return whyDraw(position);
  if (!candidate.inputs) return whyGoOut(candidate, position);
  return move.type === 'discard' ? whyDiscard(move.card, position) : whyLay(move, position);
}

function missesWin(played: BanakilMove, { view, hand }: Position): boolean {
  if (played.type === 'draw' || played.type === 'take') {
    const wins = winningTakes(view, hand).map(formatMove);
    return wins.length > 0 && !wins.includes(formatMove(played));
  }
  if (!wayOut(view, hand)) return false;
  const after = previewMove(view, played);
  return after.hand.length > 0 && (played.type === 'discard' || !wayOut(after, handOf(after.hand)));
}

function faultOf(played: BanakilMove, best: Candidate, position: Position): BanakilReason {
  if (!best.inputs && missesWin(played, position)) return { code: 'missed-win' };
  const isWildThrown = played.type === 'discard' && isWild(played.card);
  return isWildThrown ? aboutCard('wild-thrown', played.card) : reasonFor(best, position);
}

/** In points. Below this, the network's own error is about as large as the difference. */
const LEAST_COST = 4;

function judge({ view, history, random }: Situation<Banakil>, played: BanakilMove): Lesson<Banakil> | undefined {
  const position = positionOf(view, history);
  const best = decide(position, expertJudge(random));
  const [move] = best.moves;
  if (formatMove(move) === formatMove(played)) return undefined;
  const [hoped, actual] = [move, played].map((each) => outcomeAfter(each, position, expertJudge(random)));
  const cost = hoped.lead - actual.lead;
  // A move that gave up points for a better chance at the game is no mistake.
  if (cost < LEAST_COST || worthOf(actual) >= worthOf(hoped)) return undefined;
  return { move, cost: Math.round(cost), reason: faultOf(played, best, position) };
}

/** An estimate never claims that a game is decided. */
const LEAST_CHANCE = 0.01;

export const coach: Required<Coach<Banakil>> = {
  hint({ view, history, random }) {
    const position = positionOf(view, history);
    const best = decide(position, expertJudge(random));
    return { move: best.moves[0], reason: reasonFor(best, position) };
  },
  judge,
  chance({ view, history, random }) {
    const { outcome } = bestOf(candidatesAt(positionOf(view, history), expertJudge(random)));
    const chance = standingChance(view, sideOf(view.turn, view.options)) + outcome.swing;
    return Math.min(Math.max(chance, LEAST_CHANCE), 1 - LEAST_CHANCE);
  },
};
