import { direction } from './i18n.ts';

/** In pixels. Chats show a picture about a third as wide. */
export const POSTER = { width: 1080, margin: 56 };

const LEAST_SHRINK = 0.55;
const CORNER_RADIUS = 30;

/** From the top, and from the side on which reading starts. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

interface Lettering extends Spot {
  readonly size: number;
  readonly colour: string;
  readonly align: CanvasTextAlign;
  readonly width: number;
}

/** Lettering in the middle of the poster, which may take all its width. */
export const CENTRED = { x: POSTER.width / 2, align: 'center', width: POSTER.width - 2 * POSTER.margin } as const;

/** The value of one of the app's CSS variables. */
export function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

function fromStart(x: number): number {
  return direction() === 'rtl' ? POSTER.width - x : x;
}

/** A picture for a family chat, in the app's own colours and lettering, and mirrored in Arabic. */
export class Poster {
  readonly #pen: CanvasRenderingContext2D;

  /** Clears the canvas to the app's green. A browser that will not draw gives no poster. */
  static on(canvas: HTMLCanvasElement, height: number): Poster | null {
    Object.assign(canvas, { width: POSTER.width, height });
    const pen = canvas.getContext('2d');
    return pen && new Poster(pen);
  }

  private constructor(pen: CanvasRenderingContext2D) {
    this.#pen = pen;
    Object.assign(pen, { direction: direction(), textBaseline: 'middle' });
    const glow = pen.createRadialGradient(CENTRED.x, 0, 0, CENTRED.x, 0, POSTER.width);
    glow.addColorStop(0, token('leaf'));
    glow.addColorStop(1, token('night'));
    pen.fillStyle = glow;
    pen.fillRect(0, 0, POSTER.width, pen.canvas.height);
  }

  /** Long words shrink to fit, and only then are squeezed. */
  write(text: string, { x, y, size, colour, align, width }: Lettering): void {
    const pen = this.#pen;
    pen.font = `700 ${size}px ${token('font')}`;
    const shrink = Math.max(LEAST_SHRINK, Math.min(1, width / pen.measureText(text).width));
    pen.font = `700 ${size * shrink}px ${token('font')}`;
    pen.fillStyle = colour;
    pen.textAlign = align;
    pen.fillText(text, fromStart(x), y, width);
  }

  /** A rounded band from margin to margin. */
  row(top: number, height: number, colour: string): void {
    const pen = this.#pen;
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(POSTER.margin, top, CENTRED.width, height, CORNER_RADIUS);
    pen.fill();
  }

  /** `paint` draws inside the disc, with the origin at its centre. */
  disc({ x, y }: Spot, width: number, colour: string, paint?: (pen: CanvasRenderingContext2D) => void): void {
    const pen = this.#pen;
    pen.save();
    pen.translate(fromStart(x), y);
    pen.beginPath();
    pen.arc(0, 0, width / 2, 0, 2 * Math.PI);
    pen.clip();
    pen.fillStyle = colour;
    pen.fill();
    paint?.(pen);
    pen.restore();
  }

  /** A player's portrait, or their initial where there is none to paint. */
  face(at: Spot, width: number, initial: string, paint?: (pen: CanvasRenderingContext2D) => void): void {
    this.disc(at, width, token('leaf'), paint);
    if (!paint) this.write(initial, { ...at, size: width / 2, colour: token('on-dark'), align: 'center', width });
  }
}
