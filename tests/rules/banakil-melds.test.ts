import { describe, expect, it } from 'vitest';
import { position } from './support/banakil-position.ts';

/** Lays a meld from a hand that holds exactly its cards and a spare. */
function refusalOf(meld: string, options = {}) {
  return position({ hand: `${meld.replace(/^\w+ /, '')} KD`, options }).refusal(meld);
}

/** A player who is down with this one meld. */
function owning(meld: string, hand: string, options = {}) {
  return position({ hand: `${hand} KD`, melds: { 1: [meld] }, options });
}

describe('every meld', () => {
  it('may be a first meld, however little it is worth', () => {
    expect(refusalOf('run 3C 4C 5C')).toBeUndefined();
  });

  it.each(['run 5H 6H', 'set AS AH', 'run JK 2C'])('has at least three cards, unlike %s', (meld) => {
    expect(refusalOf(meld)).toBe('meld-too-short');
  });

  it.each(['run JK 6H 7H', 'run 5H 2C 7H', 'run 5H 6H 2H', 'set 3S 3H JK'])('takes a wild for any card: %s', (meld) => {
    expect(refusalOf(meld)).toBeUndefined();
  });

  it('holds at most one joker and one 2', () => {
    expect(refusalOf('run 5H JK JK 8H')).toBe('second-joker');
    expect(refusalOf('run 5H 2C 2D 8H')).toBe('second-two');
    expect(refusalOf('set AS 2C 2D')).toBe('second-two');
    expect(owning('run 5H JK 7H', 'JK').refusal('add 1 JK high')).toBe('second-joker');
    expect(owning('set AS AH 2C', '2D').refusal('add 1 2D')).toBe('second-two');
  });

  it.each(['run 9S 2C JK', 'set AS 2C JK'])('may be one natural, a 2 and a joker: %s', (meld) => {
    expect(refusalOf(meld)).toBeUndefined();
  });

  it('is never joined to its neighbour', () => {
    const round = position({ hand: '8H KD', melds: { 1: ['run 5H 6H 7H', 'run 9H 10H JH'] } }).after('add 1 8H');
    expect([round.meld(1), round.meld(2)]).toEqual(['5H 6H 7H 8H', '9H 10H JH']);
  });

  it('is never split to make another', () => {
    expect(owning('run 5H 6H 7H 8H', '9H 10H').refusal('run 8H 9H 10H')).toBe('not-in-hand');
  });
});

describe('a run', () => {
  it('is consecutive cards of one suit', () => {
    expect(refusalOf('run 5H 6H 8H')).toBe('run-out-of-order');
    expect(refusalOf('run 7H 6H 5H')).toBe('run-out-of-order');
    expect(refusalOf('run 5H 6S 7H')).toBe('run-mixed-suits');
  });

  it('has the ace only high', () => {
    expect(refusalOf('run QH KH AH')).toBeUndefined();
    expect(refusalOf('run AH 2H 3H')).toBe('run-out-of-order');
    expect(refusalOf('run KH AH 3H')).toBe('run-out-of-order');
  });

  it.each(['run 2H 3H 4H', 'run JK 3H 4H', 'run KH AH JK'])(
    'reaches neither below the 3 nor above the ace: %s',
    (meld) => {
      expect(refusalOf(meld)).toBe('run-too-far');
    },
  );

  it('has a wild stand for the card in whose place it lies, and stay there', () => {
    const round = owning('run JK 6H 7H', '4H 5H 8H 9H');
    expect(round.refusal('swap 1 8H')).toBe('not-the-jokers-card');
    expect(round.refusal('add 1 9H')).toBe('does-not-fit');
    expect(round.after('add 1 4H', 'add 1 8H').meld(1)).toBe('4H JK 6H 7H 8H');
  });
});

describe('a set', () => {
  it('is 3s or aces only', () => {
    expect([refusalOf('set 3S 3H 3D'), refusalOf('set AS AH AD AC')]).toEqual([undefined, undefined]);
    expect([refusalOf('set KS KH KC'), refusalOf('set AS AH 3D')]).toEqual(['set-wrong-rank', 'set-wrong-rank']);
  });

  it('has each natural of a different suit', () => {
    expect(refusalOf('set AS AS AH')).toBe('set-same-suit');
  });

  it('has at most four cards, counting wilds', () => {
    expect(refusalOf('set AS AH AD AC JK')).toBe('set-full');
    expect(owning('set AS AH AD 2C', 'AC').refusal('add 1 AC')).toBe('set-full');
  });

  it('takes a joker but no 2 under `twos-in-sets no`', () => {
    const options = { 'twos-in-sets': 'no' };
    expect(refusalOf('set AS AH 2C', options)).toBe('no-twos-in-sets');
    expect(owning('set AS AH AD', '2C', options).refusal('add 1 2C')).toBe('no-twos-in-sets');
    expect([refusalOf('set AS AH JK', options), refusalOf('run 5H 2C 7H', options)]).toEqual([undefined, undefined]);
  });
});

