import { useMemo } from 'react';
import { cardHeight, centred, FreeSpace, type Box, type Size } from './geometry.ts';
import { forReplay, MEASURES, shapeOf, type Measures, type Shape } from './measures.ts';
import { fitPanels, type PanelContent, type Panels } from './panels.ts';
import { spreadCards, type Spread } from './spread.ts';

/** How much there is to show. */
export interface LayoutInput {
  /** The group of each card in the hand, or `null` where no hand is shown. */
  readonly hand: readonly number[] | null;
  readonly discards: number;
  readonly panelRows: readonly (readonly PanelContent[])[];
  /** How many other hands a replay shows. */
  readonly openHands: number;
  /** A spectator has no buttons. A replay has no prompt either, and keeps its room for the hands on show. */
  readonly role: 'player' | 'spectator' | 'replay';
  /** The guide or the coach is speaking, which takes more lines than a prompt. */
  readonly hasAdvice: boolean;
}

/** The viewer's end of the table. */
interface Controls {
  readonly ownSeat: Box;
  readonly prompt: Box;
  /** Takes the place of the prompt and of the seat beside it. */
  readonly advice: Box;
  readonly handBox: Box;
  readonly hand: Spread;
  readonly buttons: Box;
  readonly deck: Box;
  readonly pile: Box;
  readonly discards: Spread;
}

export interface TableLayout extends Omit<Controls, 'ownSeat'>, Panels {
  readonly shape: Shape;
  readonly openHands: Box;
}

const SMALLEST_HAND_CARD = 36;
const SMALLEST_PILE_CARD = 26;
const WIDEST_HAND = 1240;
/** The share of a wide table that the prompt and the viewer's seat take, beside the discards. */
const PROMPT_SHARE = 0.5;
/** An open hand's row is this much of the height of the viewer's own cards. */
const OPEN_HAND_SHARE = 0.62;

/** The hand keeps its room as it empties, so that nothing above it moves. It takes more only when it must. */
function cutHand(
  space: FreeSpace,
  input: LayoutInput,
  kept: number,
  measures: Measures,
): Pick<Controls, 'hand' | 'handBox'> {
  const { lift, cards } = measures;
  const width = Math.min(space.box.width, WIDEST_HAND);
  const hand = spreadCards(input.hand ?? [], {
    width,
    height: kept - lift,
    lift,
    largestCard: cards.hand,
    smallestCard: Math.min(SMALLEST_HAND_CARD, cards.hand),
    align: 'centre',
  });
  const row = space.cut('bottom', input.hand ? Math.max(kept, hand.height + lift) : 0);
  const below = { ...row, top: row.top + lift, height: Math.max(row.height - lift, 0) };
  return { hand, handBox: centred(below, { width, height: hand.height }) };
}

function cutPile(
  space: FreeSpace,
  input: LayoutInput,
  measures: Measures,
): Pick<Controls, 'deck' | 'pile' | 'discards'> {
  const deckWidth = measures.cards.pile;
  const beside = deckWidth + 2 * measures.gap;
  const discards = spreadCards(
    Array.from({ length: input.discards }, () => 0),
    {
      width: space.box.width - beside,
      height: cardHeight(deckWidth),
      lift: 0,
      largestCard: deckWidth,
      smallestCard: SMALLEST_PILE_CARD,
      align: 'left',
    },
  );
  const row = space.cut('bottom', Math.max(discards.height, cardHeight(deckWidth)));
  const deck = centred({ ...row, width: deckWidth }, { height: cardHeight(deckWidth) });
  return { deck, discards, pile: { ...row, left: row.left + beside, width: row.width - beside } };
}

function splitPrompt(advice: Box, measures: Measures): Pick<Controls, 'advice' | 'prompt' | 'ownSeat'> {
  const line = new FreeSpace(centred(advice, { height: measures.prompt }), measures.gap);
  return { advice, ownSeat: line.cut('left', measures.ownSeat), prompt: line.box };
}

