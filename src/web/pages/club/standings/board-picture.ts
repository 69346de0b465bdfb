import i18next from 'i18next';
import type { Player } from '../../../../clubs/api.ts';
import type { Club } from '../../../shell/club/club.ts';
import { nameOf, namesOf, portraitOf } from '../../../shell/club/people.tsx';
import { formatScore, isolate } from '../../../ui/i18n.ts';
import { shapesOf } from '../../../ui/portrait-art.ts';
import { CENTRED, Poster, POSTER, token, type Spot } from '../../../ui/poster.ts';
import { mainFigure, type Board, type BoardRow } from './board.ts';

const HEAD = 290;
const FOOT = 110;
const ROW = 132;
const GAP = 14;
const FACE = 92;
const MEDAL = 68;
const FIGURE_WIDTH = 190;
const FIGURE_AT = POSTER.width - POSTER.margin - 36;
/** More would be too small to read in a chat. The text and the spreadsheet have everyone. */
const MOST_ROWS = 16;
/** Portraits are drawn on a grid of this size, of which a circle shows. */
const ART = { size: 64, shown: 60 };
const MEDALS = ['#ffcb38', '#d9dee3', '#e9b183'];

function drawFace(poster: Poster, club: Club, player: Player, at: Spot): void {
  const shapes = shapesOf(portraitOf(club, player));
  const [initial] = nameOf(club, player);
  const paint = (pen: CanvasRenderingContext2D): void => {
    pen.scale(FACE / ART.shown, FACE / ART.shown);
    pen.translate(-ART.size / 2, -ART.size / 2);
    for (const [path, colour, lineWidth] of shapes ?? []) {
      Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth, lineCap: 'round', lineJoin: 'round' });
      if (lineWidth) pen.stroke(new Path2D(path));
      else pen.fill(new Path2D(path));
    }
  };
  poster.face(at, FACE, initial.toUpperCase(), shapes ? paint : undefined);
}

function drawRow(poster: Poster, club: Club, { columns }: Board, row: BoardRow, top: number): void {
  const middle = top + ROW / 2;
  const line = { y: middle + 4, colour: token('ink') };
  poster.row(top, ROW, token(row.rank === 1 ? 'banana-light' : 'paper'));

  const rankAt = POSTER.margin + 62;
  poster.disc({ x: rankAt, y: middle }, MEDAL, MEDALS[row.rank - 1] ?? token('paper-shade'));
  poster.write(String(row.rank), { ...line, x: rankAt, size: 42, align: 'center', width: 56 });

  const faceAt = (index: number): number => rankAt + 100 + index * (FACE - GAP);
  for (const [index, player] of row.players.entries()) drawFace(poster, club, player, { x: faceAt(index), y: middle });

  const nameAt = faceAt(row.players.length - 1) + FACE / 2 + 22;
  const words = { x: nameAt, align: 'start', width: FIGURE_AT - FIGURE_WIDTH - nameAt } as const;
  const details = row.figures.slice(0, -1).map((figure, index) => `${columns[index]} ${formatScore(figure)}`);
  const nameY = details.length > 0 ? middle - 16 : line.y;
  poster.write(namesOf(club, row.players), { ...line, ...words, y: nameY, size: 50 });
  poster.write(details.join(' · '), { ...words, y: middle + 34, size: 30, colour: token('ink-soft') });
  const figure = { x: FIGURE_AT, y: line.y, size: 60, align: 'end', width: FIGURE_WIDTH } as const;
  poster.write(mainFigure(row), { ...figure, colour: token('leaf-edge') });
}

/** A board as a picture for a chat. */
export function drawBoard(canvas: HTMLCanvasElement, club: Club, board: Board): void {
  const rows = board.rows.slice(0, MOST_ROWS);
  const height = HEAD + rows.length * (ROW + GAP) + FOOT;
  const poster = Poster.on(canvas, height);
  if (!poster) return;
  poster.write(isolate(club.page.settings.name), { ...CENTRED, y: 104, size: 84, colour: token('banana') });
  poster.write(board.title, { ...CENTRED, y: 190, size: 44, colour: token('on-dark') });
  const small = { ...CENTRED, size: 30, colour: token('on-dark-soft') };
  poster.write(board.columns.at(-1) ?? '', { ...small, x: FIGURE_AT, y: HEAD - 26, align: 'end' });
  for (const [index, row] of rows.entries()) drawRow(poster, club, board, row, HEAD + index * (ROW + GAP));
  poster.write(i18next.t('brand.name'), { ...small, y: height - FOOT / 2 });
}
