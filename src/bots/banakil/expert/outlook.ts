import { allSeats } from '../../../core/seat.ts';
import type { Banakil } from '../../../games/banakil/game.ts';
import { sameSide } from '../../../games/banakil/options.ts';
import type { BanakilView } from '../../../games/banakil/view.ts';
import type { Situation } from '../../bot.ts';
import { sightOfView, type Sight } from '../sight.ts';
import type { Style } from '../style.ts';
import { shrewdStyle } from './hold-gain.ts';
import { readHistory, type Reading } from './reading.ts';

/** All that the expert makes of its seat's view and history, before it looks at any move. */
export interface Outlook {
  readonly view: BanakilView;
  readonly sight: Sight;
  readonly readings: readonly Reading[];
  /** Those of the opponents alone. */
  readonly opponents: readonly Reading[];
  /** The chance that an opponent who is not down goes down on their next turn. */
  readonly eagerness: number;
  /** How it will play its own later turns. */
  readonly style: Style;
}

export function outlookOf({ view, history }: Situation<Banakil>): Outlook {
  const { options, turn } = view;
  const readings = readHistory(history, options);
  const seats = allSeats(options.players).filter((seat) => !sameSide(seat, turn, options));
  const holders = seats.filter((seat) => !view.down[seat - 1]);
  const eagerness = Math.min(1, ...holders.map((seat) => readings[seat - 1].habits.eagerness));
  const opponents = seats.map((seat) => readings[seat - 1]);
  return { view, sight: sightOfView(view), readings, opponents, eagerness, style: shrewdStyle(eagerness) };
}
