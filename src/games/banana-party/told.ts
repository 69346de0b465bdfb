import type { Seat, Viewer } from '../../core/seat.ts';
import type { Limb } from './limb.ts';
import { inLimbOrder, type Icon, type Monkey, type PartyChance, type PartyMove } from './move.ts';
import type { Fall, PartyState } from './state.ts';

export type PartyTold =
  | { readonly type: 'first'; readonly first: Seat }
  | { readonly type: 'die'; readonly icon: Icon }
  | { readonly type: 'roll' | 'pass'; readonly seat: Seat }
  /** `monkeys` is `null` in another seat's hang. */
  | { readonly type: 'hang'; readonly seat: Seat; readonly monkeys: readonly Monkey[] | null }
  /** `fall` is `null` for a miss. */
  | { readonly type: 'rotate'; readonly seat: Seat; readonly limb: Limb; readonly fall: Fall | null };

export function tellChance(chance: PartyChance): PartyTold {
  return chance.type === 'first' ? { type: 'first', first: chance.first } : { type: 'die', icon: chance.icon };
}

export function tellMove(state: PartyState, seat: Seat, move: PartyMove, viewer: Viewer): PartyTold {
  if (move.type === 'hang') return { type: 'hang', seat, monkeys: viewer === seat ? inLimbOrder(move.monkeys) : null };
  if (move.type === 'rotate') return { type: 'rotate', seat, limb: move.limb, fall: state.fall };
  return { type: move.type, seat };
}
