import { expect, it } from 'vitest';
import { Recorded } from '../../tests/rules/support/recorded.ts';
import { bananaParty } from '../games/banana-party/game.ts';
import { formatEntry } from './entry.ts';

const HANGS = ['1 hang A1=1 A3=2 B2=1 B5=2', '2 hang A1=1 A2=1 B1=2 B2=2'];

it('gives a clone the entries up to its making, and none of those that its original goes on to', () => {
  const { match } = Recorded.start(bananaParty).after('first 1', ...HANGS);
  const clone = match.clone();
  const lines = ({ entries }: typeof match) => entries.map((entry) => formatEntry(bananaParty, entry));
  match.play({ seat: 1, move: { type: 'roll' } });

  expect(clone.lastTold(1)).toMatchObject({ type: 'hang', seat: 2 });
  expect(lines(clone)).toEqual(['first 1', ...HANGS]);
  expect(lines(match)).toEqual(['first 1', ...HANGS, '1 roll']);
});
