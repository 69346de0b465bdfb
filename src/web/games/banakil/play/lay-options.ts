import type { Refusal } from '../../../../core/refusal.ts';
import { isWild, rankOf, suitOf, type Card } from '../../../../games/banakil/card.ts';
import { checkMove, newMelds, triesOnMeld } from '../../../../games/banakil/legal.ts';
import {
  additionFault,
  holdsJoker,
  meldAfter,
  meldCards,
  NOWHERE,
  swapFault,
  type Meld,
} from '../../../../games/banakil/meld.ts';
import { isNewMeld, type Lay, type OnMeld } from '../../../../games/banakil/move.ts';
import { sameSide, type BanakilOptions } from '../../../../games/banakil/options.ts';
import { previewMove, type BanakilView } from '../../../../games/banakil/view.ts';

/** One way to lay all the selected cards, and the meld that it would leave on the table. */
export interface LayOption {
  readonly lays: readonly Lay[];
  readonly result: Meld;
}

/** A run from 3 to ace, with its 2 and the natural that frees its joker. */
const MOST_CARDS_FOR_ONE_MELD = 14;

function without(cards: readonly Card[], card: Card): Card[] {
  return cards.toSpliced(cards.indexOf(card), 1);
}

/** From 3 to ace. */
const LONGEST_RUN = 12;

/** Every new meld that takes exactly these cards. */
export function asNewMeld(view: BanakilView, cards: readonly Card[]): LayOption[] {
  return newMelds(cards, view.options)
    .filter((lay) => lay.cards.length === cards.length && !checkMove(view, lay))
    .map((lay) => ({ lays: [lay], result: previewMove(view, lay).melds[view.melds.length] }));
}

export function winsJoker({ lays }: Pick<LayOption, 'lays'>): boolean {
  return lays.some((lay) => lay.type === 'swap');
}

interface Progress {
  /** Only its melds follow the lays. */
  readonly view: BanakilView;
  readonly lays: readonly Lay[];
  readonly left: readonly Card[];
}

/** Whether the meld itself has room for the card in this way. Moved wilds are tried only where they leave a run. */
function fitsMeld(meld: Meld, lay: OnMeld, options: BanakilOptions): boolean {
  if (lay.as) return true;
  return !(lay.type === 'add' ? additionFault(meld, lay.card, lay.end, options) : swapFault(meld, lay.card));
}

/** Tries the cards on a meld in every order, and returns each distinct outcome that gets furthest. */
function furthestOn(view: BanakilView, cards: readonly Card[], meld: number): Progress[] {
  // Free wilds make thousands of tries. Whether this player may add or swap here at all is asked only once.
  const allowed: Partial<Record<OnMeld['type'], boolean>> = {};
  let reached: Progress[] = [{ view, lays: [], left: cards }];
  for (;;) {
    const next = new Map<string, Progress>();
    for (const before of reached) {
      const lying = before.view.melds[meld - 1];
      for (const lay of [...new Set(before.left)].flatMap((card) => triesOnMeld(before.view, meld, card))) {
        if (!fitsMeld(lying, lay, view.options)) continue;
        allowed[lay.type] ??= !checkMove(before.view, lay);
        if (!allowed[lay.type]) continue;
        const result = meldAfter(lying, lay);
        const left = without(before.left, lay.card);
        const outcome = `${meldCards(result).join()} ${left.join()}`;
        if (next.has(outcome)) continue;
        const after = { ...view, melds: view.melds.with(meld - 1, result) };
        next.set(outcome, { view: after, lays: [...before.lays, lay], left });
      }
    }
    if (next.size === 0) return reached;
    reached = [...next.values()];
  }
}

function movesWilds(before: Meld, after: Meld): boolean {
  if (before.kind === 'set' || after.kind === 'set') return false;
  const hasMoved = (from: number, to: number): boolean => from !== NOWHERE && to !== NOWHERE && from !== to;
  return hasMoved(before.twoAt, after.twoAt) || hasMoved(before.jokerAt, after.jokerAt);
}

/**
 * Free wilds can be moved again with the next card, so where the cards fit without moving them nothing is asked, and
 * `otherWays` has the rest. In a full run they stay for good, and every way is offered.
 */
function withoutIdleMoves(options: readonly LayOption[], before: Meld): LayOption[] {
  const still = options.filter(({ result }) => !movesWilds(before, result));
  return options.filter(
    (option) =>
      still.includes(option) ||
      meldCards(option.result).length >= LONGEST_RUN ||
      !still.some((other) => winsJoker(other) === winsJoker(option)),
  );
}

