import type { Card } from '../../../games/banakil/card.ts';
import type { BanakilMove, Discard } from '../../../games/banakil/move.ts';
import { bestWayOut, countingPaysMore } from '../best-exit.ts';
import { cheapest, type Choice } from '../choice.ts';
import { discardChoices } from '../discard.ts';
import { wayOutAlone, wayOutThroughPartner } from '../going-out.ts';
import { worthLaying } from '../laying.ts';
import { isDown } from '../sight.ts';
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

/** The plans worth playing out. The first is what the expert does unless the playouts show a better one. */
export interface Dilemma {
  readonly plans: readonly Plan[];
  /** By how many points the hunches are usually wrong. The more doubt, the more playouts are worth spending. */
  readonly doubt: number;
}

/** How far the hunches were found to be from the playouts, by kind of decision. */
export const DOUBT = { holdOrLay: 10, pickUpHolding: 7, pickUpDown: 5, discard: 3 };
const POINTS_PER_PRICE = 0.045;
/** Only close calls are played out: within this much price for pick-ups and discards, and points for holding back. */
const CLOSE_PICK_UP = 130;
const CLOSE_DISCARD = 25;
const CLOSE_HOLD = 15;
const MOST_PLANS = 3;

/** The best few choices, best first. */
function shortlist(choices: readonly Choice[], margin: number): Plan[] {
  const ranked = choices.toSorted((a, b) => a.price - b.price);
  const least = ranked[0].price;
  const close = ranked.filter(({ price }) => price <= least + margin).slice(0, MOST_PLANS);
  return close.map(({ move, price }) => ({ moves: [move], hunch: (least - price) * POINTS_PER_PRICE }));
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

function whichDiscard(outlook: Outlook): Dilemma {
  return { plans: shortlist(countedDiscards(outlook), CLOSE_DISCARD), doubt: DOUBT.discard };
}

function layOrHold(outlook: Outlook): Dilemma {
  const { sight, eagerness } = outlook;
  const lay = worthLaying(sight).at(0);
  if (!lay) return whichDiscard(outlook);
  const gain = mayHoldBack(sight) ? holdGain(sight, totalPrice(divideHand(sight)), eagerness) : -Infinity;
  if (gain > CLOSE_HOLD) return whichDiscard(outlook);
  const laying: Plan = { moves: [lay], hunch: 0 };
  // Once down there is no choice, so the lays that follow the first need no search.
  if (gain < -CLOSE_HOLD) return { plans: [laying], doubt: 0 };
  const holding: Plan = { moves: [cheapest(countedDiscards(outlook)).move], hunch: gain };
  return { plans: gain > 0 ? [holding, laying] : [laying, holding], doubt: DOUBT.holdOrLay };
}

export function dilemmaOf(outlook: Outlook): Dilemma {
  const { sight, style } = outlook;
  if (sight.board.phase === 'pick-up') {
    const doubt = isDown(sight.board) ? DOUBT.pickUpDown : DOUBT.pickUpHolding;
    return { plans: shortlist(soundPickUps(sight, style), CLOSE_PICK_UP), doubt };
  }
  const out = bestWayOut(sight, style.countsCards);
  return out ? { plans: exits(outlook, out), doubt: DOUBT.holdOrLay } : layOrHold(outlook);
}
