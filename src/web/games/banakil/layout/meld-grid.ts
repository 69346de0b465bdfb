import type { Box, Size } from './geometry.ts';

export interface Grid {
  readonly columns: number;
  readonly lines: number;
}

interface Cell {
  readonly column: number;
  readonly line: number;
}

/** A grid, and the cell of each meld in the order that they were laid. */
export interface FilledGrid extends Grid {
  readonly cells: readonly Cell[];
}

/**
 * Gives each meld the next free cell. A full grid gains a column or a line for the newcomers, whichever `prefers` says,
 * so that no meld ever changes its own.
 */
export function fillGrid(start: Grid, melds: number, prefers: (grid: Grid, other: Grid) => boolean): FilledGrid {
  let grid = start;
  const cells = Array.from({ length: start.columns * start.lines }, (_, index) => ({
    column: index % start.columns,
    line: Math.floor(index / start.columns),
  }));
  while (cells.length < melds) {
    const { columns, lines } = grid;
    const wider = { columns: columns + 1, lines };
    const taller = { columns, lines: lines + 1 };
    grid = prefers(wider, taller) ? wider : taller;
    if (grid === wider) cells.push(...Array.from({ length: lines }, (_, line) => ({ column: columns, line })));
    else cells.push(...Array.from({ length: columns }, (_, column) => ({ column, line: lines })));
  }
  return { ...grid, cells: cells.slice(0, melds) };
}

/** Each meld's room, which takes in any free cells to its right. */
export function roomsIn({ columns, cells }: FilledGrid, cell: Size): Box[] {
  return cells.map(({ column, line }) => {
    const isLastOfLine = !cells.some((other) => other.line === line && other.column > column);
    const width = cell.width * (isLastOfLine ? columns - column : 1);
    return { left: column * cell.width, top: line * cell.height, width, height: cell.height };
  });
}
