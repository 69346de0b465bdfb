import { choiceOption, wholeOption, type OptionSpecs } from '../../core/options.ts';
import type { Seat } from '../../core/seat.ts';

export interface BanakilOptions {
  readonly players: 2 | 3 | 4;
  readonly target: number;
  readonly rounds: number;
  readonly take: 'any' | 'top';
  readonly opening: 'discard' | 'meld';
  readonly 'twos-in-sets': 'yes' | 'no';
  readonly 'joker-swap': 'team' | 'any';
  readonly ace: 1 | 1.5;
  readonly 'double-hand': 'opponents-down' | 'opponents-not-down';
  readonly 'empty-deck': 'void' | 'score';
}

export const banakilOptions: OptionSpecs<BanakilOptions> = {
  players: choiceOption(4, 2, 3),
  target: wholeOption(1, 9999, 222),
  rounds: wholeOption(1, 100, 100),
  take: choiceOption('any', 'top'),
  opening: choiceOption('discard', 'meld'),
  'twos-in-sets': choiceOption('yes', 'no'),
  'joker-swap': choiceOption('team', 'any'),
  ace: choiceOption(1, 1.5),
  'double-hand': choiceOption('opponents-down', 'opponents-not-down'),
  'empty-deck': choiceOption('void', 'score'),
};

const PLAYERS_IN_PARTNERSHIP = 4;

export function sideCount(options: BanakilOptions): number {
  return options.players === PLAYERS_IN_PARTNERSHIP ? 2 : options.players;
}

/** Sides count from 0, since they index the scores. */
export function sideOf(seat: Seat, options: BanakilOptions): number {
  return (seat - 1) % sideCount(options);
}

export function sameSide(seat: Seat, other: Seat, options: BanakilOptions): boolean {
  // Spelled out because playouts ask this of every meld on every move, and dividing is slow.
  return options.players === PLAYERS_IN_PARTNERSHIP ? ((seat ^ other) & 1) === 0 : seat === other;
}
