import { isWild, rankOf, suitOf, type Card } from '../../games/banakil/card.ts';
import { addCard, cloneHand, type Hand } from '../../games/banakil/hand.ts';
import type { BanakilMove } from '../../games/banakil/move.ts';
import { Appraisal } from './appraisal.ts';
import { wayOut } from './going-out.ts';
import { DRAW, takesCard } from './greedy.ts';
import { EDGE_RANKS, naturalRanks, ranksBeside } from './ranks.ts';
import { deepestTake, isDown, type Board, type Sight } from './sight.ts';
import { ONE_CARD_LEFT, type Style } from './style.ts';

export interface Choice {
  readonly move: BanakilMove;
  /** The lower the better. */
  readonly price: number;
}

const WINNING = -10_000;

/** Nobody digs down to a card that goes with nothing. */
function goesWithSomething(card: Card, hand: Hand, board: Board): boolean {
  if (isWild(card)) return true;
  const held = naturalRanks(hand, suitOf(card));
  if ((ranksBeside(held) | ranksBeside(held, 2) | EDGE_RANKS) & (1 << rankOf(card))) return true;
  return board.melds.some((meld) => takesCard(meld, card));
}

/** The draw and the takes worth a thought, each with its price. */
export function pickUpChoices(sight: Sight, style: Style): Choice[] {
  const { board, hand } = sight;
  const { taste } = style;
  const appraisal = new Appraisal(taste.prices, board, style.playsAlone(sight));
  const perCard = isDown(board) ? taste.perCardDown : taste.perCardHeld;
  const choices: Choice[] = [{ move: DRAW, price: taste.drawPrice }];
  const grown = cloneHand(hand);
  let before: number | undefined;
  for (let count = 1; count <= deepestTake(board); count++) {
    const card = board.discards[board.discards.length - count];
    const isUseful = goesWithSomething(card, grown, board);
    addCard(grown, card);
    if (!isUseful) continue;
    before ??= appraisal.price(hand);
    const after = appraisal.price(grown);
    const isWin = after <= ONE_CARD_LEFT && wayOut(board, grown) !== undefined;
    const price = after - before + perCard * (count - 1) + (isWin ? WINNING : 0);
    choices.push({ move: { type: 'take', count }, price });
  }
  return choices;
}

export function cheapest(choices: readonly Choice[]): Choice {
  return choices.reduce((best, choice) => (choice.price < best.price ? choice : best));
}
