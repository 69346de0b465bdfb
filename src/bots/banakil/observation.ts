import { mustDraw } from '../../games/banakil/legal.ts';
import { handOf, type Hand } from '../../games/banakil/card.ts';
import { sameSide, scoresByPlayer } from '../../games/banakil/options.ts';
import type { BanakilView } from '../../games/banakil/view.ts';

/** What lies open to everyone. Both a state and a view have it. */
export type Board = Pick<
  BanakilView,
  'options' | 'phase' | 'turn' | 'discards' | 'melds' | 'down' | 'barred' | 'idleTurns' | 'allAtOnce'
>;

/** What the player whose turn it is can see. */
export interface Observation {
  readonly board: Board;
  readonly hand: Hand;
  readonly handSizes: readonly number[];
  readonly deckSize: number;
}

export function observeView(view: BanakilView): Observation {
  return { board: view, hand: handOf(view.hand), handSizes: view.handSizes, deckSize: view.deckSize };
}

/** The smallest hand of a player who is down, among the opponents or the partner. `Infinity` if none is down. */
export function smallestHand(
  { board, handSizes }: Pick<Observation, 'board' | 'handSizes'>,
  among: 'opponents' | 'partner',
): number {
  let smallest = Infinity;
  for (let seat = 1; seat <= handSizes.length; seat++) {
    if (seat === board.turn || !board.down[seat - 1]) continue;
    const isPartner = sameSide(seat, board.turn, board.options);
    if (isPartner === (among === 'partner')) smallest = Math.min(smallest, handSizes[seat - 1]);
  }
  return smallest;
}

export function isPartnerDown(observation: Observation): boolean {
  return smallestHand(observation, 'partner') !== Infinity;
}

/** Whether all at once would score double for the player whose turn it is. */
export function isDoubled({ options, turn, down }: Board): boolean {
  if (scoresByPlayer(options)) return false;
  const mustBeDown = options['double-hand'] === 'opponents-down';
  return down.every((isDown, index) => isDown === mustBeDown || sameSide(index + 1, turn, options));
}

/** The deck may not last until this player's next turn, and then the cards will be counted. */
export function isLastCall({ board, deckSize }: Observation): boolean {
  return board.options['empty-deck'] === 'score' && deckSize < board.options.players;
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
