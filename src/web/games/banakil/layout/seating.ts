import type { Seat } from '../../../../core/seat.ts';
import { hasPartners, scoresByPlayer, type BanakilOptions } from '../../../../games/banakil/options.ts';

export type Chair = 'bottom' | 'right' | 'top' | 'left';

/** In order of play, which passes to the right. */
const CHAIRS: Record<BanakilOptions['players'], readonly Chair[]> = {
  2: ['bottom', 'top'],
  3: ['bottom', 'right', 'left'],
  4: ['bottom', 'right', 'top', 'left'],
};

/** The chairs whose melds lie together in one panel. */
export type Owners = readonly Chair[];

/**
 * The panels of melds in rows from the top of the table down, so that every player sits by their own. On a phone, seats
 * around the melds or panels side by side would make the cards a tenth to a fifth smaller, and square up runs of six.
 */
export function panelRows(options: BanakilOptions): Owners[][] {
  if (options.players === 2) return [[['top']], [['bottom']]];
  if (options.players === 3) return [[['left'], ['right']], [['bottom']]];
  if (hasPartners(options) && !scoresByPlayer(options)) return [[['bottom', 'top']], [['left', 'right']]];
  return [[['top']], [['left'], ['right']], [['bottom']]];
}

export function chairsOf(options: BanakilOptions): readonly Chair[] {
  return CHAIRS[options.players];
}

export function seatIn(chair: Chair, anchor: Seat, options: BanakilOptions): Seat {
  return ((anchor - 1 + chairsOf(options).indexOf(chair)) % options.players) + 1;
}
