import { describe, expect, it } from 'vitest';
import { seededRandom } from '../core/random.ts';
import { Ratio } from './statistics.ts';

function ratioOf(amounts: number[], size = 1) {
  const ratio = new Ratio();
  for (const amount of amounts) ratio.add(amount, size);
  return ratio;
}

describe('a ratio', () => {
  it('gives Student’s interval for a mean', () => {
    const { mean, low, high } = ratioOf([2, 4, 4, 6, 9]).estimate();
    expect(mean).toBe(5);
    expect(low).toBeCloseTo(1.715, 2);
    expect(high).toBeCloseTo(8.285, 2);
  });

  it('gives no interval from one sample', () => {
    expect(ratioOf([3]).estimate()).toEqual({ mean: 3, low: null, high: null });
  });

  it('stays in doubt after a clean sweep', () => {
    const { low, high } = ratioOf([2, 2, 2, 2, 2], 2).proportion();
    expect(low).toBeCloseTo(0.722, 3);
    expect(high).toBeCloseTo(1);
  });

  it.each([
    ['always agree', 100],
    ['are unrelated', 0],
  ])('covers the true rate 95 times in 100 when twins %s', (_, agreement) => {
    const random = seededRandom('coverage', agreement);
    const win = () => Number(random.below(100) < 65);
    function twins() {
      const first = win();
      return first + (random.below(100) < agreement ? first : win());
    }
    const intervals = Array.from({ length: 2000 }, () => ratioOf(Array.from({ length: 80 }, twins), 2).proportion());
    const covering = intervals.filter(({ low, high }) => Number(low) <= 0.65 && 0.65 <= Number(high));
    expect(covering.length / intervals.length).toBeGreaterThan(0.93);
    expect(covering.length / intervals.length).toBeLessThan(0.97);
  });
});
