import { nextSeat, previousSeat, type Seat } from '../../core/seat.ts';

/** Jungles count from 0 for A. Jungle `n` stands between seat `n + 1` and the seat after it. */
export type Jungle = number;
/** Limbs count from 0 for A1 to 19 for D5, and have one number on both sides of a jungle. */
export type Limb = number;
/** 1 to 5, laid out like the five on a die: 1 and 2 on top, 3 in the middle, 4 and 5 below. */
export type Place = number;

export const PLACES: readonly Place[] = [1, 2, 3, 4, 5];
const JUNGLE_LETTERS = 'ABCD';
const TOP_PLACES = 2;
const PLACES_TO_BOTTOM = 3;

export function limbOf(jungle: Jungle, place: Place): Limb {
  return jungle * PLACES.length + place - 1;
}

export function jungleOf(limb: Limb): Jungle {
  return Math.floor(limb / PLACES.length);
}

export function placeOf(limb: Limb): Place {
  return (limb % PLACES.length) + 1;
}

export function limbBelow(limb: Limb): Limb | undefined {
  return placeOf(limb) <= TOP_PLACES ? limb + PLACES_TO_BOTTOM : undefined;
}

/** The jungle shared with the next seat, who sits to the left, then the one shared with the seat before. */
export function junglesOf(seat: Seat, players: number): [Jungle, Jungle] {
  return [seat - 1, previousSeat(seat, players) - 1];
}

/** The ten limbs that a seat faces, in limb order. */
export function limbsOf(seat: Seat, players: number): Limb[] {
  const jungles = junglesOf(seat, players).toSorted((a, b) => a - b);
  return jungles.flatMap((jungle) => PLACES.map((place) => limbOf(jungle, place)));
}

export function faces(seat: Seat, limb: Limb, players: number): boolean {
  return junglesOf(seat, players).includes(jungleOf(limb));
}

/** Who sits behind one of the seat's two jungles. */
export function neighbourBehind(seat: Seat, jungle: Jungle, players: number): Seat {
  return jungle === seat - 1 ? nextSeat(seat, players) : previousSeat(seat, players);
}

export function formatJungle(jungle: Jungle): string {
  return JUNGLE_LETTERS[jungle];
}

export function formatLimb(limb: Limb): string {
  return `${formatJungle(jungleOf(limb))}${placeOf(limb)}`;
}

export function parseLimb(word: string): Limb | undefined {
  const name = word.toUpperCase();
  return /^[A-D][1-5]$/.test(name) ? limbOf(JUNGLE_LETTERS.indexOf(name[0]), Number(name[1])) : undefined;
}
