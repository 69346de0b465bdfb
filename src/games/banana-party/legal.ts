import type { Seat } from '../../core/seat.ts';
import { checkLimbEnd } from './check.ts';
import { limbsOf, type Limb } from './limb.ts';
import type { Monkey, PartyMove } from './move.ts';
import { waitingSeats } from './state.ts';
import type { PartyView } from './view.ts';

/** Goes through the limbs in order, and treats monkeys with equal bananas as one, so that no hang comes twice. */
function legalHangs(view: PartyView, seat: Seat): PartyMove[] {
  const { players } = view.options;
  const hangs: PartyMove[] = [];
  function place(monkeys: Monkey[], owed: readonly number[], limbs: readonly Limb[]): void {
    if (owed.length === 0) {
      hangs.push({ type: 'hang', monkeys });
      return;
    }
    const hanging = [...view.hanging, ...monkeys];
    for (const [index, limb] of limbs.entries()) {
      if (checkLimbEnd(seat, players, hanging, limb)) continue;
      for (const bananas of new Set(owed)) {
        place([...monkeys, { limb, bananas }], owed.toSpliced(owed.indexOf(bananas), 1), limbs.slice(index + 1));
      }
    }
  }
  place([], view.owed, limbsOf(seat, players));
  return hangs;
}

export function legalMoves(view: PartyView): PartyMove[] {
  const { seat } = view;
  if (seat === null || !waitingSeats(view).includes(seat)) return [];
  if (view.owed.length > 0) return legalHangs(view, seat);
  if (view.phase === 'roll') return [{ type: 'roll' }];
  const rotations = limbsOf(seat, view.options.players).map((limb): PartyMove => ({ type: 'rotate', limb }));
  return [...rotations, { type: 'pass' }];
}
