import type { BanakilMove } from '../../games/banakil/move.ts';

/** A move and what the hand's price makes of it: the lower the better. */
export interface Choice<Move extends BanakilMove = BanakilMove> {
  readonly move: Move;
  readonly price: number;
}

export function cheapest<Move extends BanakilMove>(choices: readonly Choice<Move>[]): Choice<Move> {
  return choices.reduce((best, choice) => (choice.price < best.price ? choice : best));
}
