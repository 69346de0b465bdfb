import { describe, expect, it } from 'vitest';
import { cards, position } from '../../../../tests/rules/support/banakil-position.ts';
import { unwrap } from '../../../../tests/support/unwrap.ts';
import { parseOptions } from '../../../core/options.ts';
import { seededRandom, shuffle, type Random } from '../../../core/random.ts';
import { applyMove, moveCards } from '../../../games/banakil/apply.ts';
import {
  addCard,
  cardsOf,
  formatCards,
  handOf,
  isWild,
  PACK,
  rankOf,
  suitOf,
  type Card,
} from '../../../games/banakil/card.ts';
import { banakil } from '../../../games/banakil/game.ts';
import { newMelds } from '../../../games/banakil/legal.ts';
import { meldCards, newMeldFault } from '../../../games/banakil/meld.ts';
import type { BanakilOptions } from '../../../games/banakil/options.ts';
import { totalPoints } from '../../../games/banakil/score.ts';
import { isInPlay, type BanakilState } from '../../../games/banakil/state.ts';
import { takesNearToOut } from '../far-from-out.ts';
import { wayOut, wayOutAlone } from '../going-out.ts';
import { greedyMove } from '../greedy.ts';
import { deepestTake } from '../observation.ts';
import { afterSwaps, reachOf, startPlan } from '../turn-plan.ts';
import { groupHand } from './arrange.ts';
import { FEWEST_LEFT, TWO_CARDS_LEFT } from './piece.ts';
import { Solver } from './solver.ts';

const optionsWith = (input = {}) => unwrap(parseOptions(banakil.options, input));

function without(hand: readonly Card[], used: readonly Card[]) {
  const rest = [...hand];
  for (const card of used) rest.splice(rest.indexOf(card), 1);
  return rest;
}

/** Tries every legal meld, again and again. The answer is the cards left, with their points as hundredths. */
function leastLeft(hand: Card[], options: BanakilOptions, known = new Map<string, number>()): number {
  const key = hand.toSorted((a, b) => a - b).join();
  let least = known.get(key);
  if (least !== undefined) return least;
  least = hand.length + totalPoints(hand, options) / 100;
  for (const meld of newMelds(hand, options))
    least = Math.min(least, leastLeft(without(hand, meld.cards), options, known));
  known.set(key, least);
  return least;
}

/** Few suits, few ranks or many wilds, so that melds compete for the same cards. */
const CROWDED_PACKS = [
  PACK,
  PACK.filter((card) => suitOf(card) === 0 || suitOf(card) > 2),
  PACK.filter((card) => suitOf(card) === 1 || suitOf(card) === 4),
  PACK.filter((card) => rankOf(card) < 6 || rankOf(card) > 12),
];

describe('groupHand', () => {
  it('leaves as few cards and points as trying every meld does', () => {
    const random = seededRandom('group');
    for (let trial = 0; trial < 400; trial++) {
      const options = optionsWith({ 'twos-in-sets': trial % 3 === 0 ? 'no' : 'yes' });
      const hand = shuffle([...CROWDED_PACKS[trial % 4]], random).slice(0, 5 + random.below(8));
      const { melds, rest } = groupHand(hand, options);
      const laid = melds.flatMap((meld) => {
        expect(newMeldFault(meld.type, meld.cards, options)).toBeUndefined();
        return meld.cards;
      });
      expect(cardsOf(handOf([...laid, ...rest]))).toEqual(cardsOf(handOf(hand)));
      const left = rest.length + totalPoints(rest, options) / 100;
      expect(left, formatCards(hand)).toBeCloseTo(leastLeft(hand, options), 6);
    }
  });

  it('keeps a long run whole, and splits it to make room for a second 2', () => {
    const group = (hand: string) => groupHand(cards(hand), optionsWith()).melds.map((meld) => meld.cards.length);
    expect(group('4H 5H 6H 7H 8H 9H 2S')).toEqual([7]);
    expect(group('4H 5H 6H 7H 8H 9H 2S 2C')).toHaveLength(2);
  });

  it('melds the whole pack', () => {
    expect(groupHand(PACK, optionsWith()).rest).toEqual([]);
  });
});

