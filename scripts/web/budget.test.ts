import { randomBytes } from 'node:crypto';
import { expect, it } from 'vitest';
import { weigh } from './budget.ts';

/** Random text in base 64 gzips to three quarters of its length, so this weighs about that many kilobytes. */
function chunk(name: string, kilobytes: number, imports: string[] = []) {
  return {
    fileName: name,
    moduleIds: [`/src/${name}.tsx`],
    imports,
    code: randomBytes(kilobytes * 1000).toString('base64'),
  };
}

const CHUNKS = [
  chunk('main', 1, ['kit']),
  chunk('table', 2, ['kit']),
  chunk('kit', 4, ['react']),
  chunk('react', 8),
  chunk('other', 16),
];

it('weighs what a screen imports, however indirectly, once each', () => {
  expect(Math.floor(weigh(CHUNKS, ['main']) / 1000)).toBe(13);
  expect(Math.floor(weigh(CHUNKS, ['main', 'table']) / 1000)).toBe(15);
});

it('fails rather than count nothing for a module that has moved', () => {
  expect(() => weigh(CHUNKS, ['gone'])).toThrow('gone, which is not in the build');
});
