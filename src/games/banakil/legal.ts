import { ACE, cardOf, isWild, SUITS, THREE, type Card, type Suit } from './card.ts';
import { checkMove } from './check.ts';
import { newMeldFault, SMALLEST_MELD } from './meld.ts';
import { ENDS, type BanakilMove, type NewMeld } from './move.ts';
import type { BanakilOptions } from './options.ts';
import { LARGEST_SET, SET_RANKS } from './set.ts';
import { isInPlay } from './state.ts';
import type { BanakilView } from './view.ts';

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

function meldCandidates(faces: readonly Card[], meld: number): BanakilMove[] {
  return faces.flatMap((card): BanakilMove[] => [
    { type: 'add', meld, card },
    ...ENDS.map((end): BanakilMove => ({ type: 'add', meld, card, end })),
    { type: 'swap', meld, card },
  ]);
}

function candidates(view: BanakilView): BanakilMove[] {
  if (view.phase === 'pick-up') {
    return [{ type: 'draw' }, ...view.discards.map((_, index): BanakilMove => ({ type: 'take', count: index + 1 }))];
  }
  const faces = [...new Set(view.hand)];
  return [
    ...newMelds(faces, view.options),
    ...view.melds.flatMap((_, index) => meldCandidates(faces, index + 1)),
    ...faces.map((card): BanakilMove => ({ type: 'discard', card })),
  ];
}

/** Every distinct legal move. Candidates go through the check, so that each rule is written once. */
export function legalMoves(view: BanakilView): BanakilMove[] {
  if (!isInPlay(view.phase) || view.seat !== view.turn) return [];
  return candidates(view).filter((move) => checkMove(view, move) === undefined);
}
