import type { Seat } from '../../core/seat.ts';
import type { Icon, Monkey } from './move.ts';
import type { PartyOptions } from './options.ts';

/** What comes next once every hang owed is made. `first` and `die` wait for chance. */
export type Phase = 'first' | 'roll' | 'die' | 'rotate' | 'over';

/** Why a player owes a hang. */
export type HangReason = 'start' | 'die' | 'all-down' | 'knocked';

/** One player's monkeys and winnings. Off a limb, a monkey is just the number of bananas that it carries. */
export interface Gang {
  hanging: readonly Monkey[];
  /** Fallen monkeys, in front of their owner for all to see until they are hung again. */
  fallen: readonly number[];
  /** The monkeys that the next hang must place. */
  owed: readonly number[];
  owes: HangReason | null;
  bananas: number;
}

/** A rotation that dropped a monkey. */
export interface Fall {
  readonly owner: Seat;
  /** What the monkey carries, even if the supply held fewer. */
  readonly bananas: number;
  readonly won: number;
  readonly knock: boolean;
}

export interface PartyState {
  readonly options: PartyOptions;
  phase: Phase;
  /** 0 until it is known who starts. */
  turn: Seat;
  /** The latest roll. */
  icon: Icon | null;
  rotationsLeft: number;
  supply: number;
  readonly gangs: Gang[];
  /** The result of the latest rotation. */
  fall: Fall | null;
}

export function startState(options: PartyOptions): PartyState {
  const newGang = (): Gang => ({ hanging: [], fallen: [], owed: [], owes: null, bananas: 0 });
  return {
    options,
    phase: 'first',
    turn: 0,
    icon: null,
    rotationsLeft: 0,
    supply: options.bananas,
    gangs: Array.from({ length: options.players }, newGang),
    fall: null,
  };
}

export function cloneState(state: PartyState): PartyState {
  return { ...state, gangs: state.gangs.map((gang) => ({ ...gang })) };
}

/** Hangs come before all else. This reads a state and a view alike. */
export function waitingSeats(table: {
  readonly phase: Phase;
  readonly turn: Seat;
  readonly gangs: readonly { readonly owes: HangReason | null }[];
}): Seat[] {
  const hanging = table.gangs.flatMap((gang, index) => (gang.owes ? [index + 1] : []));
  if (hanging.length > 0) return hanging;
  return table.phase === 'roll' || table.phase === 'rotate' ? [table.turn] : [];
}
