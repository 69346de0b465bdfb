import { describe, expect, it } from 'vitest';
import { position } from './support/banakil-position.ts';

describe('the opening turn', () => {
  const hand = '5H 6H 7H 8H KD';

  it('is one discard and nothing else', () => {
    const round = position({ phase: 'opening', hand });
    expect(round.refusal('draw')).toBe('opening-picks-nothing');
    expect(round.refusal('run 5H 6H 7H')).toBe('opening-discards-only');
    expect(round.after('discard KD').state).toMatchObject({ turn: 2, phase: 'pick-up' });
  });

  it('may lay first under `opening meld`, but still picks nothing up', () => {
    const round = position({ phase: 'opening', hand, options: { opening: 'meld' } });
    expect(round.refusal('draw')).toBe('opening-picks-nothing');
    expect(round.after('run 5H 6H 7H', 'add 1 8H').hand).toBe('KD');
  });

  it('may go out all at once under `opening meld`', () => {
    const round = position({ phase: 'opening', hand, options: { opening: 'meld' } });
    expect(round.after('run 5H 6H 7H 8H', 'discard KD').result).toEqual({ end: 'hand', points: [51, 0] });
  });
});

describe('picking up', () => {
  const round = position({ phase: 'pick-up', hand: '5H 6H 7H KD', discards: '3C 4D 5S', deck: 'QS JS' });

  it('comes before laying and discarding', () => {
    expect(round.refusal('run 5H 6H 7H')).toBe('pick-up-first');
    expect(round.refusal('discard KD')).toBe('pick-up-first');
    expect(round.legal).toEqual(['draw', 'take 1', 'take 2', 'take 3']);
  });

  it('is only for the seat whose turn it is', () => {
    expect(round.refusal('draw', 3)).toBe('not-your-turn');
  });

  it('draws the deck’s top card', () => {
    expect(round.after('draw').hand).toBe('QS 5H 6H 7H KD');
  });

  it('happens once', () => {
    expect(round.after('draw').refusal('take 1')).toBe('already-picked-up');
    expect(round.after('take 1').refusal('draw')).toBe('already-picked-up');
  });

  it('takes any discard with all that lie above it', () => {
    expect(round.after('take 2').hand).toBe('5S 5H 6H 7H 4D KD');
    expect(round.after('take 2').discards).toBe('3C');
    expect(round.refusal('take 4')).toBe('not-that-many-discards');
    expect(round.refusal('take 0')).toBe('not-that-many-discards');
  });

  it('brings no duty to use the cards taken', () => {
    expect(round.after('take 3').allows('discard KD')).toBe(true);
  });

  it('reaches only the top discard under `take top`', () => {
    const strict = position({ phase: 'pick-up', discards: '3C 4D', options: { take: 'top' } });
    expect(strict.refusal('take 2')).toBe('top-discard-only');
    expect(strict.legal).toEqual(['draw', 'take 1']);
  });
});

describe('laying and discarding', () => {
  it('lays any number of times, in any order', () => {
    const round = position({ hand: '6H 8H 3C 4C 5C KD QD', melds: { 1: ['run 5H JK 7H'] } });
    expect(round.after('add 1 8H', 'run 3C 4C 5C', 'swap 1 6H', 'add 2 JK high').hand).toBe('QD KD');
  });

  it.each(['KD', '2S', 'JK'])('ends the turn with the discard of any card, such as %s', (card) => {
    const round = position({ hand: 'KD 2S JK', discards: '4D' }).after(`discard ${card}`);
    expect(round.discards).toBe(`4D ${card}`);
    expect(round.standing.waiting).toEqual([2]);
  });

  it('uses only cards that are in the hand', () => {
    const round = position({ hand: '5H 6H KD', melds: { 1: ['run 8S 9S JK'] } });
    const moves = ['discard 7H', 'run 5H 6H 7H', 'add 1 7S', 'swap 1 10S'];
    expect(moves.map((move) => round.refusal(move))).toEqual(moves.map(() => 'not-in-hand'));
  });

  it('puts one copy of a card in one meld, and two copies in two', () => {
    expect(position({ hand: 'AH AS AD QH KH 4C' }).after('set AS AH AD').refusal('run QH KH AH')).toBe('not-in-hand');
    expect(position({ hand: 'AH AH AS AD QH KH 4C' }).after('set AS AH AD', 'run QH KH AH').hand).toBe('4C');
  });
});

