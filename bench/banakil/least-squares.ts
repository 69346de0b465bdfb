/** Pulls towards 0 the weights that the samples cannot tell apart. */
const RIDGE = 5;
const SWEEPS = 20_000;

/** A linear fit that keeps only the sums it needs, however many samples come. */
export class LeastSquares {
  readonly #products: number[][];
  readonly #moments: number[];

  constructor(terms: number) {
    this.#moments = Array.from({ length: terms }, () => 0);
    this.#products = this.#moments.map(() => [...this.#moments]);
  }

  add(terms: readonly number[], value: number): void {
    for (const [row, term] of terms.entries()) {
      this.#moments[row] += term * value;
      for (let column = 0; column < terms.length; column++) this.#products[row][column] += term * terms[column];
    }
  }

  /** By Gauss–Seidel: each weight in turn takes up what the others leave unexplained. */
  solve(): number[] {
    const weights = this.#moments.map(() => 0);
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (const [row, products] of this.#products.entries()) {
        const explained = products.reduce((sum, product, column) => sum + product * weights[column], 0);
        weights[row] += (this.#moments[row] - explained - RIDGE * weights[row]) / (products[row] + RIDGE);
      }
    }
    return weights;
  }
}
