import { expect, it } from 'vitest';
import { putBackLists, takeOutLists } from './lasting-lists.ts';

const roundsOf = (length: number, end = 'out') => Array.from({ length }, (_, index) => ({ end, points: [index, 0] }));
const cross = (view: unknown) => putBackLists(structuredClone(takeOutLists(view)));

it('gives a thread each view as it was, through more games than the thread keeps', () => {
  const games = Array.from({ length: 600 }, (_, game) => roundsOf(game % 9, `end ${game}`));
  for (const turn of [1, 2, 3]) {
    const views = games.map((rounds) => ({ turn, rounds, melds: roundsOf(5), hand: [1, 2, 3, 4], showdown: null }));
    expect(JSON.stringify(views.map(cross))).toBe(JSON.stringify(views));
  }
});

it('builds a list again only when the game has replaced it', () => {
  const rounds = roundsOf(50);
  const [, second, third] = [1, 2, 3].map((turn) => cross({ turn, rounds }));
  expect(third.rounds).toBe(second.rounds);
  expect(cross({ turn: 4, rounds: roundsOf(51) }).rounds).toHaveLength(51);
});
