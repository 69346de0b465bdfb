import { nextSeat, type Seat } from '../../core/seat.ts';
import { JOKER, NO_CARD, type Card } from './card.ts';
import { addCard, removeCard } from './hand.ts';
import { addToMeld, swapInMeld } from './meld.ts';
import type { BanakilMove, Lay } from './move.ts';
import { endRound } from './round-end.ts';
import { layRun } from './run.ts';
import { laySet } from './set.ts';
import type { BanakilState, Phase } from './state.ts';

const NOTHING_TAKEN: readonly Card[] = [];

export function beginTurn(state: BanakilState, seat: Seat, phase: Phase): void {
  state.turn = seat;
  state.phase = phase;
  state.drawn = NO_CARD;
  state.taken = NOTHING_TAKEN;
  state.barred = NO_CARD;
  state.idle = false;
  state.allAtOnce = !state.down[seat - 1];
}

function draw(state: BanakilState): void {
  const card = state.deck.pop();
  if (card === undefined) throw new Error('A round ends before anyone can draw from an empty deck.');
  addCard(state.hands[state.turn - 1], card);
  state.drawn = card;
  state.phase = 'lay';
}

function take(state: BanakilState, count: number): void {
  state.taken = state.discards.splice(-count);
  for (const card of state.taken) addCard(state.hands[state.turn - 1], card);
  if (count === 1) state.barred = state.taken[0];
  state.idle = true;
  state.phase = 'lay';
}

function layCard(state: BanakilState, card: Card): void {
  removeCard(state.hands[state.turn - 1], card);
  if (card === state.barred) state.barred = NO_CARD;
}

function lay(state: BanakilState, move: Lay): void {
  const seat = state.turn;
  state.idle = false;
  if (move.type === 'run' || move.type === 'set') {
    for (const card of move.cards) layCard(state, card);
    state.melds.push(move.type === 'run' ? layRun(seat, move.cards) : laySet(seat, move.cards));
    state.down[seat - 1] = true;
    return;
  }
  const meld = state.melds[move.meld - 1];
  if (meld.owner !== seat) state.allAtOnce = false;
  layCard(state, move.card);
  if (move.type === 'add') {
    state.melds[move.meld - 1] = addToMeld(meld, move.card, move.end);
  } else {
    state.melds[move.meld - 1] = swapInMeld(meld, move.card);
    addCard(state.hands[seat - 1], JOKER);
  }
}

function discard(state: BanakilState, card: Card): void {
  removeCard(state.hands[state.turn - 1], card);
  state.discards.push(card);
  state.idleTurns = state.idle ? state.idleTurns + 1 : 0;
}

/** Moves the cards, but neither passes the turn nor ends the round. */
export function moveCards(state: BanakilState, move: BanakilMove): void {
  if (move.type === 'draw') draw(state);
  else if (move.type === 'take') take(state, move.count);
  else if (move.type === 'discard') discard(state, move.card);
  else lay(state, move);
}

/** Plays a checked move for the seat whose turn it is. */
export function applyMove(state: BanakilState, move: BanakilMove): void {
  moveCards(state, move);
  if (state.hands[state.turn - 1].size === 0) {
    endRound(state, state.allAtOnce ? 'hand' : 'out');
  } else if (move.type === 'discard') {
    if (state.deck.length === 0) endRound(state, 'empty-deck');
    else beginTurn(state, nextSeat(state.turn, state.options.players), 'pick-up');
  }
}
