import { CENTRED, Poster, POSTER, token } from '../../ui/poster.ts';

export interface PicturedSide {
  readonly name: string;
  readonly score: string;
  readonly isWinner: boolean;
  /** Each player's drawing from the page, or else their initial on a colour. */
  readonly faces: readonly { readonly drawing: SVGElement | null; readonly initial: string }[];
}

export interface PicturedResult {
  readonly caption: string;
  readonly headline: string;
  readonly sides: readonly PicturedSide[];
  readonly footer: string;
}

const HEAD = 280;
const FOOT = 110;
const ROW = { height: 190, gap: 24, padding: 28, face: 134, score: 240 };

async function imageOf(drawing: SVGElement): Promise<HTMLImageElement> {
  // Firefox draws no SVG that lacks a size of its own.
  const sized = drawing.cloneNode(true) as SVGElement;
  for (const side of ['width', 'height']) sized.setAttribute(side, String(ROW.face));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(sized))}`;
  await image.decode();
  return image;
}

async function drawSide(poster: Poster, { name, score, isWinner, faces }: PicturedSide, top: number): Promise<void> {
  const y = top + ROW.height / 2;
  const start = POSTER.margin + ROW.padding;
  poster.row(top, ROW.height, token(isWinner ? 'banana' : 'paper'));
  for (const [index, { drawing, initial }] of faces.entries()) {
    const image = drawing && (await imageOf(drawing));
    const corner = -ROW.face / 2;
    const at = { x: start + (index + 0.5) * ROW.face, y };
    poster.face(
      at,
      ROW.face,
      initial,
      image ? (pen) => pen.drawImage(image, corner, corner, ROW.face, ROW.face) : undefined,
    );
  }
  const nameAt = start + faces.length * ROW.face + ROW.padding;
  const scoreAt = POSTER.width - start;
  const line = { y, colour: token('ink') };
  poster.write(name, { ...line, x: nameAt, size: 54, align: 'start', width: scoreAt - ROW.score - nameAt });
  poster.write(score, { ...line, x: scoreAt, size: 96, align: 'end', width: ROW.score - ROW.padding });
}

/** A game's result as a PNG for a family chat, or `null` where the browser will not draw one. */
export async function drawResult({ caption, headline, sides, footer }: PicturedResult): Promise<Blob | null> {
  await document.fonts.ready;
  const canvas = document.createElement('canvas');
  const height = HEAD + sides.length * (ROW.height + ROW.gap) + FOOT;
  const poster = Poster.on(canvas, height);
  if (!poster) return null;
  poster.write(caption, { ...CENTRED, y: 80, size: 48, colour: token('banana') });
  poster.write(headline, { ...CENTRED, y: 180, size: 84, colour: token('on-dark') });
  for (const [index, side] of sides.entries()) await drawSide(poster, side, HEAD + index * (ROW.height + ROW.gap));
  poster.write(footer, { ...CENTRED, y: height - (FOOT + ROW.gap) / 2, size: 36, colour: token('on-dark-soft') });
  return new Promise((resolve) => canvas.toBlob(resolve));
}
