import { describe, expect, it } from 'vitest';
import { position } from '../../../tests/rules/support/banakil-position.ts';
import { unwrap } from '../../../tests/support/unwrap.ts';
import { parseMove } from '../../core/entry.ts';
import { seededRandom } from '../../core/random.ts';
import { banakil } from '../../games/banakil/game.ts';
import { formatMove } from '../../games/banakil/notation.ts';
import { coach } from './coach.ts';

type Setup = Parameters<typeof position>[0];

/** Only the size of another seat's hand shows in a view. */
const someCards = (count: number) => 'KC '.repeat(count);
const FULL_HANDS = { 2: someCards(18), 3: someCards(18), 4: someCards(18) };
const OWN_RUN = { 1: ['run 4S 5S 6S'] };
const ALL_MELDED = '3H 4H 5H 6H 7D 8D 9D 10D JS QS KS 8C 9C 10C';

function situationOf(setup: Setup) {
  const view = position({ deck: someCards(20), ...setup, hands: { ...FULL_HANDS, ...setup.hands } }).view(1);
  return { view, history: [], random: seededRandom('coach') };
}

function hint(setup: Setup) {
  const { move, reason } = coach.hint(situationOf(setup));
  return [formatMove(move), reason.code, ...Object.values(reason.details ?? {})].join(' / ');
}

function judge(setup: Setup, played: string) {
  return coach.judge(situationOf(setup), unwrap(parseMove(banakil, played)));
}

describe('a hint', () => {
  const pickingUp = { phase: 'pick-up', hand: '9H 10H 4D QC 7C', melds: OWN_RUN } as const;
  const bothDown = { melds: { 2: ['run 4S 5S 6S'], 4: ['run 4C 5C 6C'] }, hands: { 2: someCards(9), 4: someCards(9) } };

  const nearlyOut = {
    melds: { 2: ['run 4S 5S 6S'], 4: ['run 4C 5C 6C 7C 8C', 'run 8H 9H 10H JH QH KH', 'run 9D 10D JD QD KD AD'] },
    hands: { 2: someCards(15), 4: 'KC' },
  };

  it.each<[Setup, RegExp]>([
    [{ ...pickingUp, discards: 'KS' }, /^draw \/ nothing-to-take$/],
    [{ ...pickingUp, discards: 'JH 7S' }, /^take 2 \/ take-useful \/ JH$/],
    [{ ...pickingUp, discards: '2D' }, /^take 1 \/ take-wild \/ 2D$/],
    [{ ...pickingUp, hand: '9H 10H', discards: 'JH KD' }, /^take 2 \/ take-to-go-out$/],
    [{ hand: '7S KD', melds: OWN_RUN }, /^add 1 7S \/ go-out$/],
    [{ hand: `${ALL_MELDED} 4D` }, /^run .* \/ all-at-once \/ 51$/],
    [{ hand: `${ALL_MELDED} 4D`, ...bothDown }, /^run .* \/ all-at-once \/ 102$/],
    [{ hand: `${ALL_MELDED} 7S`, melds: { 3: ['run 4S 5S 6S'] }, hands: { 3: someCards(6) } }, /count-cards \/ 51$/],
    [{ hand: '5H KD QD 9C 4D 7S', melds: { 1: ['run 4H JK 6H'] } }, /^swap 1 5H \/ free-joker$/],
    [{ hand: '7S KD 9C 4D', melds: OWN_RUN }, /^add 1 7S \/ add-to-meld \/ 7S$/],
    [{ hand: '7H 8H 9H KD 9C 4D', melds: OWN_RUN }, /^run 7H 8H 9H \/ lay-meld$/],
    [{ hand: '7H 8H 9H KH 4H KD KD 10D 7D 4D 4D QC QC 9C 6C 6C 5S 9S KS' }, /^run 7H 8H 9H \/ lay-for-partner$/],
    [{ hand: `${ALL_MELDED} 4D AD KH 3C 7S`, ...nearlyOut }, /lay-before-end \/ 4$/],
    [{ hand: `${ALL_MELDED} 4D KH`, ...bothDown }, /^discard (4D|KH) \/ hold-back \/ \1$/],
    [{ hand: '8H 9H KD', melds: OWN_RUN }, /^discard KD \/ least-useful \/ KD$/],
    [
      { hand: '8H 8D', melds: { ...OWN_RUN, 2: ['run 5H 6H 7H'] }, hands: { 2: someCards(2) } },
      /^discard 8D \/ safe-discard \/ 8D \/ 8H$/,
    ],
  ])('%# says why: %j', (setup, expected) => {
    expect(hint(setup)).toMatch(expected);
  });
});

describe('a review', () => {
  const rivalsClose = {
    melds: { ...OWN_RUN, 2: ['run 5D 6D 7D'], 3: ['run JC QC KC'], 4: ['run 4C 5C 6C'] },
    hands: { 2: 'KC', 3: someCards(4), 4: 'KC' },
  };

  it('finds a missed win, and what it cost', () => {
    const lesson = judge({ hand: '7S KD', ...rivalsClose }, 'discard KD');
    expect(lesson).toMatchObject({ move: { type: 'add' }, reason: { code: 'missed-win' } });
    expect(lesson?.cost).toBeGreaterThan(10);
  });

  it('finds a win left among the discards', () => {
    const lesson = judge({ phase: 'pick-up', hand: '9H 10H', discards: 'JH', ...rivalsClose }, 'draw');
    expect(lesson).toMatchObject({ move: { type: 'take', count: 1 }, reason: { code: 'missed-win' } });
  });

  it('finds a joker thrown away', () => {
    const lesson = judge({ hand: 'JK KD 9H 9C', ...rivalsClose }, 'discard JK');
    expect(lesson?.reason).toEqual({ code: 'wild-thrown', details: { card: 'JK' } });
  });

  it('says nothing of two discards that are as good as each other', () => {
    for (const played of ['discard KS', 'discard KH']) {
      expect(judge({ hand: 'KS KH 9C 10C', ...rivalsClose }, played)).toBeUndefined();
    }
  });

  it('says nothing of the order in which melds are laid', () => {
    for (const played of ['run 7H 8H 9H', 'add 1 7S']) {
      expect(judge({ hand: '7H 8H 9H 7S KD 9C 4D', melds: OWN_RUN }, played)).toBeUndefined();
    }
  });
});

describe('the chance of winning', () => {
  const chance = (hand: string, scores: number[]) => coach.chance(situationOf({ hand, scores, melds: OWN_RUN }));

  it('rises with the score and with the hand, and is never certain', () => {
    const poor = 'KS KH 9C 4D 7D JH 3C 10S';
    expect(chance(poor, [50, 200])).toBeLessThan(0.2);
    expect(chance(poor, [200, 50])).toBeGreaterThan(0.8);
    expect(chance('7S KD', [100, 100])).toBeGreaterThan(chance(poor, [100, 100]) + 0.05);
    expect(chance('7S KD', [221, 0])).toBe(0.99);
  });
});
