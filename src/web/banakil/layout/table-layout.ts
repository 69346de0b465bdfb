import { cardHeight, type Box, type Size } from './geometry.ts';
import { fitPanels, type PanelContent, type Panels } from './panels.ts';
import { spreadCards, type Spread } from './spread.ts';

export type Shape = 'phone' | 'landscape' | 'tablet' | 'desktop';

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

/** Pixels, but for the shares of the table's height that the hand and the discards may take. */
const MEASURES = {
  phone: {
    edge: 4,
    gap: 4,
    seat: 46,
    seatWidth: 150,
    prompt: 46,
    advice: 84,
    buttons: 46,
    lift: 12,
    handCard: 66,
    handShare: 0.26,
    pileCard: 42,
    pileShare: 0.12,
    meldCard: 44,
    title: 18,
  },
  landscape: {
    edge: 4,
    gap: 3,
    seat: 38,
    seatWidth: 180,
    prompt: 0,
    advice: 0,
    buttons: 96,
    lift: 10,
    handCard: 56,
    handShare: 0.3,
    pileCard: 36,
    pileShare: 0.17,
    meldCard: 40,
    title: 18,
  },
  tablet: {
    edge: 18,
    gap: 12,
    seat: 68,
    seatWidth: 220,
    prompt: 68,
    advice: 92,
    buttons: 56,
    lift: 20,
    handCard: 104,
    handShare: 0.21,
    pileCard: 72,
    pileShare: 0.12,
    meldCard: 68,
    title: 28,
  },
  desktop: {
    edge: 18,
    gap: 10,
    seat: 62,
    seatWidth: 230,
    prompt: 62,
    advice: 76,
    buttons: 52,
    lift: 20,
    handCard: 104,
    handShare: 0.2,
    pileCard: 72,
    pileShare: 0.13,
    meldCard: 68,
    title: 28,
  },
} as const;

type Measures = (typeof MEASURES)[Shape];

const SMALLEST_HAND_CARD = 38;
const SMALLEST_PILE_CARD = 26;
const SIDE_COLUMN = 196;
const FLANK = { width: 132, height: 150 };
const OWN_SEAT_ON_PHONE = 70;
const WIDEST_CONTROLS = 860;
const ROOMY = { width: 640, height: 620 };

function shapeOf({ width, height }: Size): Shape {
  const isWide = width > height * 1.2;
  if (isWide && height < ROOMY.height) return 'landscape';
  if (width < ROOMY.width) return 'phone';
  return isWide ? 'desktop' : 'tablet';
}

/** What is left of the table as parts are cut from its edges. */
class Room {
  box: Box;
  readonly #gap: number;

  constructor(box: Box, gap: number) {
    this.box = box;
    this.#gap = gap;
  }

  cut(edge: 'top' | 'bottom' | 'left' | 'right', length: number): Box {
    const { box } = this;
    const [start, extent] =
      edge === 'top' || edge === 'bottom' ? (['top', 'height'] as const) : (['left', 'width'] as const);
    const taken = length === 0 ? 0 : length + this.#gap;
    const isNear = edge === start;
    this.box = { ...box, [start]: box[start] + (isNear ? taken : 0), [extent]: box[extent] - taken };
    return { ...box, [start]: box[start] + (isNear ? 0 : box[extent] - length), [extent]: length };
  }
}

function centred(box: Box, size: Partial<Size>): Box {
  const width = Math.min(box.width, size.width ?? box.width);
  const height = Math.min(box.height, size.height ?? box.height);
  return { left: box.left + (box.width - width) / 2, top: box.top + (box.height - height) / 2, width, height };
}

/** The other seats from right to left, since play passes to the right. */
function cutOtherSeats(room: Room, others: number, shape: Shape, measures: Measures): Box[] {
  if (shape === 'desktop' && others > 1) {
    const across = others === 3 ? [centred(room.cut('top', measures.seat), { width: measures.seatWidth })] : [];
    const [right, left] = [room.cut('right', FLANK.width), room.cut('left', FLANK.width)];
    return [centred(right, FLANK), ...across, centred(left, FLANK)];
  }
  const row = room.cut('top', measures.seat);
  if (others === 1) return [centred(row, { width: MEASURES.tablet.seatWidth })];
  const width = Math.min(measures.seatWidth, (row.width - (others - 1) * measures.gap) / others);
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
    width: room.box.width,
    height: size.height * measures.handShare,
    largestCard: measures.handCard,
    smallestCard: SMALLEST_HAND_CARD,
    align: 'centre',
  });
  const box = room.cut('bottom', crowd.hand ? hand.height + measures.lift : 0);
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
  const ownSeat = line.cut('left', shape === 'phone' ? OWN_SEAT_ON_PHONE : measures.seatWidth);
  return { ...hand, buttons, advice, ownSeat: centred(ownSeat, { height: measures.seat }), prompt: line.box };
}

/** A phone on its side has no height to spare, so the words and buttons stand in a column. */
function cutControlColumn(room: Room, crowd: Crowd, size: Size): Controls {
  const measures = MEASURES.landscape;
  const column = new Room(room.cut('right', SIDE_COLUMN), measures.gap);
  const buttons = column.cut('bottom', crowd.hasButtons ? measures.buttons : 0);
  const advice = column.box;
  const ownSeat = column.cut('bottom', measures.seat);
  return { ...cutHand(room, crowd, size, measures), buttons, advice, ownSeat, prompt: column.box };
}

function cutPile(
  room: Room,
  crowd: Crowd,
  size: Size,
  measures: Measures,
): Pick<TableLayout, 'deck' | 'pile' | 'discards'> {
  const deckWidth = measures.pileCard;
  const beside = deckWidth + 2 * measures.gap;
  const discards = spreadCards(
    Array.from({ length: crowd.discards }, () => 0),
    {
      width: room.box.width - beside,
      height: Math.max(size.height * measures.pileShare, cardHeight(deckWidth)),
      largestCard: measures.pileCard,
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
    largestCard: measures.meldCard,
    titleHeight: measures.title,
    isSideBySide: shape === 'landscape' || shape === 'desktop',
  });
  return { shape, seats, panels, ...pile, ...controls };
}
