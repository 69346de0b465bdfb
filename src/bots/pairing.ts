import type { GameTypes } from '../core/game.ts';
import type { Match } from '../core/match.ts';
import { allSeats } from '../core/seat.ts';
import type { Seeds } from './bout.ts';

/** One of the two bots in a series: 0 for A and 1 for B. */
export type Rival = 0 | 1;
export const RIVALS: readonly Rival[] = [0, 1];
export const TWINS = 2;

export interface Pairing extends Seeds {
  /** The game's place in its series, from 0. */
  readonly index: number;
  /** Who plays each seat. */
  readonly rivals: readonly Rival[];
}

/** How one game went. Each list has A's figure, then B's. */
export interface Outcome {
  /** A win is split equally among the seats that share it, so the two add up to 1. */
  readonly wins: readonly number[];
  /** The mean score of the rival's seats. */
  readonly points: readonly number[];
  /** 0 in a game without rounds. */
  readonly rounds: number;
  readonly moves: number;
}

/** The rivals take alternate seats. Games 0 and 1, 2 and 3, and so on are twins: one chance, seats exchanged. */
export function pairingOf(seed: string, index: number, players: number): Pairing {
  return {
    index,
    chance: `${seed}/${Math.floor(index / TWINS)}`,
    bots: `${seed}/${index}`,
    rivals: allSeats(players).map((seat) => RIVALS[(seat - 1 + index) % RIVALS.length]),
  };
}

export function outcomeOf<T extends GameTypes>(match: Match<T>, { rivals }: Pairing): Outcome {
  const { game, options } = match;
  const { scores, winners, rounds } = match.standing();
  const seatsByRival = RIVALS.map((rival) => allSeats(options.players).filter((seat) => rivals[seat - 1] === rival));
  const winOf = (seats: number[]): number =>
    winners.length === 0 ? 1 / RIVALS.length : seats.filter((seat) => winners.includes(seat)).length / winners.length;
  const pointsOf = (seats: number[]): number =>
    seats.reduce((sum, seat) => sum + scores[game.sideOf(seat, options)], 0) / seats.length;
  return {
    wins: seatsByRival.map(winOf),
    points: seatsByRival.map(pointsOf),
    rounds: rounds?.length ?? 0,
    moves: match.entries.reduce((count, entry) => (entry.seat === null ? count : count + 1), 0),
  };
}
