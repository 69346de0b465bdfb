import { describe, expect, it } from 'vitest';
import { Recorded } from '../../../tests/rules/support/recorded.ts';
import { unwrap } from '../../../tests/support/unwrap.ts';
import { parseMove } from '../../core/entry.ts';
import type { OptionInput } from '../../core/options.ts';
import { seededRandom } from '../../core/random.ts';
import { bananaParty } from '../../games/banana-party/game.ts';
import { formatMove } from '../../games/banana-party/notation.ts';
import { partyCoach } from './coach.ts';

const HUNG = ['first 1', '1 hang A1=1 A2=1 B1=2 B2=2', '2 hang A3=1 A5=1 B3=2 B5=2'];

/** Seat 1 has rolled three limbs and turned these, with seat 2 passing between its turns. */
function afterTurning(limbs: string, hung = HUNG) {
  const turns = limbs.split(' | ').map((turn) => turn.split(' ').filter(Boolean));
  const entries = turns.flatMap((turn, index) => [
    ...(index > 0 ? ['2 roll', 'die two-limbs', '2 pass'] : []),
    '1 roll',
    'die three-limbs',
    ...turn.map((limb) => `1 rotate ${limb}`),
  ]);
  return situationAfter([...hung, ...entries]);
}

function situationAfter(entries: string[], options: OptionInput = {}) {
  const { match } = Recorded.start(bananaParty, options).after(...entries);
  return { view: match.view(1), history: match.history(1), random: seededRandom('coach') };
}

function judge(situation: ReturnType<typeof situationAfter>, move: string) {
  return partyCoach.judge(situation, unwrap(parseMove(bananaParty, move)));
}

describe('a hint', () => {
  it('says to roll, and to hang without a habit', () => {
    expect(partyCoach.hint(situationAfter(HUNG))).toEqual({ move: { type: 'roll' }, reason: { code: 'roll' } });
    expect(partyCoach.hint(situationAfter(['first 1'])).reason).toEqual({ code: 'hide-anywhere' });
  });

  it('gives the odds of the likeliest limb', () => {
    const { move, reason } = partyCoach.hint(afterTurning('A1'));
    expect(formatMove(move)).toMatch(/^rotate A[2-5]$/);
    expect(reason).toMatchObject({ code: 'likeliest', details: { percent: 50 } });
  });

  it('knows when a monkey must be there', () => {
    const { move, reason } = partyCoach.hint(afterTurning('A1 A2 A4 | A3'));
    expect(formatMove(move)).toBe('rotate A5');
    expect(reason).toEqual({ code: 'sure', details: { limb: 'A5' } });
  });

  it('prefers more bananas to a surer monkey, until the supply cannot pay them', () => {
    // The 9 has fallen from wall B and been hung there again, while wall A has only 1s, on three limbs.
    const hangs = ['first 1', '1 hang A1=1 A2=1 B1=1 B2=9', '2 hang A3=1 A5=1 B3=1 B5=9'];
    const turn = ['1 roll', 'die three-limbs', '1 rotate A1', '1 rotate A2', '1 rotate B5'];
    const next = ['2 roll', 'die monkey-limb', '2 hang B4=9', '2 pass', '1 roll', 'die two-limbs'];
    const hint = (bananas: number) =>
      partyCoach.hint(situationAfter([...hangs, ...turn, ...next], { gang: '1,1,1,9', bananas }));
    expect(formatMove(hint(30).move)).toMatch(/^rotate B/);
    expect(formatMove(hint(10).move)).toMatch(/^rotate A[345]$/);
  });

  it('takes a low monkey before the one above can knock it away', () => {
    const hung = HUNG.with(2, '2 hang A1=1 A4=1 B3=2 B5=2');
    expect(formatMove(partyCoach.hint(afterTurning('A2 A3 A5 | ', hung)).move)).toBe('rotate A4');
  });
});

describe('a judgement', () => {
  it('faults a limb known to be bare, and a pass, by the bananas that they gave up', () => {
    const situation = afterTurning('A1');
    expect(judge(situation, 'rotate A1')).toMatchObject({ reason: { code: 'was-bare', details: { played: 'A1' } } });
    expect(judge(situation, 'pass')?.reason.code).toBe('passed');
    // One wasted rotation finds about 0.75 bananas fewer, and a pass wastes two.
    expect(judge(situation, 'rotate A1')?.cost).toBeCloseTo(0.75, 0);
    expect(judge(situation, 'pass')?.cost).toBeCloseTo(1.5, 0);
  });

  it('faults long odds beside a sure monkey, but not while the turn can still reach it', () => {
    const hung = HUNG.with(2, '2 hang A3=2 A5=2 B3=1 B5=1');
    const lastRotation = afterTurning('A1 A2 A4 | B3 A3', hung);
    expect(judge(afterTurning('A1 A2 A4 | A3', hung), 'rotate B1')).toBeUndefined();
    expect(judge(lastRotation, 'rotate B1')?.reason).toMatchObject({
      code: 'better-odds',
      details: { limb: 'A5', percent: 100, played: 'B1' },
    });
  });

  it('is silent on a small difference, and on any hang', () => {
    expect(judge(afterTurning('A1'), 'rotate B1')).toBeUndefined();
    expect(judge(situationAfter(['first 1']), 'hang A1=1 A4=1 B1=2 B4=2')).toBeUndefined();
  });
});
