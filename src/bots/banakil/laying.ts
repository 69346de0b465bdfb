import type { Hand } from '../../games/banakil/hand.ts';
import { cardsLaid, type Lay } from '../../games/banakil/move.ts';
import { isWild } from '../../games/banakil/card.ts';
import { isDown, type Board } from './sight.ts';
import { arrange, NO_REACH } from './solver/arrange.ts';
import { FEWEST_LEFT, THRIFTY } from './solver/prices.ts';
import { afterSwaps, openingFirst, reachOf, spotOf } from './spot.ts';
import { HOLD, LAY_ALL, LAY_MELDS } from './style.ts';

function everyLay(board: Board, hand: Hand, keep: number): Lay[] {
  const prices = keep === LAY_ALL ? FEWEST_LEFT : THRIFTY;
  const spot = afterSwaps(spotOf(board, hand, false));
  const lays = [...spot.lays, ...arrange(spot.hand, prices, board.options, reachOf(spot)).lays];
  if (isDown(board)) return lays;
  return openingFirst(lays, hand) ?? arrange(hand, prices, board.options, NO_REACH).lays;
}

/** The lays that still leave so many cards after the discard: swaps, and new melds that tie up no wild. */
function someLays(lays: readonly Lay[], board: Board, hand: Hand, keep: number): Lay[] {
  const chosen: Lay[] = [];
  let spare = hand.size - 1 - keep;
  for (const lay of lays) {
    const cards = cardsLaid(lay);
    if (lay.type === 'swap' && isDown(board)) {
      chosen.push(lay);
    } else if ((lay.type === 'run' || lay.type === 'set') && cards.length <= spare && !cards.some(isWild)) {
      chosen.push(lay);
      spare -= cards.length;
    }
  }
  return chosen;
}

/** What to lay on a turn that does not go out. `keep` is as a style's `cardsToKeep` gives it. */
export function laysKeeping(board: Board, hand: Hand, keep: number): Lay[] {
  if (keep === HOLD) return [];
  const lays = everyLay(board, hand, keep);
  return keep > LAY_MELDS ? someLays(lays, board, hand, keep) : lays;
}
