import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** A whole number from 0 to `bound - 1`, each as likely as any other. */
  below(bound: number): number;
}

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const STATE_WORDS = [0, 1, 2, 3];

/** FNV-1a, then MurmurHash3's final mix, so that neighbouring seeds give unrelated streams. */
function hash(text: string): number {
  let bits = FNV_OFFSET;
  for (let index = 0; index < text.length; index++) bits = Math.imul(bits ^ text.charCodeAt(index), FNV_PRIME);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** A fast, repeatable stream for bots, tests and the arena. It is not secret enough to deal to people. */
export function seededRandom(...seed: (string | number)[]): Random {
  const name = seed.join('/');
  const generator = xoroshiro128plusFromState(STATE_WORDS.map((word) => hash(`${word}/${name}`)));
  return { below: (bound) => uniformInt(generator, 0, bound - 1) };
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)];
}

/** Fisher–Yates, in place, from the last item down. The fairness proof depends on this exact order. */
export function shuffle<Item>(items: Item[], random: Random): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const chosen = random.below(last + 1);
    const item = items[chosen];
    items[chosen] = items[last];
    items[last] = item;
  }
  return items;
}
