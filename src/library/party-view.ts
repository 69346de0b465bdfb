import type { Seat } from '../core/seat.ts';
import { formatJungle, formatLimb, junglesOf, limbOf, neighbourBehind, PLACES } from '../games/banana-party/limb.ts';
import type { PartyView } from '../games/banana-party/view.ts';
import type { BananaPartyView, Wall } from './party-types.ts';

function wallsOf(seat: Seat, players: number): Wall[] {
  return junglesOf(seat, players).map((jungle) => ({
    jungle: formatJungle(jungle),
    neighbour: neighbourBehind(seat, jungle, players),
    limbs: PLACES.map((place) => formatLimb(limbOf(jungle, place))),
  }));
}

export function describeParty(view: PartyView): BananaPartyView {
  if (view.phase === 'first' || view.phase === 'die') throw new Error('A view was asked for while chance was due.');
  return {
    game: 'banana-party',
    options: structuredClone(view.options),
    seat: view.seat,
    phase: view.gangs.some((gang) => gang.owes) ? 'hang' : view.phase,
    turn: view.turn,
    icon: view.icon,
    rotationsLeft: view.rotationsLeft,
    supply: view.supply,
    walls: view.seat === null ? [] : wallsOf(view.seat, view.options.players),
    hanging: view.hanging.map(({ limb, bananas }) => ({ limb: formatLimb(limb), bananas })),
    owed: [...view.owed],
    players: view.gangs.map(({ bananas, fallen, owes }) => ({ bananas, fallen: [...fallen], owesHang: owes !== null })),
  };
}
