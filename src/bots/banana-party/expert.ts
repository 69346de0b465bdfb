import { pick } from '../../core/random.ts';
import type { BananaParty } from '../../games/banana-party/game.ts';
import type { Situation } from '../bot.ts';
import { hideInStyle } from './hide.ts';
import { Hunt, type Prospect } from './seek.ts';
import { levelling } from './styles.ts';
import { botWith } from './turn.ts';

/** A limb is planned for only if it promises this share of the richest one's bananas. */
const WORTH_PLANNING = 0.7;
/** Differences this small are rounding. */
export const ROUNDING = 1e-9;
/** Below this effort, the expert takes the richest limb without looking ahead. */
const EFFORT_TO_PLAN = 0.5;

function bestOf(prospects: readonly Prospect[], worth: (prospect: Prospect) => number): Prospect[] {
  const worths = prospects.map(worth);
  const best = Math.max(...worths);
  return prospects.filter((_, index) => worths[index] >= best - ROUNDING);
}

/** The limb to rotate, drawn at random among equals. Nothing, when no monkey is within reach. */
export function bestProspect(hunt: Hunt, { random, effort = 1 }: Situation<BananaParty>): Prospect | undefined {
  const possible = hunt.prospects.filter((prospect) => prospect.chance > 0);
  if (possible.length === 0) return undefined;
  const richest = Math.max(...possible.map((prospect) => prospect.bananas));
  const shortlist = possible.filter((prospect) => prospect.bananas >= WORTH_PLANNING * richest);
  const isPlanning = effort >= EFFORT_TO_PLAN && shortlist.length > 1;
  const best = bestOf(shortlist, (prospect) => (isPlanning ? hunt.value(prospect) : prospect.bananas));
  // Even a monkey with no bananas is worth toppling: it brings all four down, and so the others back.
  return pick(
    bestOf(best, (prospect) => prospect.chance),
    random,
  );
}

export const expert = botWith({
  hide: (situation) => hideInStyle(situation, levelling),
  seek: (situation) => bestProspect(new Hunt(situation.view, situation.history), situation)?.limb,
});
