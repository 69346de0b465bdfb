import type { Outcome } from './win-chance.ts';

/** A dense layer. Its weights are listed input by input, so that one input's lie together. */
export interface Layer {
  readonly weights: Float32Array;
  readonly biases: Float32Array;
}

function addScaled(sums: Float64Array, weights: Float32Array, input: number, scale: number): void {
  const start = input * sums.length;
  for (let unit = 0; unit < sums.length; unit++) sums[unit] += scale * weights[start + unit];
}

/** A rectifier with its corner rounded. A square root, unlike an exponential, is the same on every device. */
function squareplus(sum: number): number {
  return (sum + Math.sqrt(sum * sum + 1) - 1) / 2;
}

/** A multilayer perceptron, from a position's features to the round's outcome. */
export class Network {
  readonly #layers: readonly Layer[];
  /** Scratch space: each layer's sums. */
  readonly #sums: readonly Float64Array[];

  constructor(layers: readonly Layer[]) {
    this.#layers = layers;
    this.#sums = layers.map(({ biases }) => new Float64Array(biases.length));
  }

  /** The positions of one decision differ in few inputs, so the first layer adds only what changed. */
  predict(positions: readonly (readonly number[])[]): Outcome[] {
    const [{ weights, biases }] = this.#layers;
    const [sums] = this.#sums;
    sums.set(biases);
    return positions.map((inputs, index) => {
      if (inputs.length * sums.length !== weights.length) throw new Error('These weights are for other features.');
      const last = index === 0 ? undefined : positions[index - 1];
      for (let input = 0; input < inputs.length; input++) {
        const change = last ? inputs[input] - last[input] : inputs[input];
        if (change !== 0) addScaled(sums, weights, input, change);
      }
      return this.#laterLayers();
    });
  }

  #laterLayers(): Outcome {
    for (let depth = 1; depth < this.#layers.length; depth++) {
      const { weights, biases } = this.#layers[depth];
      const below = this.#sums[depth - 1];
      const sums = this.#sums[depth];
      sums.set(biases);
      for (let unit = 0; unit < below.length; unit++) addScaled(sums, weights, unit, squareplus(below[unit]));
    }
    const outputs = this.#sums[this.#sums.length - 1];
    return { lead: outputs[0], swing: outputs[1] };
  }
}

/** A layer as it is stored: its biases and then its weights, as little-endian 16-bit multiples of `step`, in base 64. */
export interface StoredLayer {
  readonly units: number;
  readonly step: number;
  readonly numbers: string;
}

export function networkFrom(stored: readonly StoredLayer[]): Network {
  const layers = stored.map(({ units, step, numbers }): Layer => {
    const bytes = new DataView(Uint8Array.from(atob(numbers), (letter) => letter.charCodeAt(0)).buffer);
    const size = Int16Array.BYTES_PER_ELEMENT;
    const length = bytes.byteLength / size;
    const floats = Float32Array.from({ length }, (_, at) => step * bytes.getInt16(at * size, true));
    return { biases: floats.subarray(0, units), weights: floats.subarray(units) };
  });
  return new Network(layers);
}
