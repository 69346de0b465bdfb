import { describe, expect, it } from 'vitest';
import { cardPoints } from '../../src/games/banakil/score.ts';
import { cards, position } from './support/banakil-position.ts';

const LOW_RUN = ['run 3C 4C 5C'];

describe('the end of a round', () => {
  it.each(['discard 6C', 'add 1 6C'])('comes the moment a hand is empty, as after %s', (move) => {
    const round = position({ hand: '6C', melds: { 1: LOW_RUN } }).after(move);
    expect(round.result?.end).toBe('out');
    expect(round.standing.waiting).toEqual([]);
  });

  it('never comes from a swap, which leaves a joker in hand', () => {
    const round = position({ hand: '6H', melds: { 1: ['run 5H JK 7H'] } }).after('swap 1 6H');
    expect([round.result, round.hand]).toEqual([undefined, 'JK']);
  });

  const lastDraw = (hand: string, options = {}) =>
    position({ phase: 'pick-up', hand, deck: '6C', melds: { 1: LOW_RUN }, options }).after('draw');

  it('comes with no score when a discard leaves cards in hand and the deck empty', () => {
    expect(lastDraw('KD').result).toBeUndefined();
    expect(lastDraw('KD').after('discard KD').result).toEqual({ end: 'empty-deck', points: [0, 0] });
  });

  it('is still a going out when the last card of the deck empties the hand', () => {
    expect(lastDraw('KD').after('add 1 6C', 'discard KD').result?.end).toBe('out');
  });

  it('scores an empty deck as melds minus hands, with no 20, under `empty-deck score`', () => {
    const round = lastDraw('KD', { 'empty-deck': 'score' }).after('discard 6C');
    expect(round.result).toEqual({ end: 'empty-deck', points: [1.5 - 2, -2] });
  });
});

describe('going out', () => {
  const points = (hand: string, options = {}) =>
    cards(hand).map((card) => cardPoints(card, position({ options }).state.options));

  it('counts 3 to 6 as a half, 7 to ace as 1, a 2 as 2 and a joker as 4', () => {
    expect(points('3S 4H 5D 6C')).toEqual([0.5, 0.5, 0.5, 0.5]);
    expect(points('7S 8H 9D 10C JS QH KD AC')).toEqual([1, 1, 1, 1, 1, 1, 1, 1]);
    expect(points('2H JK')).toEqual([2, 4]);
  });

  it('counts the ace as 1.5 under `ace 1.5`', () => {
    expect(points('KS AS', { ace: 1.5 })).toEqual([1, 1.5]);
  });

  it('scores a wild at its own value', () => {
    const round = position({ hand: 'KD', melds: { 1: ['run 3C JK 2D'] } }).after('discard KD');
    expect(round.state.rounds[0].sides[0].melds).toBe(0.5 + 4 + 2);
  });

  it('scores both sides’ melds minus their hands, partners included, and adds 20', () => {
    const round = position({
      hand: 'KD',
      hands: { 2: 'JK JK', 3: '3H', 4: '2S 4S' },
      melds: { 1: LOW_RUN, 2: ['run 7S 8S 9S'], 3: ['set AS AH AD'] },
    });
    expect(round.after('discard KD').result).toEqual({ end: 'out', points: [1.5 + 3 - 0.5 + 20, 3 - 8 - 2.5] });
  });

  it('scores each of three players alone', () => {
    const round = position({ hand: 'KD', hands: { 2: 'JK', 3: '3H' }, melds: { 1: LOW_RUN }, options: { players: 3 } });
    expect(round.after('discard KD').result?.points).toEqual([21.5, -4, -0.5]);
  });
});

describe('all at once', () => {
  function goOut(seatsDown: number[], options = {}) {
    const melds = Object.fromEntries(seatsDown.map((seat) => [seat, LOW_RUN]));
    return position({ hand: '5H 6H 7H KD', melds, options }).after('run 5H 6H 7H', 'discard KD').result;
  }

  it('scores a flat 51, and everyone else 0', () => {
    expect(goOut([])).toEqual({ end: 'hand', points: [51, 0] });
    expect(goOut([2])).toEqual({ end: 'hand', points: [51, 0] });
  });

  it('scores 102 when both opponents are down', () => {
    expect(goOut([2, 4])?.points).toEqual([102, 0]);
  });

  it('is the same whether or not the partner is down', () => {
    expect([goOut([3])?.points, goOut([2, 3, 4])?.points]).toEqual([
      [51, 0],
      [102, 0],
    ]);
  });

  it('reads “both opponents” as “all opponents” with two or three players', () => {
    expect(goOut([2], { players: 2 })?.points).toEqual([102, 0]);
    expect(goOut([2], { players: 3 })?.points).toEqual([51, 0, 0]);
    expect(goOut([2, 3], { players: 3 })?.points).toEqual([102, 0, 0]);
  });

  it('scores 102 only when no opponent is down under `double-hand opponents-not-down`', () => {
    const options = { 'double-hand': 'opponents-not-down' };
    expect([[], [3], [2], [2, 4]].map((down) => goOut(down, options)?.points[0])).toEqual([102, 102, 51, 51]);
  });

  it('is not for a player who was down when the turn began', () => {
    expect(goOut([1])?.end).toBe('out');
  });

  it('allows adding to and swapping from the player’s own new melds', () => {
    const round = position({ hand: '5H 6H 7H JK' }).after('run 5H JK 7H', 'swap 1 6H', 'add 1 JK high');
    expect(round.result?.end).toBe('hand');
  });

  it('is lost by adding to or swapping from another’s meld', () => {
    const laid = (last: string) =>
      position({ hand: `5H 6H 7H ${last}`, melds: { 3: ['run 3C JK 5C'] } }).after('run 5H 6H 7H');
    expect(laid('6C').after('add 1 6C').result?.end).toBe('out');
    expect(laid('4C').after('swap 1 4C', 'discard JK').result?.end).toBe('out');
  });
});

describe('the end of the game', () => {
  /** Seat 1 goes out all at once for 51. */
  const after51 = (scores: number[], options = {}) =>
    position({ hand: '5H 6H 7H', scores, options }).after('run 5H 6H 7H');

  it('comes when one side leads alone with 222 or more', () => {
    expect(after51([170.5, 0]).standing).toMatchObject({ finished: false, winners: [] });
    expect(after51([171, 0]).standing).toMatchObject({ finished: true, scores: [222, 0], winners: [1, 3] });
    expect(after51([171, 0]).refusal('draw')).toBe('game-over');
  });

  it('goes to the side in the lead, not the one that went out', () => {
    expect(after51([171, 230]).standing.winners).toEqual([2, 4]);
  });

  it('waits while the lead is tied', () => {
    expect(after51([179, 230]).standing.finished).toBe(false);
  });

  it('follows `target`', () => {
    expect(after51([0, 0], { target: 51 }).standing.finished).toBe(true);
    expect(after51([0, 0], { target: 52 }).standing.finished).toBe(false);
  });

  it('also comes after the number of `rounds` set, and then all sides with the top score win', () => {
    expect(after51([0, 60], { rounds: 1 }).standing.winners).toEqual([2, 4]);
    expect(after51([0, 51, 20], { rounds: 1, players: 3 }).standing.winners).toEqual([1, 2]);
    expect(after51([0, 60], { rounds: 2 }).standing.finished).toBe(false);
  });
});
