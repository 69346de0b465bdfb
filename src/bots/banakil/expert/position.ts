import {
  addCard,
  handOf,
  holds,
  JOKER,
  NO_CARD,
  PACK,
  cloneHand,
  removeCard,
  cardsOf,
  rankOf,
  suitOf,
  SECOND_COPY,
  type Card,
  type Hand,
} from '../../../games/banakil/card.ts';
import { meldCards } from '../../../games/banakil/meld.ts';
import { cardsLaid, type Lay, type Take } from '../../../games/banakil/move.ts';
import { previewMove, type BanakilTold, type BanakilView, type ToldMove } from '../../../games/banakil/view.ts';

/** What everyone has seen one seat do in this round. */
export interface SeatRecord {
  /** The cards that it picked up in the open, and must still hold. */
  readonly known: Hand;
  /** The deepest card of each of its takes, which is the one that it was after. */
  readonly sought: Hand;
  readonly discarded: Hand;
  /** How many of its discards it had picked up in the open. */
  returned: number;
  lastDiscard: Card;
  /** Whether its last discard was such a one. */
  hasJustReturned: boolean;
  turns: number;
  takes: number;
  /** Its turns since it last laid a card. */
  quietTurns: number;
  /** How many discards its last pick-up took. */
  lastTake: number;
}

/** All that the seat to move knows. */
export interface Position {
  readonly view: BanakilView;
  readonly hand: Hand;
  /** One a seat. */
  readonly records: readonly SeatRecord[];
  /** The cards that may lie in the deck or in any other hand. */
  readonly unseen: Hand;
}

function note(record: SeatRecord, { move, taken = [] }: ToldMove): void {
  if (move.type === 'draw' || move.type === 'take') {
    record.turns++;
    record.quietTurns++;
    record.lastTake = taken.length;
    if (move.type === 'draw') return;
    record.takes++;
    addCard(record.sought, taken[0]);
    for (const card of taken) addCard(record.known, card);
    return;
  }
  if (move.type === 'discard') {
    addCard(record.discarded, move.card);
    record.lastDiscard = move.card;
    record.hasJustReturned = holds(record.known, move.card);
    if (record.hasJustReturned) record.returned++;
  } else {
    record.quietTurns = 0;
  }
  for (const card of move.type === 'discard' ? [move.card] : cardsLaid(move)) {
    if (holds(record.known, card)) removeCard(record.known, card);
  }
  if (move.type === 'swap') addCard(record.known, JOKER);
}

const WHOLE_PACK = handOf(PACK);

/** Of the history it reads only the current round. */
export function positionOf(view: BanakilView, history: readonly BanakilTold[]): Position {
  const records = view.handSizes.map((): SeatRecord => ({
    known: handOf([]),
    sought: handOf([]),
    discarded: handOf([]),
    returned: 0,
    lastDiscard: NO_CARD,
    hasJustReturned: false,
    turns: 0,
    takes: 0,
    quietTurns: 0,
    lastTake: 0,
  }));
  for (const told of history.slice(history.findLastIndex(({ seat }) => seat === null) + 1)) {
    if (told.seat !== null) note(records[told.seat - 1], told);
  }
  const unseen = cloneHand(WHOLE_PACK);
  const known = records.map((record, index) => (index + 1 === view.turn ? view.hand : cardsOf(record.known)));
  for (const cards of [view.discards, ...known, ...view.melds.map(meldCards)]) {
    for (const card of cards) removeCard(unseen, card);
  }
  return { view, hand: handOf(view.hand), records, unseen };
}

/** The mover's position after a take or a lay of their own. */
export function positionAfter({ view, records, unseen }: Position, move: Lay | Take): Position {
  const own = records[view.turn - 1];
  const record = { ...own, known: cloneHand(own.known), sought: cloneHand(own.sought) };
  note(record, { seat: view.turn, move, taken: move.type === 'take' ? view.discards.slice(-move.count) : [] });
  const after = previewMove(view, move);
  return { view: after, hand: handOf(after.hand), records: records.with(view.turn - 1, record), unseen };
}

/** The mover's position if the deck gave them this card, which must be unseen. */
export function positionAfterDraw({ view, hand, records, unseen }: Position, card: Card): Position {
  const record = { ...records[view.turn - 1] };
  note(record, { seat: view.turn, move: { type: 'draw' } });
  const held = handWith(hand, card);
  const rest = cloneHand(unseen);
  removeCard(rest, card);
  const handSizes = view.handSizes.with(view.turn - 1, held.size);
  const after: BanakilView = { ...view, phase: 'lay', hand: cardsOf(held), handSizes, deckSize: view.deckSize - 1 };
  return { view: after, hand: held, records: records.with(view.turn - 1, record), unseen: rest };
}

export function handWith(hand: Hand, card: Card): Hand {
  const grown = cloneHand(hand);
  addCard(grown, card);
  return grown;
}

export function copiesIn(hand: Hand, card: Card): number {
  const bits = hand.suits[suitOf(card)] >> rankOf(card);
  return (bits & 1) + ((bits >> SECOND_COPY) & 1);
}
