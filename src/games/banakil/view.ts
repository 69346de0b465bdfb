import type { Seat, Viewer } from '../../core/seat.ts';
import type { Card } from './card.ts';
import { cardsOf } from './hand.ts';
import type { Meld } from './meld.ts';
import type { BanakilOptions } from './options.ts';
import type { RoundScore } from './score.ts';
import type { BanakilState, Phase, Showdown } from './state.ts';

/** What one viewer may know. The fields that it shares with `BanakilState` are explained there. */
export interface BanakilView {
  readonly options: BanakilOptions;
  readonly seat: Viewer;
  /** The viewer's own cards, sorted so that their order tells nothing. Empty for a spectator. */
  readonly hand: readonly Card[];
  readonly phase: Phase;
  readonly dealer: Seat;
  readonly turn: Seat;
  readonly handSizes: readonly number[];
  readonly deckSize: number;
  readonly discards: readonly Card[];
  readonly melds: readonly Meld[];
  readonly down: readonly boolean[];
  readonly barred: Card;
  readonly idle: boolean;
  readonly idleTurns: number;
  readonly allAtOnce: boolean;
  readonly scores: readonly number[];
  readonly rounds: readonly RoundScore[];
  readonly showdown: Showdown | null;
}

export function viewOf(state: BanakilState, viewer: Viewer): BanakilView {
  return {
    options: state.options,
    seat: viewer,
    hand: viewer === null ? [] : cardsOf(state.hands[viewer - 1]),
    phase: state.phase,
    dealer: state.dealer,
    turn: state.turn,
    handSizes: state.hands.map((hand) => hand.size),
    deckSize: state.deck.length,
    discards: state.discards.slice(),
    melds: state.melds.slice(),
    down: state.down.slice(),
    barred: state.barred,
    idle: state.idle,
    idleTurns: state.idleTurns,
    allAtOnce: state.allAtOnce,
    scores: state.scores,
    rounds: state.rounds,
    showdown: state.showdown,
  };
}
