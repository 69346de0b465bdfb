import type { Seat } from '../../core/seat.ts';
import type { Limb } from './limb.ts';

/** In the order of the `die` option. */
export const ICONS = ['two-limbs', 'three-limbs', 'monkey-limb', 'monkey-banana'] as const;
export type Icon = (typeof ICONS)[number];

/** A hanging monkey: where it is, and how many bananas it carries. */
export interface Monkey {
  readonly limb: Limb;
  readonly bananas: number;
}

export type PartyMove =
  | { readonly type: 'hang'; readonly monkeys: readonly Monkey[] }
  | { readonly type: 'roll' }
  | { readonly type: 'rotate'; readonly limb: Limb }
  | { readonly type: 'pass' };

export type PartyChance =
  { readonly type: 'first'; readonly first: Seat } | { readonly type: 'die'; readonly icon: Icon };

export function inLimbOrder(monkeys: readonly Monkey[]): Monkey[] {
  return monkeys.toSorted((a, b) => a.limb - b.limb);
}
