import { centred, FreeSpace, sum, widthsDown, type Box, type Size } from './geometry.ts';
import type { Measures } from './measures.ts';
import { fillGrid, roomsIn, type Grid } from './meld-grid.ts';
import type { Chair, Owners } from './seating.ts';

export interface PanelContent {
  readonly owners: Owners;
  readonly melds: number;
}

export interface Panel {
  readonly box: Box;
  readonly title: Box;
  readonly grid: Box;
  /** The room of each meld, within the grid. */
  readonly melds: readonly Box[];
}

export interface Panels {
  readonly cardWidth: number;
  readonly panels: readonly Panel[];
  readonly seats: Partial<Record<Chair, Box>>;
  /** For the game's score. */
  readonly scores: Box;
}

// In widths of a card. A cell holds five cards and the gap to the next, or else two more that are whole.
const CORNER_CELL: Size = { width: 2.9, height: 1.04 };
const WHOLE_CELL: Size = { width: 3.4, height: 1.52 };

const FLANK_ASPECT = 1.35;
const PADDING = 4;
const SMALLEST_CARD = 10;
const SMALLEST_WHOLE_CARD = 44;
/** Cells are kept from the start for so many melds a player. Two players have more turns, and lay more. */
const USUAL_MELDS = { twoPlayers: 6, more: 4 };
/** The least that a title takes beside a seat. */
const NARROWEST_TITLE = 46;

function headHeight({ owners }: PanelContent, measures: Measures): number {
  const hasSeatAbove = owners.some((chair) => chair === 'top' || (chair !== 'bottom' && measures.flank === 0));
  return hasSeatAbove ? measures.seat.height : measures.title;
}

interface Frame extends Pick<Panel, 'box' | 'title' | 'grid'> {
  readonly seats: Panels['seats'];
  /** What is left of the head, on the right. */
  readonly corner: Box;
}

/** Seats the panel's players at its edges. */
function frame(content: PanelContent, box: Box, measures: Measures): Frame {
  const { owners } = content;
  const space = new FreeSpace(box, 0);
  const seats: Panels['seats'] = {};
  const flanks = owners.filter((chair) => chair === 'left' || chair === 'right');
  if (measures.flank > 0)
    for (const chair of flanks)
      seats[chair] = centred(space.cut(chair, measures.flank), { height: measures.flank * FLANK_ASPECT });
  const head = new FreeSpace(space.cut('top', headHeight(content, measures)), 0);
  if (measures.flank === 0) {
    const width = Math.min(measures.seat.width, (box.width - NARROWEST_TITLE) / flanks.length);
    for (const chair of flanks) seats[chair] = head.cut(chair, width);
  }
  if (owners.includes('top')) seats.top = centred(head.box, { width: measures.seat.width });
  const corner = head.cut('right', flanks.length > 0 ? 0 : (head.box.width - (seats.top?.width ?? 0)) / 2);
  head.cut('right', seats.top?.width ?? 0);
  const { left, top, width, height } = space.box;
  const grid = { left: left + PADDING, top: top + PADDING, width: width - 2 * PADDING, height: height - PADDING };
  return { box, title: head.box, grid, seats, corner };
}

function across(row: Box, count: number, gap: number): Box[] {
  const width = (row.width - (count - 1) * gap) / count;
  return Array.from({ length: count }, (_, index) => ({ ...row, left: row.left + index * (width + gap), width }));
}

type Rows = readonly (readonly PanelContent[])[];

/** The room for melds: the width of a grid in each row, and the height that the rows share. */
interface Room {
  readonly widths: readonly number[];
  readonly height: number;
}

function roomOf(rows: Rows, space: Box, measures: Measures): Room {
  const heads = sum(rows.map((row) => headHeight(row[0], measures) + PADDING));
  return {
    widths: rows.map((row) => frame(row[0], across(space, row.length, measures.gap)[0], measures).grid.width),
    height: space.height - heads - (rows.length - 1) * measures.gap,
  };
}

