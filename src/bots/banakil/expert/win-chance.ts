import type { BanakilOptions } from '../../../games/banakil/options.ts';
import { winningSides } from '../../../games/banakil/score.ts';
import type { BanakilState } from '../../../games/banakil/state.ts';

/** What a leading side scores in a usual round, and the scale of the logistic that fits one round's luck. */
const POINTS_A_ROUND = 45;
const LUCK_A_ROUND = 32;

/** A side's chance of the game between rounds. A lead counts for more the fewer rounds are left to undo it. */
export function winChance(scores: readonly number[], played: number, options: BanakilOptions, side: number): number {
  const winners = winningSides(scores, played, options);
  if (winners.length > 0) return Number(winners.includes(side)) / winners.length;
  const top = Math.max(...scores);
  const roundsLeft = Math.min(options.rounds - played, 1 + Math.max(0, options.target - top) / POINTS_A_ROUND);
  const odds = scores.map((score) => Math.exp((score - top) / (LUCK_A_ROUND * Math.sqrt(roundsLeft))));
  return odds[side] / odds.reduce((sum, each) => sum + each, 0);
}

export type Standings = Pick<BanakilState, 'options' | 'scores' | 'rounds'>;

export function standingChance({ options, scores, rounds }: Standings, side: number): number {
  return winChance(scores, rounds.length, options, side);
}

/** What a round brings a side. This is what the network predicts. */
export interface Outcome {
  /** Its points, less the mean of the other sides'. */
  readonly lead: number;
  /** The change in its chance of the game, from −1 to 1. */
  readonly swing: number;
}

export function outcomeOf(before: Standings, after: Standings, side: number): Outcome {
  const points = after.scores.map((score, each) => score - before.scores[each]);
  const others = points.reduce((sum, each) => sum + each, 0) - points[side];
  return {
    lead: points[side] - others / (points.length - 1),
    swing: standingChance(after, side) - standingChance(before, side),
  };
}

export function meanOutcome(outcomes: readonly Outcome[]): Outcome {
  return {
    lead: outcomes.reduce((sum, { lead }) => sum + lead, 0) / outcomes.length,
    swing: outcomes.reduce((sum, { swing }) => sum + swing, 0) / outcomes.length,
  };
}

/** Points count by themselves too, so that a game as good as won or lost is still played properly. */
const WORTH_OF_A_POINT = 0.5;
const WORTH_OF_THE_GAME = 150;

/** What the expert plays for, scaled so that early in a game a point is worth about 1. */
export function worthOf({ lead, swing }: Outcome): number {
  return WORTH_OF_A_POINT * lead + WORTH_OF_THE_GAME * swing;
}
