import type { Seat } from '../../../core/seat.ts';
import { sideOf } from '../../../games/banakil/options.ts';
import { winningSides } from '../../../games/banakil/score.ts';
import type { BanakilState } from '../../../games/banakil/state.ts';

type Standings = Pick<BanakilState, 'options' | 'scores' | 'rounds'>;

/** What a leading side scores in a usual round, and the scale of the logistic that fits one round's luck. */
const POINTS_A_ROUND = 45;
const LUCK_A_ROUND = 32;
/** Past this, a longer game adds nothing to what is at stake in one round. */
const HIGHEST_STAKE = 222;
/** Points count for a little by themselves, so that a game as good as won or lost is still played properly. */
const POINTS_SHARE = 0.4;

/** The seat's side's score, less the mean of the others. */
export function leadOf({ options, scores }: Standings, seat: Seat): number {
  const own = scores[sideOf(seat, options)];
  const total = scores.reduce((sum, score) => sum + score, 0);
  return own - (total - own) / (scores.length - 1);
}

/** Between rounds. A lead counts for more the fewer rounds are left to undo it. */
export function winChance({ options, scores, rounds }: Standings, seat: Seat): number {
  const side = sideOf(seat, options);
  const winners = winningSides(scores, rounds.length, options);
  if (winners.length > 0) return Number(winners.includes(side)) / winners.length;
  const top = Math.max(...scores);
  const roundsLeft = Math.min(options.rounds - rounds.length, 1 + Math.max(0, options.target - top) / POINTS_A_ROUND);
  const odds = scores.map((score) => Math.exp((score - top) / (LUCK_A_ROUND * Math.sqrt(roundsLeft))));
  return odds[side] / odds.reduce((sum, each) => sum + each, 0);
}

/** How good a round's end is for winning the game, scaled so that early in a game a point is worth about 1. */
export function worthOf(standings: Standings, seat: Seat): number {
  const { target, rounds } = standings.options;
  const stake = Math.min(target, rounds * POINTS_A_ROUND, HIGHEST_STAKE);
  return POINTS_SHARE * leadOf(standings, seat) + stake * winChance(standings, seat);
}