/** The buttons lie under the thumb. Advice takes its room from the hand, so that the melds stay as they are. */
function cutUpright(space: FreeSpace, input: LayoutInput, handHeight: number, measures: Measures): Controls {
  const buttons = space.cut('bottom', input.role === 'player' ? measures.buttons : 0);
  const words = input.hasAdvice ? measures.advice : measures.prompt;
  const hand = cutHand(space, input, handHeight + measures.prompt - words, measures);
  return { buttons, ...hand, ...splitPrompt(space.cut('bottom', words), measures), ...cutPile(space, input, measures) };
}

/** A wide table has no height to spare, so the buttons stand beside the hand and the prompt beside the discards. */
function cutWide(space: FreeSpace, input: LayoutInput, handHeight: number, measures: Measures): Controls {
  const { gap } = measures;
  const handSide = new FreeSpace(space.box, gap);
  const column = new FreeSpace(handSide.cut('right', input.role === 'player' ? measures.buttonColumn : 0), gap);
  const hand = cutHand(handSide, input, handHeight, measures);
  const buttons = column.cut('bottom', handHeight);

  const pileSide = new FreeSpace({ ...space.box, height: handSide.box.height }, gap);
  const words = pileSide.cut('right', space.box.width * PROMPT_SHARE);
  const pile = cutPile(pileSide, input, measures);
  space.box = { ...space.box, height: pileSide.box.height };
  const advice = { ...words, top: pile.pile.top, height: pile.pile.height };
  return { buttons, ...hand, ...splitPrompt(advice, measures), ...pile };
}

function cutForReplay(space: FreeSpace, input: LayoutInput, handHeight: number, measures: Measures): Controls {
  const beside = new FreeSpace(space.box, measures.gap);
  const column = beside.cut('left', measures.ownSeat);
  const hand = cutHand(beside, input, handHeight, measures);
  const row = space.cut('bottom', Math.max(space.box.height - beside.box.height - measures.gap, measures.seat.height));
  const nowhere = { ...row, width: 0, height: 0 };
  const ownSeat = centred({ ...row, width: column.width }, { height: measures.seat.height });
  return { ...hand, ownSeat, buttons: nowhere, advice: nowhere, prompt: nowhere, ...cutPile(space, input, measures) };
}

/** Serves the hand and all that goes with it, and says what is left for the melds. */
function cutAllButMelds(size: Size, input: LayoutInput, measures: Measures): Controls & { openHands: Box; left: Box } {
  const { edge, gap } = measures;
  const isWide = measures.buttonColumn > 0;
  const space = new FreeSpace(
    { left: edge, top: edge, width: size.width - 2 * edge, height: size.height - 2 * edge },
    gap,
  );
  const cutForPlay = isWide ? cutWide : cutUpright;
  const cutControls = input.role === 'replay' ? cutForReplay : cutForPlay;
  const controls = cutControls(space, input, Math.round(size.height * measures.handShare), measures);
  const openRows = isWide ? Math.min(input.openHands, 1) : input.openHands;
  const openHands = space.cut('top', openRows * Math.round(cardHeight(measures.cards.hand) * OPEN_HAND_SHARE));
  return { ...controls, openHands, left: space.box };
}

/** Where everything lies on a table of this size. */
export function layOutTable(size: Size, input: LayoutInput): TableLayout {
  const shape = shapeOf(size);
  const measures = input.role === 'replay' ? forReplay(MEASURES[shape]) : MEASURES[shape];
  const { ownSeat, left, ...controls } = cutAllButMelds(size, input, measures);
  const usual = cutAllButMelds(size, { ...input, hand: input.hand && [], discards: 0, hasAdvice: false }, measures);
  const panels = fitPanels(input.panelRows, left, usual.left, measures);
  return { shape, ...controls, ...panels, seats: { ...panels.seats, bottom: ownSeat } };
}

/** The layout, worked out again only when the size or the input really changes, and not on every tap. */
export function useLayout(size: Size, input: LayoutInput): TableLayout {
  const written = JSON.stringify(input);
  return useMemo(() => layOutTable(size, JSON.parse(written) as LayoutInput), [size, written]);
}