describe('the card just taken', () => {
  const taking = (hand: string, discards: string, melds = {}) =>
    position({ phase: 'pick-up', hand, discards, melds }).after('take 1');

  it('may not be discarded, and nor may its twin', () => {
    expect(taking('8H KD', '8H').refusal('discard 8H')).toBe('just-taken');
  });

  it('bars only its own face: the same rank in another suit may go', () => {
    expect(taking('8S KD', '8H').allows('discard 8S')).toBe(true);
    expect(taking('2S KD', '2H').allows('discard 2S')).toBe(true);
  });

  it.each([
    ['a new meld', 'run 8H 9H 10H'],
    ['an addition', 'add 1 8H'],
    ['a swap', 'swap 2 8H'],
  ])('may go once a card of its face has been laid in %s', (_, lay) => {
    const round = taking('8H 9H 10H KD', '8H', { 1: ['run 5H 6H 7H', 'run 7H JK 9H'] });
    expect(round.after(lay).allows('discard 8H')).toBe(true);
  });

  it('stays barred when other cards are laid', () => {
    expect(taking('3C 4C 5C KD', '8H').after('run 3C 4C 5C').refusal('discard 8H')).toBe('just-taken');
  });

  it('stays barred, if a joker, when a swap brings the other joker', () => {
    expect(
      taking('6H KD', 'JK', { 1: ['run 5H JK 7H'] })
        .after('swap 1 6H')
        .refusal('discard JK'),
    ).toBe('just-taken');
  });

  it('may go when the hand holds no other face', () => {
    expect(taking('8H', '8H').allows('discard 8H')).toBe(true);
    expect(taking('3C 4C 5C', '8H').after('run 3C 4C 5C').allows('discard 8H')).toBe(true);
  });

  it('may go after taking two or more', () => {
    const round = position({ phase: 'pick-up', discards: '4D 8H' }).after('take 2');
    expect([round.allows('discard 8H'), round.allows('discard 4D')]).toEqual([true, true]);
  });

  it('is barred for that turn only', () => {
    expect(taking('KD QD', '8H').after('discard KD').state.barred).toBe(position({}).state.barred);
  });
});

describe('idle turns', () => {
  function start(players: number) {
    const hands = { 2: '3D 4D 5D 9C', 3: '8S JS', 4: 'QH 7H' };
    return position({ phase: 'pick-up', hand: 'KS 6C', hands, discards: '10C', options: { players } });
  }

  function idle(from: ReturnType<typeof position>, turns: number) {
    let round = from;
    for (let turn = 0; turn < turns; turn++) {
      round = round.after('take 1');
      round = round.after(round.legal.filter((move) => /^discard (?![345]D)/.test(move))[0]);
    }
    return round;
  }

  it.each([
    [4, 12],
    [3, 9],
    [2, 6],
  ])('force a draw after three laps: with %i players, %i turns', (players, turns) => {
    expect(idle(start(players), turns - 1).allows('take 1')).toBe(true);
    expect(idle(start(players), turns).refusal('take 1')).toBe('must-draw');
    expect(idle(start(players), turns).legal).toEqual(['draw']);
  });

  it('are counted afresh after a draw', () => {
    const drawn = idle(start(4), 12).after('draw', 'discard 9C');
    expect(idle(drawn, 11).allows('take 1')).toBe(true);
  });

  it('are counted afresh after a turn that takes and lays', () => {
    const laid = idle(start(4), 9).after('take 1', 'run 3D 4D 5D');
    expect(idle(laid.after(laid.legal[0]), 11).allows('take 1')).toBe(true);
  });
});