/** Tries every order of legal lays. */
function canGoOut(state: BanakilState, allAtOnce: boolean, seen = new Set<string>()): boolean {
  if (allAtOnce && !state.allAtOnce) return false;
  const view = banakil.view(state, state.turn);
  if (view.hand.length <= 1) return true;
  const key = JSON.stringify([view.hand, view.melds.map((meld) => [meld.owner, meldCards(meld)].join()).toSorted()]);
  if (seen.has(key)) return false;
  seen.add(key);
  return banakil.legal(view).some((move) => {
    if (move.type === 'discard') return false;
    const next = banakil.clone(state);
    moveCards(next, move);
    return canGoOut(next, allAtOnce, seen);
  });
}

/** Three melds on the table and a small hand, all from one crowded pack. */
function endgame(trial: number, wilds: string, random: Random) {
  const options = {
    wilds,
    'twos-in-sets': trial % 5 === 0 ? 'no' : 'yes',
    'joker-swap': trial % 3 === 0 ? 'any' : 'team',
  };
  let pack = shuffle([...CROWDED_PACKS[1 + (trial % 3)]], random);
  const melds: Record<number, string[]> = { 1: [], 2: [], 3: [] };
  for (const owner of [3, 2, trial % 2 === 0 ? 1 : 3]) {
    const meld = shuffle(newMelds(pack.slice(0, 10), optionsWith(options)), random).at(0);
    if (!meld) continue;
    melds[owner].push(`${meld.type} ${formatCards(meld.cards)}`);
    pack = shuffle(without(pack, meld.cards), random);
  }
  const round = position({ options, melds, hand: '' });
  for (const card of pack.slice(0, 3 + random.below(4))) addCard(round.state.hands[0], card);
  return round;
}

const formatted = (moves: ReturnType<typeof wayOut>) => moves?.map((move) => banakil.notation.formatMove(move));

/** Checks both ways out against trying every order of lays, and gives the moves found. */
function checkWaysOut(round: ReturnType<typeof position>) {
  const { state } = round;
  const label = `${round.hand} on ${state.melds.map((meld) => `${meld.owner}: ${formatCards(meldCards(meld))}`).join(', ')}`;
  const moves = wayOut(state, state.hands[0]);
  const alone = wayOutAlone(state, state.hands[0]);
  expect(moves !== undefined, label).toBe(canGoOut(state, false));
  expect(alone !== undefined, label).toBe(canGoOut(state, true));
  if (moves) expect(round.after(...(formatted(moves) ?? [])).result, label).toBeDefined();
  if (alone) expect(round.after(...(formatted(alone) ?? [])).result?.end, label).toBe('hand');
  return { moves, alone };
}

/** `SOLVER_SWEEP=50` tries fifty times as many positions. */
const SWEEP = Number(process.env.SOLVER_SWEEP ?? 1);

