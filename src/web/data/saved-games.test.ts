import { expect, it } from 'vitest';
import type { TableSummary } from '../../table/protocol/info.ts';
import { followOnlineGame, listSavedGames, saveOnlineGame } from './saved-games.ts';

/** A table that waits for seat 2. An empty name is a free seat. */
function table(...names: string[]): TableSummary {
  return {
    id: 'table',
    game: 'banakil',
    options: {},
    settings: { turnSeconds: null, hints: true, listed: false },
    status: 'playing',
    host: 1,
    seats: names.map((name, index) => ({ seat: index + 1, kind: name ? 'person' : 'open', name, level: null })),
    waiting: [2],
    scores: [],
    updatedAt: 0,
  };
}

/** Sami sat in seat 2. For each game that his home page lists, whether it is his turn after these visits to it. */
function turnsAfter(...visits: TableSummary[]) {
  saveOnlineGame(table('Lina', 'Sami'), 2);
  for (const now of visits) for (const { seat = 0, summary } of listSavedGames()) followOnlineGame(seat, summary, now);
  return listSavedGames().map(({ seat = 0, summary }) => summary.waiting.includes(seat));
}

it('follows a player who stays, or is moved', () => {
  expect(turnsAfter(table('Lina', 'Sami'))).toEqual([true]);
  expect(turnsAfter(table('Sami', 'Lina'))).toEqual([false]);
});

it('stops listing a game whose seat was freed', () => {
  expect(turnsAfter(table('Lina', ''))).toEqual([]);
});

it('never takes a newcomer’s turn for the player’s own', () => {
  expect(turnsAfter(table('Lina', 'Omar'))).toEqual([false]);
  expect(turnsAfter(table('Lina', 'Omar'), table('Lina', 'Omar'))).toEqual([false]);
  expect(turnsAfter(table('Lina', 'Omar'), table('Lina', 'Sami'))).toEqual([true]);
});
