/** A figure and its 95% interval, whose ends are `null` when a single sample gives no measure of spread. */
export interface Estimate {
  readonly mean: number;
  readonly low: number | null;
  readonly high: number | null;
}

const Z_95 = 1.96;
/** Student's t for 1 to 10 degrees of freedom. Past these, `Z_95 + T_TAIL / freedom` is within 0.005. */
const T_95 = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228];
const T_TAIL = 2.6;
/** A variance below this is only rounding. */
const NO_VARIANCE = 1e-15;

/** A running ratio of two totals, such as points to rounds, over independent samples of any size. */
export class Ratio {
  #samples = 0;
  #amount = 0;
  #size = 0;
  #amountSquared = 0;
  #sizeSquared = 0;
  #product = 0;

  add(amount: number, size: number): void {
    this.#samples++;
    this.#amount += amount;
    this.#size += size;
    this.#amountSquared += amount * amount;
    this.#sizeSquared += size * size;
    this.#product += amount * size;
  }

  /** Student's interval. */
  estimate(): Estimate {
    const mean = this.#mean();
    const freedom = this.#samples - 1;
    if (freedom < 1) return { mean, low: null, high: null };
    const reach = (T_95.at(freedom - 1) ?? Z_95 + T_TAIL / freedom) * Math.sqrt(this.#variance());
    return { mean, low: mean - reach, high: mean + reach };
  }

  /**
   * Wilson's interval, for a ratio between 0 and 1, at the number of independent trials that would vary as much.
   * A few samples can agree by luck, so with those it never claims more trials than there were.
   */
  proportion(): Estimate {
    const mean = this.#mean();
    const variance = this.#variance();
    const equivalent = variance > NO_VARIANCE ? (mean * (1 - mean)) / variance : this.#size;
    const trials = this.#samples > T_95.length ? equivalent : Math.min(equivalent, this.#size);
    const pull = Z_95 ** 2 / trials;
    const centre = (mean + pull / 2) / (1 + pull);
    const reach = Math.sqrt(pull * mean * (1 - mean) + pull ** 2 / 4) / (1 + pull);
    return { mean, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
  }

  #mean(): number {
    return this.#amount / this.#size;
  }

  /** Of the mean, by the delta method. */
  #variance(): number {
    if (this.#samples < 2) return 0;
    const mean = this.#mean();
    const residue = this.#amountSquared - 2 * mean * this.#product + mean ** 2 * this.#sizeSquared;
    return (Math.max(0, residue) * this.#samples) / (this.#samples - 1) / this.#size ** 2;
  }
}