describe('adding', () => {
  it('lets a player add to their partner’s run only once they are down', () => {
    const round = position({ turn: 1, hand: '8H 3C 4C 5C KD', melds: { 3: ['run 5H 6H 7H'] } });
    expect(round.refusal('add 1 8H')).toBe('not-down');
    expect(round.after('run 3C 4C 5C', 'add 1 8H').hand).toBe('KD');
  });

  it.each([
    [4, 2],
    [3, 3],
  ])('never reaches an opponent’s meld: with %i players, seat %i’s', (players, opponent) => {
    const melds = { 1: ['run 3C 4C 5C'], [opponent]: ['run 5H 6H 7H'] };
    const round = position({ hand: '8H KD', melds, options: { players, 'joker-swap': 'any' } });
    expect(round.refusal('add 2 8H')).toBe('opponents-meld');
  });

  it('needs a meld that is there', () => {
    const round = owning('run 5H 6H 7H', '8H');
    expect([round.refusal('add 0 8H'), round.refusal('add 2 8H')]).toEqual(['no-such-meld', 'no-such-meld']);
  });

  it('gives a set of three a missing suit or a wild', () => {
    const round = owning('set AS AH AC', 'AD AS 3D 2C JK');
    expect(round.legal.filter((move) => move.startsWith('add'))).toEqual(['add 1 AD', 'add 1 2C', 'add 1 JK']);
    expect(round.after('add 1 AD').meld(1)).toBe('AS AH AD AC');
  });

  it('grows a run at both ends, several cards in one turn', () => {
    const round = owning('run 6H 7H 8H', '4H 5H 9H 10H');
    expect(round.after('add 1 5H', 'add 1 9H', 'add 1 4H', 'add 1 10H').meld(1)).toBe('4H 5H 6H 7H 8H 9H 10H');
  });

  it('puts a wild at the end that the player chooses', () => {
    const round = owning('run 5H 6H 7H', 'JK');
    expect(round.after('add 1 JK low').meld(1)).toBe('JK 5H 6H 7H');
    expect(round.after('add 1 JK high').meld(1)).toBe('5H 6H 7H JK');
  });

  it('asks for the end even when only one is free', () => {
    const round = owning('run 3H 4H 5H', '2H');
    expect(round.refusal('add 1 2H')).toBe('end-needed');
    expect(round.refusal('add 1 2H low')).toBe('run-too-far');
  });

  it('refuses an end where there is nothing to choose', () => {
    expect(owning('run 5H 6H 7H', '8H').refusal('add 1 8H high')).toBe('end-not-wanted');
    expect(owning('set AS AH AD', 'JK').refusal('add 1 JK low')).toBe('end-not-wanted');
  });

  it('lets a natural push the 2 that stood for it to a free end, never back into the hand', () => {
    const round = owning('run 5H 2C 7H', '6H');
    expect(round.refusal('add 1 6H')).toBe('end-needed');
    expect(round.after('add 1 6H low').meld(1)).toBe('2C 5H 6H 7H');
    expect(round.after('add 1 6H high').meld(1)).toBe('5H 6H 7H 2C');
    expect(round.after('add 1 6H high').hand).toBe('KD');
    expect(round.refusal('swap 1 6H')).toBe('no-joker-to-swap');
    expect(owning('run QH 2C AH', 'KH').refusal('add 1 KH high')).toBe('run-too-far');
  });

  it('keeps the 2 as a thirteenth card, which scores, when the run spans 3 to ace', () => {
    const round = owning('run 3S 4S 5S 6S 7S 8S 2D 10S JS QS KS AS', '9S');
    expect(round.refusal('add 1 9S high')).toBe('end-not-wanted');
    expect(round.after('add 1 9S').meld(1)).toBe('3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS 2D');
    expect(round.after('add 1 9S', 'discard KD').state.rounds[0].sides[0].melds).toBe(12);
  });

  it('does not push a joker aside', () => {
    expect(owning('run 5H JK 7H', '6H').refusal('add 1 6H high')).toBe('swap-instead');
  });
});

describe('swapping a joker', () => {
  it('puts in the natural that it stands for, and takes the joker to use or keep', () => {
    const round = owning('run 5H JK 7H', '6H').after('swap 1 6H');
    expect([round.meld(1), round.hand]).toEqual(['5H 6H 7H', 'KD JK']);
    expect([round.allows('add 1 JK high'), round.allows('discard KD')]).toEqual([true, true]);
  });

  it('takes any missing suit in a set, even a set of four', () => {
    const round = owning('set AS AH 2C JK', 'AS AD AC');
    expect(round.legal.filter((move) => move.startsWith('swap'))).toEqual(['swap 1 AD', 'swap 1 AC']);
    expect(round.after('swap 1 AC').meld(1)).toBe('AS AH AC 2C');
  });

  it('takes being down', () => {
    const round = position({ hand: '6H 3C 4C 5C', melds: { 3: ['run 5H JK 7H'] } });
    expect(round.refusal('swap 1 6H')).toBe('not-down');
    expect(round.after('run 3C 4C 5C', 'swap 1 6H').hand).toBe('JK');
  });

  const melds = { 1: ['run 3C 4C 5C'], 2: ['run 9H JK JH'] };

  it('reaches only the side’s own melds', () => {
    expect(position({ hand: '10H', melds }).refusal('swap 2 10H')).toBe('opponents-meld');
  });

  it('reaches an opponent’s under `joker-swap any`, where the natural then scores for them', () => {
    const options = { 'joker-swap': 'any' };
    const round = position({ hand: '10H', melds, options }).after('swap 2 10H', 'discard JK');
    expect(round.state.rounds[0].sides.map((side) => side.melds)).toEqual([1.5, 3]);
    expect(position({ hand: '10H', melds: { 2: melds[2] }, options }).refusal('swap 1 10H')).toBe('not-down');
  });
});
