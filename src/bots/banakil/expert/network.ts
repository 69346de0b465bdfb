/** A dense layer: for each input its weight on each unit, and each unit's bias. */
export interface Layer {
  readonly weights: readonly (readonly number[])[];
  readonly biases: readonly number[];
}

/** Gives a network's outputs for some inputs. */
export type Predictor = (inputs: readonly number[]) => number[];

/** A network, or a stand-in for one that is not trained yet. */
export type Model = Pick<Network, 'predictor'>;

const ROWS_AT_ONCE = 4;

/** Adds each row of weights, times its value, to the sums. Four rows at a time take half as long as one at a time. */
function addRows(sums: number[], rows: Layer['weights'], values: readonly number[]): void {
  let at = 0;
  for (; at + ROWS_AT_ONCE <= rows.length; at += ROWS_AT_ONCE) {
    const [a, b, c, d] = [values[at], values[at + 1], values[at + 2], values[at + 3]];
    const [rowA, rowB, rowC, rowD] = [rows[at], rows[at + 1], rows[at + 2], rows[at + 3]];
    for (let unit = 0; unit < sums.length; unit++) {
      sums[unit] += a * rowA[unit] + b * rowB[unit] + (c * rowC[unit] + d * rowD[unit]);
    }
  }
  for (; at < rows.length; at++) {
    for (let unit = 0; unit < sums.length; unit++) sums[unit] += values[at] * rows[at][unit];
  }
}

/** A rectifier with its corner rounded. A square root, unlike an exponential, is the same on every device. */
function squareplus(sum: number): number {
  return (sum + Math.sqrt(sum * sum + 1) - 1) / 2;
}

/** A multilayer perceptron. */
export class Network {
  readonly #layers: readonly Layer[];

  constructor(layers: readonly Layer[]) {
    this.#layers = layers;
  }

  /** For the positions of one decision. They differ in few inputs, so the first layer adds only what changed. */
  predictor(): Predictor {
    const [{ weights, biases }] = this.#layers;
    const sums = biases.slice();
    let last: readonly number[] | undefined;
    return (inputs) => {
      if (inputs.length !== weights.length) throw new Error('These weights are for other features.');
      const rows: (readonly number[])[] = [];
      const changes: number[] = [];
      for (let input = 0; input < inputs.length; input++) {
        const change = last ? inputs[input] - last[input] : inputs[input];
        if (change === 0) continue;
        rows.push(weights[input]);
        changes.push(change);
      }
      addRows(sums, rows, changes);
      last = inputs;
      return this.#outputsFrom(sums);
    };
  }

  #outputsFrom(firstSums: number[]): number[] {
    let sums = firstSums;
    for (let depth = 1; depth < this.#layers.length; depth++) {
      const { weights, biases } = this.#layers[depth];
      const units = sums.slice();
      for (let unit = 0; unit < units.length; unit++) units[unit] = squareplus(units[unit]);
      sums = biases.slice();
      addRows(sums, weights, units);
    }
    return sums;
  }
}

/** A layer as it is stored: its biases and then its weights, as little-endian 16-bit multiples of `step`, in base 64. */
export interface StoredLayer {
  readonly units: number;
  readonly step: number;
  readonly numbers: string;
}

function layerFrom({ units, step, numbers }: StoredLayer): Layer {
  const bytes = new DataView(Uint8Array.from(atob(numbers), (letter) => letter.charCodeAt(0)).buffer);
  const size = Int16Array.BYTES_PER_ELEMENT;
  const rowAt = (row: number): number[] =>
    Array.from({ length: units }, (_, unit) => step * bytes.getInt16((row * units + unit) * size, true));
  const [biases, ...weights] = Array.from({ length: bytes.byteLength / size / units }, (_, row) => rowAt(row));
  return { biases, weights };
}

export function networkFrom(stored: readonly StoredLayer[]): Network {
  return new Network(stored.map(layerFrom));
}
