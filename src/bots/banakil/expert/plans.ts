import type { Card } from '../../../games/banakil/card.ts';
import type { BanakilMove, Discard } from '../../../games/banakil/move.ts';
import { bestWayOut, countingPaysMore } from '../best-exit.ts';
import type { Choice } from '../choice.ts';
import { discardChoices } from '../discard.ts';
import { wayOutAlone, wayOutThroughPartner } from '../going-out.ts';
import { worthLaying } from '../laying.ts';
import { totalPrice } from '../solver/solver.ts';
import { mayHoldBack } from '../style.ts';
import { TASTE } from '../taste.ts';
import { divideHand, divideKept, soundPickUps } from '../turn.ts';
import { holdGain } from './hold-gain.ts';
import type { Outlook } from './outlook.ts';
import { outsLost } from './outs.ts';
import { unseenCards } from './unseen.ts';

/** The start of a way to play the turn, or the whole of it. */
export interface Plan {
  readonly moves: readonly BanakilMove[];
  /** What it is expected to gain, in points, before any playout. Only differences between plans mean anything. */
  readonly hunch: number;
  readonly goesOut?: true;
}

const POINTS_PER_PRICE = 0.04;
/** Only close calls are played out: within this much price for pick-ups and discards, and points for holding back. */
const CLOSE_PICK_UP = 130;
const CLOSE_DISCARD = 50;
const CLOSE_HOLD = 14;
const MOST_PLANS = 3;

/** The best few choices, best first. */
function shortlist(choices: readonly Choice[], margin: number, bonus = 0): Plan[] {
  const ranked = choices.toSorted((a, b) => a.price - b.price);
  const least = ranked[0].price;
  const close = ranked.filter(({ price }) => price <= least + margin).slice(0, MOST_PLANS);
  return close.map(({ move, price }) => ({ moves: [move], hunch: bonus - (price - least) * POINTS_PER_PRICE }));
}

/** How many of the cards that opponents were seen to pick up lie next to this one. */
export function neighboursHeld(card: Card, { opponents }: Outlook): number {
  const isHeld = (other: Card): boolean => opponents.some(({ known }) => known.includes(other));
  return isHeld(card) ? 0 : Number(isHeld(card - 1)) + Number(isHeld(card + 1));
}

/** The usual prices, with a card counter's corrections. */
export function countedDiscards(outlook: Outlook): Choice<Discard>[] {
  const { view, sight, style } = outlook;
  const parts = divideKept(sight, style);
  const supply = { unseen: unseenCards(view), discards: view.discards };
  const choices = discardChoices(sight.board, sight.hand, parts);
  if (choices.length === 1) return choices;
  // A 3 or an ace held twice may come up once for a run and once for a set.
  const distinct = choices
    .toSorted((a, b) => a.price - b.price)
    .filter(({ move }, index, all) => all.findIndex((other) => other.move.card === move.card) === index);
  return distinct.map(({ move, price }) => {
    const harm = TASTE.pairing * neighboursHeld(move.card, outlook);
    return { move, price: price + harm + outsLost(move.card, parts, supply) };
  });
}

function exits({ sight }: Outlook, best: readonly BanakilMove[]): Plan[] {
  const alone = wayOutAlone(sight.board, sight.hand);
  const counted = alone && wayOutThroughPartner(sight.board, sight.hand);
  const ways = alone && counted ? [alone, counted] : [best];
  if (countingPaysMore(sight)) ways.reverse();
  return ways.map((moves) => ({ moves, hunch: 0, goesOut: true }));
}

function layOrHold(outlook: Outlook): Plan[] {
  const { sight, eagerness } = outlook;
  const [lay] = worthLaying(sight);
  if (!lay) return shortlist(countedDiscards(outlook), CLOSE_DISCARD);
  const laying: Plan = { moves: [lay], hunch: 0 };
  if (!mayHoldBack(sight)) return [laying];
  const gain = holdGain(sight, totalPrice(divideHand(sight)), eagerness);
  if (gain < -CLOSE_HOLD) return [laying];
  const holding = shortlist(countedDiscards(outlook), CLOSE_DISCARD, gain);
  if (gain > CLOSE_HOLD) return holding;
  return gain > 0 ? [holding[0], laying] : [laying, holding[0]];
}

/** The plans worth playing out. The first is what the expert does unless the playouts show a better one. */
export function plansFor(outlook: Outlook): Plan[] {
  const { sight, style } = outlook;
  if (sight.board.phase === 'pick-up') return shortlist(soundPickUps(sight, style), CLOSE_PICK_UP);
  const out = bestWayOut(sight, style.countsCards);
  return out ? exits(outlook, out) : layOrHold(outlook);
}
