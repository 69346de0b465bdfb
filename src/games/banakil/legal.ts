import type { Refusal } from '../../core/refusal.ts';
import { ACE, cardOf, formatCard, isWild, SUITS, THREE, type Card, type Suit } from './card.ts';
import { arrangingMoves, moveThatLeaves } from './free-wilds.ts';
import {
  additionFault,
  holdsJoker,
  LARGEST_SET,
  newMeldFault,
  SET_RANKS,
  SMALLEST_MELD,
  swapFault,
  type Meld,
} from './meld.ts';
import { cardsLaid, ENDS, type BanakilMove, type Lay, type NewMeld, type OnMeld } from './move.ts';
import { formatMove } from './notation.ts';
import { sameSide, type BanakilOptions } from './options.ts';
import { isInPlay } from './state.ts';
import type { BanakilView } from './view.ts';

const IDLE_LAPS = 3;

export function mustDraw(idleTurns: number, options: BanakilOptions): boolean {
  return idleTurns >= IDLE_LAPS * options.players;
}

function checkPickUp(view: BanakilView): Refusal | undefined {
  if (view.phase === 'opening') return { code: 'opening-picks-nothing' };
  return view.phase === 'lay' ? { code: 'already-picked-up' } : undefined;
}

function checkTake(view: BanakilView, count: number): Refusal | undefined {
  if (mustDraw(view.idleTurns, view.options)) return { code: 'must-draw' };
  if (count < 1 || count > view.discards.length) {
    return { code: 'not-that-many-discards', details: { most: view.discards.length } };
  }
  return count > 1 && view.options.take === 'top' ? { code: 'top-discard-only' } : undefined;
}

function copiesOf(card: Card, cards: readonly Card[]): number {
  let copies = 0;
  for (let index = 0; index < cards.length; index++) {
    if (cards[index] === card) copies++;
  }
  return copies;
}

function checkHeld(view: BanakilView, cards: readonly Card[]): Refusal | undefined {
  for (const card of cards) {
    const held = copiesOf(card, view.hand);
    if (held >= copiesOf(card, cards)) continue;
    return { code: held > 0 ? 'too-few-copies' : 'not-in-hand', details: { card: formatCard(card) } };
  }
  return undefined;
}

function checkArranged(meld: Meld, move: OnMeld, run: readonly Card[], options: BanakilOptions): Refusal | undefined {
  if (options.wilds !== 'free') return { code: 'wilds-are-fixed' };
  if (meld.kind === 'set' || isWild(move.card)) return { code: 'wilds-move-for-naturals' };
  if (move.type === 'swap' && !holdsJoker(meld)) return { code: 'no-joker-to-swap' };
  const spelled = moveThatLeaves(meld, move, run);
  if (!spelled) return { code: 'not-that-run', details: { card: formatCard(move.card) } };
  return spelled.as ? undefined : { code: 'has-plain-spelling', details: { example: formatMove(spelled) } };
}

function checkPlain(meld: Meld, move: OnMeld, options: BanakilOptions): Refusal | undefined {
  const fault = move.type === 'add' ? additionFault(meld, move.card, move.end, options) : swapFault(meld, move.card);
  if (!fault) return undefined;
  const card = formatCard(move.card);
  const mayFitOtherwise = options.wilds === 'free' && (fault === 'does-not-fit' || fault === 'not-the-jokers-card');
  const way = mayFitOtherwise ? arrangingMoves(meld, move).at(0) : undefined;
  return way
    ? { code: 'wilds-must-move', details: { card, example: formatMove(way) } }
    : { code: fault, details: { card } };
}

function checkOnMeld(view: BanakilView, move: OnMeld): Refusal | undefined {
  const { options, turn } = view;
  if (move.meld < 1 || move.meld > view.melds.length) return { code: 'no-such-meld', details: { meld: move.meld } };
  const meld = view.melds[move.meld - 1];
  const reachesOpponents = move.type === 'swap' && options['joker-swap'] === 'any';
  if (!reachesOpponents && !sameSide(meld.owner, turn, options)) return { code: 'opponents-meld' };
  if (!view.down[turn - 1]) return { code: 'not-down' };
  return move.as ? checkArranged(meld, move, move.as, options) : checkPlain(meld, move, options);
}

function checkLay(view: BanakilView, move: Lay): Refusal | undefined {
  if (view.phase === 'opening' && view.options.opening === 'discard') return { code: 'opening-discards-only' };
  const notHeld = checkHeld(view, cardsLaid(move));
  if (notHeld) return notHeld;
  if (move.type === 'add' || move.type === 'swap') return checkOnMeld(view, move);
  const fault = newMeldFault(move.type, move.cards, view.options);
  return fault && { code: fault };
}

