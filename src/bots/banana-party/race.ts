import type { PartyView } from '../../games/banana-party/view.ts';
import { sum } from './belief.ts';
import { seatOf } from './turn.ts';
import { ENDS } from './layout.ts';

/** What a banana to be expected on the best limb next turn counts for, beside one in hand. */
const NEXT_TURN_WEIGHT = 0.7;
/** How many bananas a win counts for. Plain bananas still guide a game that is already won or lost. */
const WIN_WEIGHT = 20;
/** A lead wanders by about this much, on a logistic scale, with the square root of the bananas still to be won. */
const LEAD_SPREAD = 0.7;
/** What it costs in bananas that the others roll next. */
const TEMPO = 0.5;
const EVEN = 0.5;

function winChance(lead: number, supply: number, outlook: number): number {
  if (Math.abs(lead) > supply) return lead > 0 ? 1 : 0;
  if (supply === 0) return EVEN;
  return 1 / (1 + Math.exp((TEMPO - lead - outlook) / (LEAD_SPREAD * Math.sqrt(supply))));
}

/** The worth of ending this turn `won` bananas richer, with `nextTurn` to expect from the best limb after it. */
export type Valuation = (view: PartyView, won: number, nextTurn: number) => number;

export const inBananas: Valuation = ({ supply, options }, won, nextTurn) =>
  won === supply ? won : won + NEXT_TURN_WEIGHT * (nextTurn - sum(options.gang) / ENDS.length);

/** As the supply runs out, a player ahead plays safe, and one behind gambles on the monkeys that could still win. */
export const towardWinning: Valuation = (view, won, nextTurn) => {
  const scores = view.gangs.map((gang) => gang.bananas);
  const own = seatOf(view) - 1;
  const lead = scores[own] + won - Math.max(...scores.toSpliced(own, 1));
  const bananas = inBananas(view, won, nextTurn);
  return bananas + WIN_WEIGHT * winChance(lead, view.supply - won, bananas - won);
};