describe('wayOut', { timeout: SWEEP * 60_000 }, () => {
  it.each(['fixed', 'free'])(
    'finds a legal way out exactly when trying every order of lays does: wilds %s',
    (wilds) => {
      const random = seededRandom('way out');
      const found = { out: 0, hand: 0, none: 0, swap: 0, wild: 0 };
      for (let trial = 0; trial < 700 * SWEEP; trial++) {
        const { moves, alone } = checkWaysOut(endgame(trial, wilds, random));
        found[moves ? 'out' : 'none']++;
        if (alone) found.hand++;
        if (moves?.some((move) => move.type === 'swap')) found.swap++;
        const movesWild = moves?.some(
          (move) => move.type === 'add' && (wilds === 'free' ? move.as : move.end) && !isWild(move.card),
        );
        if (movesWild) found.wild++;
      }
      expect(Math.min(...Object.values(found))).toBeGreaterThan(20);
    },
  );

  it.each([{}, { wilds: 'free', 'joker-swap': 'any' }])(
    'rules out no take that would empty the hand, under %j',
    (input) => {
      const options = optionsWith(input);
      const random = seededRandom('large hands');
      let ways = 0;
      for (let trial = 0; trial < 150 * SWEEP; trial++) {
        const state = banakil.start(options);
        banakil.applyChance(state, banakil.makeChance(state, random));
        for (; isInPlay(state.phase); applyMove(state, greedyMove(state, state.hands[state.turn - 1]))) {
          const hand = state.hands[state.turn - 1];
          const near = takesNearToOut(state, hand).map(({ size }) => size - hand.size);
          for (let count = 1; state.phase === 'pick-up' && count <= deepestTake(state); count++) {
            const grown = handOf([...cardsOf(hand), ...state.discards.slice(-count)]);
            const plan = afterSwaps(startPlan(state, grown, false));
            const price = new Solver(FEWEST_LEFT, options, reachOf(plan).melds).price(plan.hand);
            if (price >= TWO_CARDS_LEFT) continue;
            expect(near, formatCards(cardsOf(grown))).toContain(count);
            ways++;
          }
        }
      }
      expect(ways).toBeGreaterThan(100);
    },
  );

  it('agrees with it on one run of any length and the cards that it lacks, with free wilds', () => {
    const random = seededRandom('one run');
    const suit = cards('3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH');
    let thirteenths = 0;
    for (let trial = 0; trial < 600 * SWEEP; trial++) {
      const length = trial % 2 === 0 ? 3 + random.below(10) : 9 + random.below(4);
      const run = suit.slice(random.below(13 - length)).slice(0, length);
      for (const wild of cards('2C JK').filter(() => random.below(3) > 0)) run[random.below(length)] = wild;
      const lacking = [...suit.filter((card) => !run.includes(card)), ...cards('2S JK')];
      const hand = formatCards([...shuffle(lacking, random).slice(0, 1 + random.below(5)), ...cards('9C')]);
      const round = position({ options: { wilds: 'free' }, hand, melds: { 1: [`run ${formatCards(run)}`] } });
      const moves = formatted(checkWaysOut(round).moves) ?? [];
      if (meldCards(round.after(...moves).state.melds[0]).length === 13) thirteenths++;
    }
    expect(thirteenths).toBeGreaterThan(20);
  });

  it.each([
    ['jumps a 2 to the far end', '8D KC', { 1: ['run 2C 5D 6D'] }],
    ['wins a joker by moving the 2, to finish a set', '8C AS AH KD', { 1: ['run 10C JK 2H'] }],
    ['gives a run its 2 to win the joker for a set', '8H 2S AS AH KD', { 1: ['run 5H JK 7H'] }],
  ])('with free wilds alone, %s', (_, hand, melds) => {
    const ways = ['fixed', 'free'].map((wilds) =>
      checkWaysOut(position({ hand, melds, options: { wilds, 'twos-in-sets': 'no' } })),
    );
    expect(ways.map(({ moves }) => moves !== undefined)).toEqual([false, true]);
  });

  it.each([
    ['moves a 2 across a gap', '6H 9H KC', { 1: ['run 5H 2S 7H'] }],
    ['makes the table’s 2 a thirteenth card', '6H AH KC', { 1: ['run 3H 4H 5H 2S 7H 8H 9H 10H JH QH KH'] }],
    ['makes its own 2 a thirteenth card', '2C AH KC', { 1: ['run 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH'] }],
    ['leaves a joker where it is', '6H 8H JK KC', { 1: ['set AS AH AD AC'], 3: ['run 5H JK 7H'] }],
    ['goes down with part of a run, then swaps to finish it', '4C 5C 6C 8C 6H KD', { 3: ['run 5H JK 7H'] }],
  ])('%s', (_, hand, melds) => {
    const round = position({ hand, melds });
    const moves = formatted(wayOut(round.state, round.state.hands[0])) ?? [];
    expect(round.after(...moves).result?.end).toBe('out');
  });
});
