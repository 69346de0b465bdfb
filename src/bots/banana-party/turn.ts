import type { Seat } from '../../core/seat.ts';
import type { BananaParty } from '../../games/banana-party/game.ts';
import type { Limb } from '../../games/banana-party/limb.ts';
import type { PartyMove } from '../../games/banana-party/move.ts';
import type { PartyView } from '../../games/banana-party/view.ts';
import type { Bot, Situation } from '../bot.ts';

/** The game's two skills. Rolling takes none. */
export interface Skills {
  hide(situation: Situation<BananaParty>): PartyMove;
  /** The limb to rotate, or nothing when no monkey is within reach. */
  seek(situation: Situation<BananaParty>): Limb | undefined;
}

export function seatOf(view: PartyView): Seat {
  if (view.seat === null) throw new Error('A spectator has no move to choose.');
  return view.seat;
}

export function botWith(skills: Skills): Bot<BananaParty> {
  return {
    choose(situation) {
      if (situation.view.owed.length > 0) return skills.hide(situation);
      if (situation.view.phase === 'roll') return { type: 'roll' };
      const limb = skills.seek(situation);
      return limb === undefined ? { type: 'pass' } : { type: 'rotate', limb };
    },
  };
}