function everyWayOn(view: BanakilView, cards: readonly Card[], meld: number): LayOption[] {
  return furthestOn(view, cards, meld)
    .filter((progress) => progress.left.length === 0)
    .map((progress) => ({ lays: progress.lays, result: progress.view.melds[meld - 1] }));
}

/** Under free wilds, every arrangement that these lays on one meld could have left, if there is more than one. */
export function otherWays(before: BanakilView, lays: readonly Lay[]): LayOption[] {
  const additions = lays.filter((lay): lay is OnMeld => !isNewMeld(lay));
  const isOneMeld = additions.length === lays.length && new Set(additions.map(({ meld }) => meld)).size === 1;
  if (before.options.wilds !== 'free' || !isOneMeld) return [];
  const cards = additions.map(({ card }) => card);
  const ways = everyWayOn(before, cards, additions[0].meld).filter((way) => winsJoker(way) === winsJoker({ lays }));
  return ways.length > 1 ? ways : [];
}

function onMeld(view: BanakilView, cards: readonly Card[], meld: number): LayOption[] {
  const options = everyWayOn(view, cards, meld);
  return view.options.wilds === 'free' ? withoutIdleMoves(options, view.melds[meld - 1]) : options;
}

/** Every way to lay exactly these cards, given in any order: on the meld named, or else anywhere. */
export function layOptions(view: BanakilView, cards: readonly Card[], meld?: number): LayOption[] {
  if (cards.length === 0 || cards.length > MOST_CARDS_FOR_ONE_MELD) return [];
  if (meld !== undefined) return onMeld(view, cards, meld);
  return [...asNewMeld(view, cards), ...view.melds.flatMap((_, index) => onMeld(view, cards, index + 1))];
}

/** The melds that take these cards, or would once the viewer's turn has come. */
export function meldsThatTake(view: BanakilView, cards: readonly Card[]): number[] {
  if (view.seat === null) return [];
  const onTurn: BanakilView = { ...view, turn: view.seat, phase: 'lay' };
  return view.melds.map((_, index) => index + 1).filter((meld) => layOptions(onTurn, cards, meld).length > 0);
}

/** The naturals among these that one of the side's melds would take, once the viewer is down. Wilds go anywhere. */
export function cardsThatFit(view: BanakilView, cards: readonly Card[]): Set<Card> {
  if (view.seat === null) return new Set();
  const ready: BanakilView = { ...view, turn: view.seat, phase: 'lay', hand: cards, down: view.down.map(() => true) };
  const fits = (card: Card): boolean =>
    view.melds.some(
      (meld, index) =>
        (meld.kind === 'run' ? meld.suit === suitOf(card) : meld.rank === rankOf(card)) &&
        triesOnMeld(ready, index + 1, card).some((lay) => fitsMeld(meld, lay, view.options) && !checkMove(ready, lay)),
    );
  return new Set(cards.filter((card) => !isWild(card) && fits(card)));
}

function faultOnMeld(view: BanakilView, cards: readonly Card[], meld: number): Refusal | undefined {
  const [stuck] = furthestOn(view, cards, meld);
  const target = stuck.view.melds[meld - 1];
  const card = stuck.left[0];
  // All that can be meant on an opponent's joker is a swap.
  if (!sameSide(target.owner, view.turn, view.options) && holdsJoker(target)) {
    return checkMove(stuck.view, { type: 'swap', meld, card });
  }
  const faults = triesOnMeld(stuck.view, meld, card).map((lay) => checkMove(stuck.view, lay));
  return faults.find((fault) => fault?.code !== 'end-needed');
}

function faultAsNewMeld(view: BanakilView, cards: readonly Card[]): Refusal | undefined {
  const naturals = cards.filter((card) => !isWild(card)).toSorted((a, b) => a - b);
  const looksLikeSet = naturals.length > 1 && naturals.every((card) => rankOf(card) === rankOf(naturals[0]));
  return checkMove(view, { type: looksLikeSet ? 'set' : 'run', cards: [...naturals, ...cards.filter(isWild)] });
}

/** Why cards that have no lay option cannot be laid: the fault in what the player most plausibly meant. */
export function whyNotLaid(view: BanakilView, cards: readonly Card[], meld?: number): Refusal {
  const fault = meld === undefined ? faultAsNewMeld(view, cards) : faultOnMeld(view, cards, meld);
  const ifDown = { ...view, down: view.down.map(() => true) };
  if (meld === undefined && layOptions(ifDown, cards).length > 0) return { code: 'not-down' };
  return fault ?? { code: 'run-out-of-order' };
}
