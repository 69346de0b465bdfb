import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cards, position } from '../../../../../tests/rules/support/banakil-position.ts';
import { cardHeight, LEAST_TARGET, type Box, type Size } from './geometry.ts';
import { fanMeld } from './meld-fan.ts';
import { panelRows } from './seating.ts';
import { spreadCards, type Spread } from './spread.ts';
import { layOutTable, type LayoutInput, type TableLayout } from './table-layout.ts';

/** The four screens, less the app's bar. */
const TABLES = {
  phone: { width: 360, height: 596 },
  landscape: { width: 692, height: 360 },
  tablet: { width: 820, height: 1128 },
  desktop: { width: 1440, height: 848 },
};

const SEATINGS = {
  partners: {},
  two: { players: 2 },
  three: { players: 3 },
  'four alone': { sides: 'alone' },
};
type Seating = keyof typeof SEATINGS;
const EVERY_SEATING = Object.keys(SEATINGS) as Seating[];

const loose = (count: number) => Array.from({ length: count }, () => 0);

/** `melds` are shared evenly, unless they are given a panel at a time. */
function input(seating: Seating, hand: number, melds: number | number[], discards: number): LayoutInput {
  const rows = panelRows(position({ options: SEATINGS[seating] }).view(1).options);
  const panels = rows.flat();
  const count = (index: number) => (typeof melds === 'number' ? melds / panels.length : melds[index]);
  const contents = rows.map((row) => row.map((owners) => ({ owners, melds: count(panels.indexOf(owners)) })));
  return { hand: loose(hand), discards, panelRows: contents, openHands: 0, role: 'player', hasAdvice: false };
}

function overlap(a: Box, b: Box) {
  const across = Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left);
  const down = Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top);
  return Math.min(across, down) > 0.01;
}

function faultsOfSpread(name: string, { places, cardWidth }: Spread, box: Size) {
  return places.flatMap((place, index) => {
    const next = places.at(index + 1);
    const spills =
      place.left < 0 || place.left + cardWidth > box.width + 1 || place.top + cardHeight(cardWidth) > box.height;
    const isCovered = next && Math.max(next.left - place.left, next.top - place.top) < LEAST_TARGET;
    return spills || isCovered ? [`${name} card ${index}`] : [];
  });
}

function faultsOf(size: Size, shown: LayoutInput) {
  const layout = layOutTable(size, shown);
  const { seats, panels, scores, deck, pile, prompt, handBox, buttons } = layout;
  const parts = panels.flatMap(({ title, grid }) => [title, grid]);
  const boxes = [...Object.values(seats), ...parts, scores, deck, pile, prompt, handBox, buttons];
  const isOutside = (box: Box) =>
    Math.min(box.left, box.top) < 0 || box.left + box.width > size.width || box.top + box.height > size.height;
  const overfull = panels.filter(({ grid, melds }) =>
    melds.some(
      (meld) =>
        meld.top + meld.height > grid.height + 1 ||
        meld.left + meld.width > grid.width + 1 ||
        melds.some((other) => other !== meld && overlap(meld, other)),
    ),
  );
  return [
    ...boxes.filter(isOutside).map(() => 'outside'),
    ...boxes.filter((box, index) => boxes.slice(index + 1).some((other) => overlap(box, other))).map(() => 'overlap'),
    ...overfull.map(() => 'panel too full'),
    ...faultsOfSpread('hand', layout.hand, handBox),
    ...faultsOfSpread('discard', layout.discards, pile),
  ];
}

