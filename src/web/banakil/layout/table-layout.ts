import { cardHeight, type Box, type Size } from './geometry.ts';
import { MEASURES, shapeOf, type Measures, type Shape } from './measures.ts';
import { fitPanels, type PanelContent, type Panels } from './panels.ts';
import { centred, Room } from './room.ts';
import { spreadCards, type Spread } from './spread.ts';

/** How much there is to show. */
export interface Crowd {
  readonly players: number;
  /** The group of each card in the hand, or `null` where no hand is shown. */
  readonly hand: readonly number[] | null;
  readonly discards: number;
  readonly panels: readonly PanelContent[];
  readonly hasButtons: boolean;
  /** The guide or the coach is speaking, which takes more lines than a prompt. */
  readonly hasAdvice: boolean;
}

export interface TableLayout {
  readonly shape: Shape;
  /** In order of play, starting with the seat at the bottom. */
  readonly seats: readonly Box[];
  readonly panels: Panels;
  readonly deck: Box;
  readonly pile: Box;
  readonly discards: Spread;
  readonly prompt: Box;
  /** Takes the place of the prompt and of the seat beside it. */
  readonly advice: Box;
  readonly handBox: Box;
  readonly hand: Spread;
  readonly buttons: Box;
}

const SMALLEST_HAND_CARD = 38;
const SMALLEST_PILE_CARD = 26;
const SIDE_COLUMN = 172;
const FLANK = { width: 150, height: 200 };
const OWN_SEAT_ON_PHONE = 72;
const WIDEST_CONTROLS = 900;
const WIDEST_HAND = 1240;

/** The other seats from right to left, since play passes to the right. */
function cutOtherSeats(room: Room, others: number, shape: Shape, measures: Measures): Box[] {
  if (shape === 'desktop' && others > 1) {
    const across = others === 3 ? [centred(room.cut('top', measures.seat.height), { width: measures.seat.width })] : [];
    const [right, left] = [room.cut('right', FLANK.width), room.cut('left', FLANK.width)];
    return [centred(right, FLANK), ...across, centred(left, FLANK)];
  }
  const row = room.cut('top', measures.seat.height);
  if (others === 1) return [centred(row, { width: MEASURES.tablet.seat.width })];
  const width = Math.min(measures.seat.width, (row.width - (others - 1) * measures.gap) / others);
  const step = (row.width - width) / (others - 1);
  return Array.from({ length: others }, (_, index) => ({
    ...row,
    left: row.left + (others - 1 - index) * step,
    width,
  }));
}

type Controls = Pick<TableLayout, 'prompt' | 'advice' | 'buttons' | 'hand' | 'handBox'> & { readonly ownSeat: Box };

function cutHand(room: Room, crowd: Crowd, size: Size, measures: Measures): Pick<Controls, 'hand' | 'handBox'> {
  const hand = spreadCards(crowd.hand ?? [], {
    width: Math.min(room.box.width, WIDEST_HAND),
    height: size.height * measures.shares.hand,
    largestCard: measures.cards.hand,
    smallestCard: SMALLEST_HAND_CARD,
    align: 'centre',
  });
  const box = centred(room.cut('bottom', crowd.hand ? hand.height + measures.lift : 0), { width: WIDEST_HAND });
  return { hand, handBox: crowd.hand ? { ...box, top: box.top + measures.lift, height: hand.height } : box };
}

/** The prompt lies above the hand and the buttons below it, under the thumb. */
function cutControlRows(room: Room, crowd: Crowd, size: Size, shape: Shape): Controls {
  const measures = MEASURES[shape];
  const buttons = centred(room.cut('bottom', crowd.hasButtons ? measures.buttons : 0), { width: WIDEST_CONTROLS });
  const hand = cutHand(room, crowd, size, measures);
  const row = room.cut('bottom', crowd.hasAdvice ? measures.advice : measures.prompt);
  const advice = centred(row, { width: WIDEST_CONTROLS });
  const line = new Room(advice, measures.gap);
  const ownSeat = line.cut('left', shape === 'phone' ? OWN_SEAT_ON_PHONE : measures.seat.width);
  return { ...hand, buttons, advice, ownSeat: centred(ownSeat, { height: measures.seat.height }), prompt: line.box };
}

/** A phone on its side has no height to spare, so the words and buttons stand in a column. */
function cutControlColumn(room: Room, crowd: Crowd, size: Size): Controls {
  const measures = MEASURES.landscape;
  const column = new Room(room.cut('right', SIDE_COLUMN), measures.gap);
  const buttons = column.cut('bottom', crowd.hasButtons ? measures.buttons : 0);
  const advice = column.box;
  const ownSeat = column.cut('bottom', measures.seat.height);
  return { ...cutHand(room, crowd, size, measures), buttons, advice, ownSeat, prompt: column.box };
}

function cutPile(
  room: Room,
  crowd: Crowd,
  size: Size,
  measures: Measures,
): Pick<TableLayout, 'deck' | 'pile' | 'discards'> {
  const deckWidth = measures.cards.pile;
  const beside = deckWidth + 2 * measures.gap;
  const discards = spreadCards(
    Array.from({ length: crowd.discards }, () => 0),
    {
      width: room.box.width - beside,
      height: Math.max(size.height * measures.shares.pile, cardHeight(deckWidth)),
      largestCard: measures.cards.pile,
      smallestCard: SMALLEST_PILE_CARD,
      align: 'left',
    },
  );
  const row = room.cut('bottom', Math.max(discards.height, cardHeight(deckWidth)));
  const deck = centred({ ...row, width: deckWidth }, { height: cardHeight(deckWidth) });
  return { deck, discards, pile: { ...row, left: row.left + beside, width: row.width - beside } };
}

/** Where everything lies on a table of this size. The hand is served first, and the melds get what is left. */
export function layOutTable(size: Size, crowd: Crowd): TableLayout {
  const shape = shapeOf(size);
  const measures = MEASURES[shape];
  const { edge } = measures;
  const room = new Room(
    { left: edge, top: edge, width: size.width - 2 * edge, height: size.height - 2 * edge },
    measures.gap,
  );
  const { ownSeat, ...controls } =
    shape === 'landscape' ? cutControlColumn(room, crowd, size) : cutControlRows(room, crowd, size, shape);
  const seats = [ownSeat, ...cutOtherSeats(room, crowd.players - 1, shape, measures)];
  const pile = cutPile(room, crowd, size, measures);
  const panels = fitPanels(crowd.panels, room.box, {
    largestCard: measures.cards.meld,
    titleHeight: measures.title,
    isSideBySide: shape === 'landscape' || shape === 'desktop',
  });
  return { shape, seats, panels, ...pile, ...controls };
}
