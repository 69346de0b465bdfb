import { allSeats, type Seat } from '../../core/seat.ts';
import { mustDraw } from '../../games/banakil/check.ts';
import { handOf, type Hand } from '../../games/banakil/hand.ts';
import { sameSide } from '../../games/banakil/options.ts';
import type { BanakilState } from '../../games/banakil/state.ts';
import type { BanakilView } from '../../games/banakil/view.ts';

/** What lies open to everyone. Both a state and a view have it. */
export type Board = Pick<
  BanakilView,
  'options' | 'phase' | 'turn' | 'discards' | 'melds' | 'down' | 'barred' | 'idleTurns' | 'allAtOnce'
>;

/** What the player whose turn it is can see. The players in a playout get no more than this either. */
export interface Sight {
  readonly board: Board;
  readonly hand: Hand;
  readonly handSizes: readonly number[];
  readonly deckSize: number;
}

export function sightOfView(view: BanakilView): Sight {
  return { board: view, hand: handOf(view.hand), handSizes: view.handSizes, deckSize: view.deckSize };
}

export function sightOfState(state: BanakilState): Sight {
  const handSizes = state.hands.map((hand) => hand.size);
  return { board: state, hand: state.hands[state.turn - 1], handSizes, deckSize: state.deck.length };
}

export function opponentsOf({ turn, options }: Board): Seat[] {
  return allSeats(options.players).filter((seat) => !sameSide(seat, turn, options));
}

export function isDown(board: Board): boolean {
  return board.down[board.turn - 1];
}

export function mayLay({ phase, options }: Board): boolean {
  return phase !== 'opening' || options.opening === 'meld';
}

export function deepestTake({ discards, idleTurns, options }: Board): number {
  if (mustDraw(idleTurns, options)) return 0;
  return options.take === 'top' ? Math.min(discards.length, 1) : discards.length;
}