function checkDiscard(view: BanakilView, card: Card): Refusal | undefined {
  if (card === view.barred && view.hand.some((other) => other !== card)) {
    return { code: 'just-taken', details: { card: formatCard(card) } };
  }
  return checkHeld(view, [card]);
}

export function checkMove(view: BanakilView, move: BanakilMove): Refusal | undefined {
  if (view.phase === 'over') return { code: 'game-over' };
  if (view.phase === 'deal') return { code: 'deal-due' };
  if (view.seat !== view.turn) return { code: 'not-your-turn', details: { seat: view.turn } };
  if (move.type === 'draw') return checkPickUp(view);
  if (move.type === 'take') return checkPickUp(view) ?? checkTake(view, move.count);
  if (view.phase === 'pick-up') return { code: 'pick-up-first' };
  return move.type === 'discard' ? checkDiscard(view, move.card) : checkLay(view, move);
}

/** A meld's one 2 and one joker. */
const MOST_WILDS = 2;

/** Every way to fill consecutive places of a suit with the held naturals and up to two wilds. */
function runCandidates(faces: readonly Card[], suit: Suit): NewMeld[] {
  const wilds = faces.filter(isWild);
  const runs: NewMeld[] = [];
  function grow(cards: Card[], rank: number, wildsUsed: number): void {
    if (cards.length >= SMALLEST_MELD) runs.push({ type: 'run', cards });
    if (rank > ACE) return;
    const natural = cardOf(rank, suit);
    if (faces.includes(natural)) grow([...cards, natural], rank + 1, wildsUsed);
    if (wildsUsed === MOST_WILDS) return;
    for (const wild of wilds) {
      if (!cards.includes(wild)) grow([...cards, wild], rank + 1, wildsUsed + 1);
    }
  }
  for (let low = THREE; low <= ACE; low++) grow([], low, 0);
  return runs;
}

/** Every choice of three or four among the held naturals of a rank and the wilds, in a set's written order. */
function setCandidates(faces: readonly Card[], rank: number): NewMeld[] {
  const naturals = SUITS.map((suit) => cardOf(rank, suit)).filter((card) => faces.includes(card));
  let choices: Card[][] = [[]];
  for (const card of [...naturals, ...faces.filter(isWild)]) {
    const longer = choices.filter((cards) => cards.length < LARGEST_SET).map((cards) => [...cards, card]);
    choices = choices.concat(longer);
  }
  return choices.filter((cards) => cards.length >= SMALLEST_MELD).map((cards) => ({ type: 'set', cards }));
}

/** Every distinct meld that can be made of some of these cards. */
export function newMelds(cards: readonly Card[], options: BanakilOptions): NewMeld[] {
  const faces = [...new Set(cards)];
  const runs = SUITS.flatMap((suit) => runCandidates(faces, suit));
  const sets = SET_RANKS.flatMap((rank) => setCandidates(faces, rank));
  return [...runs, ...sets].filter((meld) => newMeldFault(meld.type, meld.cards, options) === undefined);
}

/** Every distinct move that might put this card on the meld with this number, the plain ones first. Not yet checked. */
export function triesOnMeld({ melds, options }: BanakilView, meld: number, card: Card): OnMeld[] {
  const add: OnMeld = { type: 'add', meld, card };
  const swap: OnMeld = { type: 'swap', meld, card };
  const plain = [add, ...ENDS.map((end): OnMeld => ({ type: 'add', meld, card, end })), swap];
  if (options.wilds !== 'free') return plain;
  const arranged = [add, swap].flatMap((move) => arrangingMoves(melds[meld - 1], move));
  return [...plain, ...arranged.filter((move) => move.as)];
}

function candidates(view: BanakilView): BanakilMove[] {
  if (view.phase === 'pick-up') {
    return [{ type: 'draw' }, ...view.discards.map((_, index): BanakilMove => ({ type: 'take', count: index + 1 }))];
  }
  const faces = [...new Set(view.hand)];
  return [
    ...newMelds(faces, view.options),
    ...view.melds.flatMap((_, index) => faces.flatMap((card) => triesOnMeld(view, index + 1, card))),
    ...faces.map((card): BanakilMove => ({ type: 'discard', card })),
  ];
}

/** Every distinct legal move. Candidates go through the check, so that each rule is written once. */
export function legalMoves(view: BanakilView): BanakilMove[] {
  if (!isInPlay(view.phase) || view.seat !== view.turn) return [];
  return candidates(view).filter((move) => checkMove(view, move) === undefined);
}
