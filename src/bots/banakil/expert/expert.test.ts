import { describe, expect, it } from 'vitest';
import { position } from '../../../../tests/rules/support/banakil-position.ts';
import { unwrap } from '../../../../tests/support/unwrap.ts';
import { parseOptions } from '../../../core/options.ts';
import { seededRandom } from '../../../core/random.ts';
import { nextSeat } from '../../../core/seat.ts';
import { cardsOf, handOf, holds, JOKER, rankOf } from '../../../games/banakil/card.ts';
import { banakil } from '../../../games/banakil/game.ts';
import { SET_RANKS } from '../../../games/banakil/meld.ts';
import { formatMove } from '../../../games/banakil/notation.ts';
import { previewMove } from '../../../games/banakil/view.ts';
import { BotGame } from '../../bot-game.ts';
import { EVAL_WEIGHTS } from '../evaluation.ts';
import { Solver } from '../solver/solver.ts';
import { bestOf, candidatesAt, outcomeAfter } from './decision.ts';
import { NATURALS, pricesAfterDraw, ranksNear } from './draws.ts';
import { expert, expertJudge } from './expert.ts';
import { Network } from './network.ts';
import { layPlans, QUICK_LOOK } from './plans.ts';
import { handWith, positionAfterDraw, positionOf } from './position.ts';
import { SeatReader } from './seat-features.ts';

const someCards = (count: number) => 'KC '.repeat(count);
const mean = (numbers: readonly number[]) => numbers.reduce((sum, each) => sum + each) / numbers.length;
const sorted = (cards: readonly number[]) => cards.toSorted((a, b) => a - b);

/** Every situation of a game between experts in a hurry, with the referee beside it. */
function* situationsOf(input: object) {
  const options = unwrap(parseOptions(banakil.options, { rounds: 3, ...input }));
  const botGame = new BotGame(banakil, options, { chance: 'expert', bots: '' });
  for (let seat = botGame.advance(); seat; seat = botGame.advance()) {
    const situation = botGame.situation(seat);
    const move = expert.choose({ ...situation, effort: 0 });
    yield { situation, move, match: botGame.match };
    botGame.playOrThrow({ seat, move });
  }
}

describe('what the expert knows', () => {
  it.each([{}, { players: 2, opening: 'up-card', wilds: 'free', 'joker-swap': 'any' }])(
    'is true of the hidden cards, under %j',
    (input) => {
      let known = 0;
      for (const { situation, match } of situationsOf(input)) {
        const { view, records, unseen } = positionOf(situation.view, situation.history);
        const others = records.filter((_, index) => index + 1 !== view.turn).flatMap((record) => cardsOf(record.known));
        const hidden = view.handSizes.reduce((sum, size) => sum + size, view.deckSize - view.hand.length);
        expect(unseen.size + others.length).toBe(hidden);
        for (const [index, record] of records.entries()) {
          const hand = [...match.view(index + 1).hand];
          const found = cardsOf(record.known).flatMap((card) =>
            hand.includes(card) ? hand.splice(hand.indexOf(card), 1) : [],
          );
          expect(sorted(found)).toEqual(cardsOf(record.known));
        }
        known += others.length;
      }
      expect(known).toBeGreaterThan(50);
    },
  );
});

