import { expect, it } from 'vitest';
import { effortFor } from './bot-pool.ts';

it('has bots think less as the queue grows, but never not at all', () => {
  expect([1, 4, 8, 40, 4000].map((pending) => effortFor(pending, 2))).toEqual([1, 1, 0.5, 0.1, 0.05]);
});
