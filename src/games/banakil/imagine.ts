import { moveCards } from './apply.ts';
import { NO_CARD, type Card } from './card.ts';
import { handOf, type Hand } from './hand.ts';
import type { BanakilMove } from './move.ts';
import type { BanakilState } from './state.ts';
import { viewOf, type BanakilView } from './view.ts';

/** A state that agrees with the view, given a guess at every hand and at the deck (top card last). */
export function imagineState(view: BanakilView, hands: Hand[], deck: Card[]): BanakilState {
  return {
    options: view.options,
    phase: view.phase,
    dealer: view.dealer,
    turn: view.turn,
    hands,
    deck,
    discards: view.discards.slice(),
    melds: view.melds.slice(),
    down: view.down.slice(),
    drawn: NO_CARD,
    taken: [],
    barred: view.barred,
    idle: view.idle,
    idleTurns: view.idleTurns,
    allAtOnce: view.allAtOnce,
    scores: view.scores,
    rounds: view.rounds,
    showdown: view.showdown,
  };
}

/**
 * The mover's view once the cards of a checked move have moved. The turn does not pass and the
 * round does not end, since a score needs the hidden hands. A draw cannot be foreseen.
 */
export function previewMove(view: BanakilView, move: Exclude<BanakilMove, { type: 'draw' }>): BanakilView {
  const hands = view.handSizes.map((_, index) => handOf(index + 1 === view.seat ? view.hand : []));
  const state = imagineState(view, hands, []);
  moveCards(state, move);
  const handSizes = view.handSizes.with(view.turn - 1, hands[view.turn - 1].size);
  return { ...viewOf(state, view.seat), handSizes, deckSize: view.deckSize };
}
