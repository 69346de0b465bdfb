import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { StoredLayer } from '../../../src/bots/banakil/expert/network.ts';

/** So many generations are played at once, each by the network from so many generations before it. */
export const LANES = 2;

/** A generation's value network, the one that ships, or the inference network. */
type NetworkName = number | 'settled' | 'inference';

/** The files through which the games and fit.py feed each other. */
export class TrainingFolder {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  has(name: NetworkName): boolean {
    return existsSync(this.#pathOf(name));
  }

  readLayers(name: NetworkName): StoredLayer[] {
    return JSON.parse(readFileSync(this.#pathOf(name), 'utf8')) as StoredLayer[];
  }

  /** As 32-bit floats, after the length of a row. */
  writeRows(name: string, rows: readonly Float32Array[]): void {
    const bytes = [Float32Array.of(rows[0].length), ...rows].map(({ buffer }) => new Uint8Array(buffer));
    writeFileSync(join(this.path, `${name}.bin`), Buffer.concat(bytes));
  }

  #pathOf(name: NetworkName): string {
    return join(this.path, `network-${name}.json`);
  }
}