/** The width of the largest card that a grid in each row has room for. */
function cardWidthIn(grids: readonly Grid[], room: Room, measures: Measures): number {
  const largestIn = (cell: Size): number =>
    Math.min(
      measures.cards.meld,
      room.height / sum(grids.map(({ lines }) => lines)) / cell.height,
      ...grids.map(({ columns }, row) => room.widths[row] / columns / cell.width),
    );
  const isWhole = measures.hasWholeMelds && largestIn(WHOLE_CELL) >= SMALLEST_WHOLE_CARD;
  return Math.max(Math.floor(largestIn(isWhole ? WHOLE_CELL : CORNER_CELL)), SMALLEST_CARD);
}

/** For each row, the grid that holds a usual round's melds in the largest cards. */
function usualGrids(rows: Rows, room: Room, measures: Measures): Grid[] {
  const cellsOf = (shape: Size, smallest: number): Size[] =>
    widthsDown(measures.cards.meld, smallest).map((card) => ({
      width: card * shape.width,
      height: card * shape.height,
    }));
  const cells = [
    ...(measures.hasWholeMelds ? cellsOf(WHOLE_CELL, SMALLEST_WHOLE_CARD) : []),
    ...cellsOf(CORNER_CELL, SMALLEST_CARD),
  ];
  const players = rows.flat().flatMap(({ owners }) => owners).length;
  const meldsEach = players === 2 ? USUAL_MELDS.twoPlayers : USUAL_MELDS.more;
  const gridsOf = (cell: Size): Grid[] =>
    rows.map(([{ owners }], row) => {
      const columns = Math.max(Math.floor(room.widths[row] / cell.width), 1);
      return { columns, lines: Math.ceil((owners.length * meldsEach) / columns) };
    });
  const fits = (cell: Size): boolean => sum(gridsOf(cell).map(({ lines }) => lines)) * cell.height <= room.height;
  // Only a window smaller than any phone fits none.
  return gridsOf(cells.find(fits) ?? cells[cells.length - 1]);
}

/**
 * Shares the room between rows of panels so that their cards are as large as they can be. The grids are planned for
 * `usualSpace`, so that melds only close up when a large hand or many discards leave them less.
 */
export function fitPanels(rows: Rows, space: Box, usualSpace: Box, measures: Measures): Panels {
  const usualRoom = roomOf(rows, usualSpace, measures);
  const usual = usualGrids(rows, usualRoom, measures);
  const filled = rows.map((row, index) => {
    const cardWidthWith = (grid: Grid): number => cardWidthIn(usual.with(index, grid), usualRoom, measures);
    const prefers = (grid: Grid, other: Grid): boolean => cardWidthWith(grid) > cardWidthWith(other);
    return row.map(({ melds }) => fillGrid(usual[index], melds, prefers));
  });
  const largest = filled.map((grids) => ({
    columns: Math.max(...grids.map(({ columns }) => columns)),
    lines: Math.max(...grids.map(({ lines }) => lines)),
  }));

  const room = roomOf(rows, space, measures);
  const lineHeight = room.height / sum(largest.map(({ lines }) => lines));
  const free = new FreeSpace(space, measures.gap);
  const framed = rows.flatMap((row, index) => {
    const height = headHeight(row[0], measures) + PADDING + largest[index].lines * lineHeight;
    const boxes = across(free.cut('top', height), row.length, measures.gap);
    return row.map((content, place) => {
      const parts = frame(content, boxes[place], measures);
      const grid = filled[index][place];
      return { ...parts, melds: roomsIn(grid, { width: parts.grid.width / grid.columns, height: lineHeight }) };
    });
  });
  return {
    cardWidth: cardWidthIn(largest, room, measures),
    panels: framed.map(({ box, title, grid, melds }) => ({ box, title, grid, melds })),
    seats: Object.assign({}, ...framed.map(({ seats }) => seats)) as Panels['seats'],
    scores: (framed.find(({ corner }) => corner.width > 0) ?? framed[0]).corner,
  };
}