describe('the prices after a draw', () => {
  it('are the solver’s for the hand with that card, wherever sets play no part', () => {
    let checked = 0;
    for (const { situation } of situationsOf({ rounds: 2 })) {
      const { view, unseen } = positionOf(situation.view, situation.history);
      const hand = handOf(view.hand.filter((card) => !SET_RANKS.includes(rankOf(card))));
      const melds = view.melds.filter((meld) => meld.kind === 'run' && meld.owner === view.turn);
      const solver = new Solver(EVAL_WEIGHTS.prices, view.options, melds);
      // With both kinds of wild, a card three ranks from any other is not quite alone.
      if (holds(hand, JOKER)) continue;
      const after = pricesAfterDraw(hand, solver.divide(hand), ranksNear(melds, view.options), unseen);
      for (const card of NATURALS.filter((each) => holds(unseen, each) && !SET_RANKS.includes(rankOf(each)))) {
        expect(Math.abs(after[card] - solver.price(handWith(hand, card)))).toBeLessThan(25);
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(1000);
  });
});

describe('a draw that is played through', () => {
  it('leads to the position that the real draw leaves', () => {
    let before;
    let checked = 0;
    for (const { situation, move } of situationsOf({ rounds: 2 })) {
      const now = positionOf(situation.view, situation.history);
      if (before) {
        expect(positionAfterDraw(before, situation.history.at(-1).drawn)).toEqual(now);
        checked++;
      }
      before = move.type === 'draw' ? now : undefined;
    }
    expect(checked).toBeGreaterThan(10);
  });

  it('is worth about the mean of what every unseen card would bring', () => {
    const judge = { ...expertJudge(seededRandom(1)), breadth: QUICK_LOOK };
    const errors = [];
    for (const { situation } of situationsOf({})) {
      if (situation.view.phase !== 'pick-up') continue;
      const now = positionOf(situation.view, situation.history);
      const turns = cardsOf(now.unseen).map((card) => bestOf(candidatesAt(positionAfterDraw(now, card), judge)));
      const exact = mean(turns.map(({ outcome }) => outcome.lead));
      errors.push(Math.abs(outcomeAfter({ type: 'draw' }, now, judge).lead - exact));
    }
    expect(errors.length).toBeGreaterThan(20);
    expect(mean(errors)).toBeLessThan(0.5);
  });
});

describe('a network', () => {
  it('bends its hidden units, and not its outputs', () => {
    // The first unit's sum is 0.75 or -0.75, which squareplus makes 0.5 or -0.25. The second's is 0, which stays 0.
    const hidden = {
      weights: [
        [1, 0],
        [2, -1],
      ],
      biases: [0, 1],
    };
    const predict = new Network([
      hidden,
      {
        weights: [
          [4, -8],
          [10, -1],
        ],
        biases: [0.5, 0],
      },
    ]).predictor();
    expect(predict([-1.25, 1])).toEqual([2.5, -4]);
    expect(predict([-2.75, 1])).toEqual([-0.5, 2]);
    expect(() => predict([1, 2, 3])).toThrow('other features');
  });

  it.each([1, 4, 5, 11])('adds up %i inputs', (count) => {
    const powers = Array.from({ length: count }, (_, index) => 2 ** index);
    const network = new Network([{ weights: powers.map((power) => [power]), biases: [0] }]);
    expect(network.predictor()(powers)).toEqual([(4 ** count - 1) / 3]);
  });

  it('judges a position the same alone as among others', () => {
    const judge = expertJudge(seededRandom(1));
    const view = position({ hand: '7H 8H 9H 2C KD QD 9C 4D 5S', deck: someCards(20) }).view(1);
    const positions = layPlans(positionOf(view, []), judge).map(({ inputs }) => inputs);
    expect(positions.length).toBeGreaterThan(3);
    const predict = judge.value.predictor();
    for (const inputs of positions) expect(predict(inputs)[0]).toBeCloseTo(judge.value.predictor()(inputs)[0], 6);
  });
});

describe('the inference network', () => {
  it('foresees on which turns the next player goes out', () => {
    const { inference } = expertJudge(seededRandom(1));
    const chances = { out: [], in: [] };
    let pending;
    for (const { situation, move, match } of situationsOf({ rounds: 40, target: 9999 })) {
      const { view, history } = situation;
      if (view.phase === 'opening') pending = undefined;
      const goesOut = move.type !== 'draw' && previewMove(view, move).hand.length === 0;
      if (move.type !== 'discard' && !goesOut) continue;
      if (pending !== undefined) chances[goesOut ? 'out' : 'in'].push(pending);
      if (goesOut) continue;
      const reader = new SeatReader(positionOf(view, history), view, nextSeat(view.turn, match.options.players));
      [pending] = reader.guess(inference.predictor(), view.discards, move.card);
    }
    expect(chances.out.length).toBeGreaterThan(30);
    expect(mean(chances.out)).toBeGreaterThan(3 * mean(chances.in));
    const expected = [...chances.out, ...chances.in].reduce((sum, chance) => sum + chance);
    expect(expected / chances.out.length).toBeGreaterThan(0.6);
    expect(expected / chances.out.length).toBeLessThan(1.5);
  });
});

describe('the expert', () => {
  it.each([
    ['run 5H 6H 7H', 'discard 8D'],
    ['run 5D 6D 7D', 'discard 8H'],
  ])('does not feed the next player, who has one card and %s', (run, discard) => {
    const melds = { 1: ['run 4S 5S 6S'], 2: [run, 'run 10C JC QC'] };
    const hands = { 2: '4C', 3: someCards(18), 4: someCards(18) };
    const view = position({ hand: '8H 8D', melds, hands, deck: someCards(20) }).view(1);
    expect(formatMove(expert.choose({ view, history: [], random: seededRandom(1) }))).toBe(discard);
  });

  it('makes the same move from this round’s history as from the whole game’s', () => {
    let laterRounds = 0;
    for (const { situation } of situationsOf({})) {
      const { view, history } = situation;
      const round = history.slice(history.findLastIndex(({ seat }) => seat === null));
      const move = expert.choose({ view, history, random: seededRandom(1) });
      expect(expert.choose({ view, history: round, random: seededRandom(1) })).toEqual(move);
      if (round.length < history.length) laterRounds++;
    }
    expect(laterRounds).toBeGreaterThan(50);
  });

  it('changes some pick-ups by playing them through, which it does not in a hurry', () => {
    const pickUps = { same: 0, changed: 0 };
    for (const { situation, move } of situationsOf({ rounds: 5 })) {
      if (situation.view.phase !== 'pick-up') continue;
      pickUps[formatMove(expert.choose(situation)) === formatMove(move) ? 'same' : 'changed']++;
    }
    expect(pickUps.changed).toBeGreaterThan(0);
    expect(pickUps.changed).toBeLessThan(pickUps.same / 2);
  });

  it('stays in when going out would hand the other side the game', () => {
    const choose = (scores: number[]) => {
      const view = {
        ...position({
          hand: '7S 2D',
          melds: { 1: ['run 4S 5S 6S'], 2: ['run 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH', 'run 5D JK 7D 2C 9D 10D'] },
          hands: { 2: someCards(9), 3: someCards(18), 4: '' },
          deck: someCards(20),
          scores,
        }).view(1),
        handSizes: [2, 3, 18, 3],
        down: [true, true, false, true],
      };
      return formatMove(expert.choose({ view, history: [], random: seededRandom('stay') }));
    };
    expect(choose([100, 100])).toMatch(/^add/);
    expect(choose([190, 220])).toBe('discard 7S');
  });
});
