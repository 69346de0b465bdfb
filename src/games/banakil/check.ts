import type { Refusal } from '../../core/refusal.ts';
import { formatCard, type Card } from './card.ts';
import { additionFault, newMeldFault, swapFault } from './meld.ts';
import { cardsLaid, type BanakilMove, type Lay } from './move.ts';
import { sameSide, type BanakilOptions } from './options.ts';
import type { BanakilView } from './view.ts';

const IDLE_LAPS = 3;

export function mustDraw(idleTurns: number, options: BanakilOptions): boolean {
  return idleTurns >= IDLE_LAPS * options.players;
}

function checkPickUp(view: BanakilView): Refusal | undefined {
  if (view.phase === 'opening') return { code: 'opening-picks-nothing' };
  return view.phase === 'lay' ? { code: 'already-picked-up' } : undefined;
}

function checkTake(view: BanakilView, count: number): Refusal | undefined {
  if (mustDraw(view.idleTurns, view.options)) return { code: 'must-draw' };
  if (count < 1 || count > view.discards.length) {
    return { code: 'not-that-many-discards', details: { most: view.discards.length } };
  }
  return count > 1 && view.options.take === 'top' ? { code: 'top-discard-only' } : undefined;
}

function copiesOf(card: Card, cards: readonly Card[]): number {
  let copies = 0;
  for (const each of cards) {
    if (each === card) copies++;
  }
  return copies;
}

function checkHeld(view: BanakilView, cards: readonly Card[]): Refusal | undefined {
  const missing = cards.find((card) => copiesOf(card, cards) > copiesOf(card, view.hand));
  if (missing === undefined) return undefined;
  const code = view.hand.includes(missing) ? 'too-few-copies' : 'not-in-hand';
  return { code, details: { card: formatCard(missing) } };
}

function checkOnMeld(view: BanakilView, move: Extract<Lay, { meld: number }>): Refusal | undefined {
  const { options, turn } = view;
  if (move.meld < 1 || move.meld > view.melds.length) return { code: 'no-such-meld', details: { meld: move.meld } };
  const meld = view.melds[move.meld - 1];
  const reachesOpponents = move.type === 'swap' && options['joker-swap'] === 'any';
  if (!reachesOpponents && !sameSide(meld.owner, turn, options)) return { code: 'opponents-meld' };
  if (!view.down[turn - 1]) return { code: 'not-down' };
  const fault = move.type === 'add' ? additionFault(meld, move.card, move.end, options) : swapFault(meld, move.card);
  return fault && { code: fault, details: { card: formatCard(move.card) } };
}

function checkLay(view: BanakilView, move: Lay): Refusal | undefined {
  if (view.phase === 'opening' && view.options.opening === 'discard') return { code: 'opening-discards-only' };
  const notHeld = checkHeld(view, cardsLaid(move));
  if (notHeld) return notHeld;
  if (move.type === 'add' || move.type === 'swap') return checkOnMeld(view, move);
  const fault = newMeldFault(move.type, move.cards, view.options);
  return fault && { code: fault };
}

function checkDiscard(view: BanakilView, card: Card): Refusal | undefined {
  if (card === view.barred && view.hand.some((other) => other !== card)) {
    return { code: 'just-taken', details: { card: formatCard(card) } };
  }
  return checkHeld(view, [card]);
}

export function checkMove(view: BanakilView, move: BanakilMove): Refusal | undefined {
  if (view.phase === 'over') return { code: 'game-over' };
  if (view.phase === 'deal') return { code: 'deal-due' };
  if (view.seat !== view.turn) return { code: 'not-your-turn', details: { seat: view.turn } };
  if (move.type === 'draw') return checkPickUp(view);
  if (move.type === 'take') return checkPickUp(view) ?? checkTake(view, move.count);
  if (view.phase === 'pick-up') return { code: 'pick-up-first' };
  return move.type === 'discard' ? checkDiscard(view, move.card) : checkLay(view, move);
}