describe.each(Object.entries(TABLES))('the layout on a %s', (shape, size) => {
  it.each(['partners', 'four alone'] as const)('seats %s left, opposite and right', (seating) => {
    const layout = layOutTable(size, input(seating, 19, 0, 1));
    const { left, top, right, bottom } = layout.seats as Required<typeof layout.seats>;
    expect(layout.shape).toBe(shape);
    expect(left.left).toBeLessThan(top.left);
    expect(top.left).toBeLessThan(right.left);
    expect(top.top + top.height).toBeLessThan(left.top);
    expect(right.top).toBe(left.top);
    expect(bottom.top).toBeGreaterThan(left.top);
  });

  it('moves no panel in a usual round, as the hand empties, melds come or a hint opens', () => {
    const frames = ({ panels }: TableLayout) => panels.map(({ box, grid }) => [box, grid]);
    const early = layOutTable(size, input('partners', 19, 0, 0));
    const late = layOutTable(size, { ...input('partners', 3, 16, 9), hasAdvice: true });
    expect([frames(late), late.cardWidth]).toEqual([frames(early), early.cardWidth]);
    // A rank is half as high as a card is wide.
    expect(late.cardWidth / 2).toBeGreaterThanOrEqual(15);
  });

  it.each(EVERY_SEATING)('keeps each meld in its line and column however full the table gets, for %s', (seating) => {
    const cellsOf = (melds: number, hand: number, discards: number) => {
      const rooms = layOutTable(size, input(seating, hand, [melds, melds, 2, 2], discards)).panels[0].melds;
      const rank = (edge: 'left' | 'top', room: Box) =>
        new Set(rooms.map((other) => other[edge]).filter((other) => other < room[edge])).size;
      return rooms.map((room) => [rank('top', room), rank('left', room)]);
    };
    const fullest = cellsOf(16, 19, 1);
    for (let melds = 1; melds < 16; melds++) {
      expect(cellsOf(melds, 19, 1)).toEqual(fullest.slice(0, melds));
      expect(cellsOf(melds, 40, 30)).toEqual(fullest.slice(0, melds));
    }
  });

  // More cards than the pack holds, so no game can be fuller.
  it.each(EVERY_SEATING)('holds 40 cards in hand, 24 melds and 30 discards at once, for %s', (seating) => {
    expect(faultsOf(size, input(seating, 40, 24, 30))).toEqual([]);
  });

  it('holds a replay with every hand on show, above its controls', () => {
    const replay: LayoutInput = { ...input('partners', 14, 8, 10), role: 'replay', openHands: 3 };
    expect(faultsOf({ ...size, height: size.height * 0.78 }, replay)).toEqual([]);
  });

  it('holds any share of the pack', () => {
    const melds = fc.array(fc.nat(9), { minLength: 4, maxLength: 4 });
    const holds = (seating: Seating, hand: number, discards: number, counts: number[]) => {
      fc.pre(counts.reduce((total, count) => total + 3 * count, hand + discards) <= 100);
      expect(faultsOf(size, input(seating, hand, counts, discards))).toEqual([]);
    };
    fc.assert(fc.property(fc.constantFrom(...EVERY_SEATING), fc.nat(40), fc.nat(30), melds, holds), {
      seed: 1,
      numRuns: 150,
    });
  });
});

describe('a meld in its cell', () => {
  const run = cards('3H 4H 5H JK 7H 8H 9H 2S JH QH KH AH');
  const shown = (room: number, news = '') => {
    const { folded, width } = fanMeld(run, cards(news), 30, { width: room, height: 30 });
    expect(width).toBeLessThanOrEqual(room + 0.01);
    return run.filter((_, index) => !folded[index]);
  };

  it('shows every card where there is room', () => {
    expect(shown(200)).toEqual(run);
  });

  it('squares up a long run, but shows its ends, its wilds and what is new', () => {
    expect(shown(82, '5H')).toEqual(cards('3H 5H JK 2S AH'));
  });
});

describe('a spread of cards', () => {
  const space = { width: 352, height: 150, lift: 0, largestCard: 66, smallestCard: 38, align: 'centre' } as const;
  const rowsOf = ({ places }: Spread) =>
    [...new Set(places.map(({ top }) => top))].map((row) => places.filter(({ top }) => top === row).length);

  it('wraps 19 cards on a phone into two even rows of large cards', () => {
    const spread = spreadCards(loose(19), space);
    expect(rowsOf(spread)).toEqual([10, 9]);
    expect(spread.cardWidth).toBeGreaterThanOrEqual(60);
  });

  it('shrinks the cards a little to keep them on one row, but not a lot', () => {
    expect(rowsOf(spreadCards(loose(12), space))).toEqual([12]);
    expect(rowsOf(spreadCards(loose(14), space))).toEqual([7, 7]);
  });

  it('keeps a meld on one row, and apart from its neighbours', () => {
    const spread = spreadCards([1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 0, 0, 0], space);
    expect(rowsOf(spread)).toEqual([7, 8]);
    expect(spread.places[4].left - spread.places[3].left).toBeGreaterThan(spread.cardWidth);
  });
});
