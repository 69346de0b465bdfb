const BAR_WIDTH = 30;
const REDRAW_MS = 100;
/** A log gets a plain line now and then, in place of a bar that redraws itself. */
const LOG_LINE_MS = 5000;
const MS_A_SECOND = 1000;
const CLEAR_LINE = '\r\u001B[K';

/** A progress bar on standard error. */
export class Progress {
  readonly #total: number;
  readonly #isLive = process.stderr.isTTY && process.env.TERM !== 'dumb';
  readonly #started = performance.now();
  #drawn = this.#started;
  #done = 0;

  constructor(total: number) {
    this.#total = total;
    if (this.#isLive) this.#draw('');
  }

  step(): void {
    this.#done++;
    const now = performance.now();
    const seconds = (now - this.#started) / MS_A_SECOND;
    if (this.#done === this.#total) {
      this.#draw(` in ${seconds.toFixed(1)} s`);
    } else if (now - this.#drawn >= (this.#isLive ? REDRAW_MS : LOG_LINE_MS)) {
      this.#drawn = now;
      this.#draw(`, about ${Math.ceil((seconds * (this.#total - this.#done)) / this.#done)} s left`);
    }
  }

  stop(): void {
    if (this.#isLive) process.stderr.write('\n');
  }

  #draw(timing: string): void {
    const bar = '█'.repeat(Math.floor((BAR_WIDTH * this.#done) / this.#total)).padEnd(BAR_WIDTH, '░');
    const text = `${bar} ${this.#done}/${this.#total} games${timing}`;
    process.stderr.write(this.#isLive ? CLEAR_LINE + text : `${text}\n`);
  }
}
