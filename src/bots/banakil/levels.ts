// The levels that need no network, so that a game against them never waits for its weights.
import { pick, type Random } from '../../core/random.ts';
import { moveCards } from '../../games/banakil/apply.ts';
import { cardsOf, handOf, isWild, type Hand } from '../../games/banakil/card.ts';
import { banakil, type Banakil } from '../../games/banakil/game.ts';
import type { BanakilMove } from '../../games/banakil/move.ts';
import { imagineState, type BanakilView } from '../../games/banakil/view.ts';
import { planningBot, randomBot, type LowerLevels, type Situation } from '../bot.ts';
import { takeAndGoOut, wayOut } from './going-out.ts';
import { greedyMove } from './greedy.ts';
import { mayLay, type Board } from './observation.ts';
import { holdingBack, WHEN_CLOSE } from './style.ts';
import { styledBot } from './turn.ts';

/** One discard in this many is picked without looking at what it belongs with. */
const CARELESS_DISCARDS = 5;

function carelessDiscard(board: Board, hand: Hand, random: Random): BanakilMove | undefined {
  if (!mayLay(board) || random.below(CARELESS_DISCARDS) !== 0) return undefined;
  const naturals = cardsOf(hand).filter((card) => !isWild(card) && card !== board.barred);
  return naturals.length > 0 ? { type: 'discard', card: pick(naturals, random) } : undefined;
}

/** For a turn that cannot go out. The discard is picked only when it is asked for, since picking it uses `random`. */
function* layAndDiscard(view: BanakilView, hand: Hand, random: Random): Generator<BanakilMove> {
  // Only the mover's hand is ever touched, so it can stand for them all.
  const hands = view.handSizes.map(() => hand);
  const state = imagineState(view, hands, []);
  let move = greedyMove(state, hand);
  for (; move.type !== 'discard'; move = greedyMove(state, hand)) {
    yield move;
    moveCards(state, move);
  }
  yield carelessDiscard(state, hand, random) ?? move;
}

/**
 * A beginner: it lays the first melds that it sees, looks only at the top discard, and now and then
 * breaks up a pair. It does notice when it can go out.
 */
function planEasyTurn({ view, random }: Situation<Banakil>): Iterable<BanakilMove> {
  const hand = handOf(view.hand);
  if (view.phase === 'pick-up') return takeAndGoOut(view, hand) ?? [greedyMove(view, hand)];
  return wayOut(view, hand) ?? layAndDiscard(view, hand, random);
}

export const lowerLevels: LowerLevels<Banakil> = {
  random: randomBot(banakil),
  easy: planningBot(planEasyTurn),
  normal: styledBot(holdingBack(WHEN_CLOSE)),
};
