import { pick, type Random } from '../../core/random.ts';
import type { Refusal } from '../../core/refusal.ts';
import { isSeat } from '../../core/seat.ts';
import { ICONS, type Icon, type PartyChance } from './move.ts';
import type { PartyOptions } from './options.ts';
import type { PartyState } from './state.ts';

/** The icon on each of the six faces. */
export function dieFaces(options: PartyOptions): Icon[] {
  return ICONS.flatMap((icon, index) => Array.from({ length: options.die[index] }, () => icon));
}

export function makeChance({ phase, options }: PartyState, random: Random): PartyChance {
  if (phase === 'first') return { type: 'first', first: 1 + random.below(options.players) };
  return { type: 'die', icon: pick(dieFaces(options), random) };
}

export function checkChance({ phase, options }: PartyState, chance: PartyChance): Refusal | undefined {
  if (chance.type !== phase) return { code: phase === 'first' ? 'first-due' : 'die-due' };
  if (chance.type === 'first') {
    const { players } = options;
    if (isSeat(chance.first, players)) return undefined;
    return { code: 'no-such-seat', details: { seat: chance.first, players } };
  }
  return dieFaces(options).includes(chance.icon) ? undefined : { code: 'no-such-face', details: { icon: chance.icon } };
}
