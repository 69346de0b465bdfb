import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyPatch, diff, isEqual } from './patch.ts';

/** Few keys and few values, so that two of these often have parts in common. */
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, 'a', null, false),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0'), tie('value'), { noNullPrototype: true }),
  ),
}));

it('finds two JSON values equal just when they are', () => {
  const property = fc.property(value, value, (a, b) => {
    expect([isEqual(a, b), isEqual(a, structuredClone(a))]).toEqual([isDeepStrictEqual(a, b), true]);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

describe('a patch', () => {
  it('turns any JSON value into any other, through JSON, and leaves the first alone', () => {
    const property = fc.property(value, value, (before, after) => {
      const kept = structuredClone(before);
      const { patch } = JSON.parse(JSON.stringify({ patch: diff(before, after) }));
      expect(applyPatch(before, patch)).toEqual(after);
      expect(before).toEqual(kept);
      expect(diff(before, kept)).toBeUndefined();
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it('carries only what changed', () => {
    const before = { hand: [1, 2, 3, 4], sizes: [18, 19], melds: [{ cards: [5, 6, 7] }], turn: 1 };
    const after = { hand: [1, 2, 4], sizes: [18, 18], melds: [{ cards: [5, 6, 7] }], turn: 2 };
    expect(diff(before, after)).toEqual({ hand: [2, 1], sizes: { 1: 18 }, turn: 2 });
    expect(applyPatch(before, diff(before, after)).melds).toBe(before.melds);
  });
});
