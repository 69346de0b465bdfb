import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseMove } from '../../src/core/entry.ts';
import { banakil } from '../../src/games/banakil/game.ts';
import { position } from './support/banakil-position.ts';
import { unwrap } from '../support/unwrap.ts';

/** Cards that combine in many ways, at both ends of the ranks. */
const POOL = '3H 3H 4H 5H 6H JH QH KH AH AH 3S 3D 3C AS AD AC 2H 2S JK JK'.split(' ');
const MELDS = ['run 4H 2C 6H', 'run JK QH KH', 'set AS AD JK'];

/** Every order of every choice from the cards. */
function sequences(cards: string[]): string[] {
  return cards.flatMap((card, index) => [
    card,
    ...sequences(cards.toSpliced(index, 1)).map((rest) => `${card} ${rest}`),
  ]);
}

function everyMove(hand: string[]) {
  const onMelds = MELDS.flatMap((_, index) => hand.map((card) => `${index + 1} ${card}`));
  return [
    ...sequences(hand).flatMap((cards) => [`run ${cards}`, `set ${cards}`]),
    ...onMelds.flatMap((rest) => [`add ${rest}`, `add ${rest} low`, `add ${rest} high`, `swap ${rest}`]),
    ...hand.map((card) => `discard ${card}`),
  ];
}

it('lists the same moves as trying everything that can be written with the hand', () => {
  const agrees = (hand: string[]) => {
    const round = position({ hand: hand.join(' '), melds: { 1: MELDS } });
    const allowed = everyMove(hand).filter((move) => round.allows(move));
    const written = allowed.map((move) => banakil.notation.formatMove(unwrap(parseMove(banakil, move))));
    expect(round.legal.toSorted()).toEqual([...new Set(written)].toSorted());
  };
  fc.assert(fc.property(fc.subarray(POOL, { minLength: 6, maxLength: 6 }), agrees), { seed: 1, numRuns: 40 });
});

it('lists all 55 runs in a whole suit', () => {
  const { legal } = position({ hand: '3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS' });
  expect(legal.filter((move) => move.startsWith('run'))).toHaveLength(55);
});
