import type { Seat, Viewer } from '../../core/seat.ts';
import type { Card } from './card.ts';
import type { BanakilMove, Deal } from './move.ts';
import type { RoundScore } from './score.ts';
import { isInPlay, type BanakilState } from './state.ts';

export interface ToldDeal {
  readonly seat: null;
  readonly dealer: Seat;
  /** One a seat: `null` for all but the viewer's own. */
  readonly hands: readonly (readonly Card[] | null)[];
}

export interface ToldMove {
  readonly seat: Seat;
  readonly move: BanakilMove;
  /** On the viewer's own draw. */
  readonly drawn?: Card;
  /** On a take: the cards, with the one that lay on top last. */
  readonly taken?: readonly Card[];
  /** On the move that ends a round. */
  readonly ended?: { readonly score: RoundScore; readonly hands: readonly (readonly Card[])[] };
}

export type BanakilTold = ToldDeal | ToldMove;

export function tellDeal(deal: Deal, viewer: Viewer): ToldDeal {
  const hands = deal.hands.map((hand, index) => (index + 1 === viewer ? hand : null));
  return { seat: null, dealer: deal.dealer, hands };
}

export function tellMove(state: BanakilState, seat: Seat, move: BanakilMove, viewer: Viewer): ToldMove {
  if (move.type === 'draw' && viewer === seat) return { seat, move, drawn: state.drawn };
  if (move.type === 'take') return { seat, move, taken: state.taken };
  if (isInPlay(state.phase) || !state.showdown) return { seat, move };
  return { seat, move, ended: { score: state.rounds[state.rounds.length - 1], hands: state.showdown.hands } };
}
