import type { Seat, Viewer } from '../../core/seat.ts';
import type { Icon, Monkey } from './move.ts';
import type { PartyOptions } from './options.ts';
import type { HangReason, PartyState, Phase } from './state.ts';

/** What everyone can see of a player. */
export interface PublicGang {
  readonly fallen: readonly number[];
  readonly owes: HangReason | null;
  readonly bananas: number;
}

/** What one viewer may know. The fields that it shares with `PartyState` are explained there. */
export interface PartyView {
  readonly options: PartyOptions;
  readonly seat: Viewer;
  /** The viewer's own monkeys: on their limbs, and still to be hung. Both are empty for a spectator. */
  readonly hanging: readonly Monkey[];
  readonly owed: readonly number[];
  readonly phase: Phase;
  readonly turn: Seat;
  readonly icon: Icon | null;
  readonly rotationsLeft: number;
  readonly supply: number;
  readonly gangs: readonly PublicGang[];
}

export function viewOf(state: PartyState, viewer: Viewer): PartyView {
  const own = viewer === null ? undefined : state.gangs[viewer - 1];
  return {
    options: state.options,
    seat: viewer,
    hanging: own?.hanging ?? [],
    owed: own?.owed ?? [],
    phase: state.phase,
    turn: state.turn,
    icon: state.icon,
    rotationsLeft: state.rotationsLeft,
    supply: state.supply,
    gangs: state.gangs.map(({ fallen, owes, bananas }) => ({ fallen, owes, bananas })),
  };
}
