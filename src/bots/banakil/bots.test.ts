import { describe, expect, it, vi } from 'vitest';
import { position } from '../../../tests/rules/support/banakil-position.ts';
import { unwrap } from '../../../tests/support/unwrap.ts';
import { Match } from '../../core/match.ts';
import { parseOptions } from '../../core/options.ts';
import { pick, seededRandom, shuffle, type Random } from '../../core/random.ts';
import { allSeats } from '../../core/seat.ts';
import { formatCards, handOf, isWild } from '../../games/banakil/card.ts';
import { banakil } from '../../games/banakil/game.ts';
import type { BanakilMove } from '../../games/banakil/move.ts';
import { formatMove } from '../../games/banakil/notation.ts';
import { presetOptions } from '../../games/banakil/presets.ts';
import { previewMove, type BanakilView } from '../../games/banakil/view.ts';
import { movesOf } from '../bot.ts';
import { BotGame, playGame } from '../bot-game.ts';
import { playSeries } from '../series.ts';
import { banakilBots } from './bots.ts';
import { wayOut, winningTakes } from './going-out.ts';

const { levels } = banakilBots;
const SENSIBLE = ['easy', 'normal', 'expert'] as const;
const optionsWith = (input = {}) => unwrap(parseOptions(banakil.options, input));

function anyOptions(random: Random) {
  const choices = Object.entries(banakil.options).flatMap(([name, { shape }]) =>
    shape.kind === 'choice' ? [[name, pick(shape.choices, random)]] : [],
  );
  return optionsWith({ ...Object.fromEntries(choices), rounds: 2 });
}

const canGoOut = (view: BanakilView) => view.hand.length === 0 || wayOut(view, handOf(view.hand)) !== undefined;

/** What a partner would complain of, if anything. */
function absurdity(view: BanakilView, move: BanakilMove) {
  if (move.type === 'draw' || move.type === 'take') {
    const wins = winningTakes(view, handOf(view.hand)).map(formatMove);
    return wins.length > 0 && !wins.includes(formatMove(move)) ? 'left a winning take' : undefined;
  }
  const after = previewMove(view, move);
  const keepsWin = move.type === 'discard' ? after.hand.length === 0 : canGoOut(after);
  if (canGoOut(view) && !keepsWin) return 'missed a win';
  if (move.type !== 'discard' || after.hand.length === 0) return undefined;
  const legal = banakil.legal(view);
  if (isWild(move.card)) {
    const hasBetter = legal.some((other) => (other.type === 'discard' ? !isWild(other.card) : other.type === 'add'));
    return hasBetter ? 'threw a wild away' : undefined;
  }
  const fits = legal.some((other) => other.type === 'add' && other.card === move.card);
  return fits ? 'threw away a card that it could add' : undefined;
}

describe.each(SENSIBLE)('%s', (level) => {
  it('plays legally and sensibly under any options, even when it takes over in mid-turn', () => {
    const random = seededRandom('sensible', level);
    let wins = 0;
    for (let game = 0; game < 60; game++) {
      // The game's end is far off, so no bot has a reason to stay in when it could go out.
      const options = { ...anyOptions(random), rounds: 100 };
      const botGame = new BotGame(banakil, options, { chance: `${game}`, bots: level });
      const bot = levels[level];
      const meddling = [0, 0, 1, 5][game % 4];
      // Full effort is slow, so most games go without.
      const effort = game % 5 === 0 ? 1 : 0;
      for (let seat = botGame.advance(); seat && botGame.match.view(null).rounds.length < 2; seat = botGame.advance()) {
        const situation = botGame.situation(seat);
        const isMeddled = random.below(10) < meddling;
        const move = (isMeddled ? levels.random : bot).choose({ ...situation, effort });
        const label = `game ${game}: ${formatMove(move)} from ${formatCards(situation.view.hand)}`;
        if (!isMeddled) expect(absurdity(situation.view, move), label).toBeUndefined();
        botGame.playOrThrow({ seat, move });
      }
      wins += botGame.match.view(null).rounds.filter((round) => round.end !== 'empty-deck').length;
    }
    expect(wins).toBeGreaterThan(20);
  });

  function playTurn(start: ReturnType<typeof position>) {
    let round = start;
    while (!round.result && round.state.turn === start.state.turn) {
      const move = levels[level].choose({ view: round.view(1), history: [], random: seededRandom(1) });
      round = round.after(formatMove(move));
    }
    return round;
  }

  it('digs for a card that lets it go out', () => {
    const melds = { 1: ['run 4S 5S 6S'] };
    const round = position({ phase: 'pick-up', hand: '9H 10H', melds, discards: 'JH 7S QD' });
    expect(playTurn(round).result?.end).toBe('out');
  });

  it('moves a wild to win a joker', () => {
    const round = position({ hand: '8C 5D 6D KS 9H', melds: { 1: ['run 10C JK 2H'] }, options: { wilds: 'free' } });
    const move = levels[level].choose({ view: round.view(1), history: [], random: seededRandom(1) });
    expect(formatMove(move)).toBe('swap 1 8C as 8C 2H 10C');
  });

  it('goes down rather than risk the 20 for staying in hand', () => {
    const hand = '3S 4S 5S 7H 8H 9H JD QD KD 5C 6C 9D KH 3D 4D 7S AS 3C 6D';
    const melds = { 2: ['run 4H 5H 6H 7H 8H', 'run 8S 9S 10S JS QS', 'run 8C 9C 10C JC QC KC'] };
    const hands = { 2: '7C 4D', 3: 'KC '.repeat(18), 4: 'KC '.repeat(18) };
    const round = position({ hand, melds, hands, options: { scoring: 'traditional' } });
    expect(playTurn(round).state.down[0]).toBe(true);
  });

  it('lays its wild rather than discard it, when the only other face is barred', () => {
    const round = position({ phase: 'pick-up', hand: 'KD 2C', melds: { 1: ['run 4S 5S 6S'] }, discards: 'KD' });
    expect(playTurn(round.after('take 1')).discards).toBe('KD');
  });

  it('chooses the same move whatever the hidden cards are', () => {
    const random = seededRandom('hidden', level);
    const bot = levels[level];
    for (let game = 0; game < 18; game++) {
      const options = optionsWith({ players: 2 + (game % 3), rounds: 1 });
      const { entries } = playGame(
        banakil,
        options,
        allSeats(4).map(() => levels.normal),
        { chance: `${game}`, bots: '' },
      );
      const [{ chance: deal }] = entries;
      // Cards that nobody draws or plays before the cut can change places without changing what anyone saw.
      const cut = 2 + random.below(Math.min(entries.length - 2, 20));
      const { seat } = entries[cut];
      const seen = entries.slice(1, cut);
      const shown = seen.flatMap(({ move }) => move.cards ?? move.card ?? []);
      const drawn = seen.filter(({ move }) => move.type === 'draw').length;
      const piles = [...deal.hands, deal.deck];
      const isHidden = (card, pile, index) =>
        pile === deal.hands.length ? index >= drawn : pile + 1 !== seat && !shown.includes(card);
      const hidden = shuffle(
        piles.flatMap((cards, pile) => cards.filter((card, at) => isHidden(card, pile, at))),
        random,
      );
      const mixed = piles.map((cards, pile) =>
        cards.map((card, at) => (isHidden(card, pile, at) ? hidden.pop() : card)),
      );
      const twin = { dealer: deal.dealer, hands: mixed.slice(0, -1), deck: mixed.at(-1) };
      expect(twin).not.toEqual(deal);

      const [first, second] = [deal, twin].map((chance) => {
        const match = new Match(banakil, options);
        for (const entry of [{ seat: null, chance }, ...seen]) expect(match.play(entry)).toBeUndefined();
        return bot.choose({ view: match.view(seat), history: match.history(seat), random: seededRandom(game) });
      });
      expect(second).toEqual(first);
    }
  });
});

describe('easy’s whole turns', () => {
  it('are as sensible as its single moves, and the same unless they go out', () => {
    const random = seededRandom('whole turns');
    let longTurns = 0;
    for (let game = 0; game < 40; game++) {
      const botGame = new BotGame(banakil, anyOptions(random), { chance: `${game}`, bots: '' });
      for (let seat = botGame.advance(); seat; seat = botGame.advance()) {
        const seed = botGame.match.entries.length;
        const situationNow = () => ({ ...botGame.situation(seat), random: seededRandom(game, seed) });
        const planned = [...movesOf(levels.easy, situationNow())];
        const single = planned.map((move) => {
          const situation = situationNow();
          expect(absurdity(situation.view, move)).toBeUndefined();
          const chosen = levels.easy.choose(situation);
          botGame.playOrThrow({ seat, move });
          return chosen;
        });
        const wentOut = botGame.match.view(seat).hand.length === 0;
        expect(wentOut ? single.slice(0, 1) : single).toEqual(wentOut ? planned.slice(0, 1) : planned);
        if (planned.length > 2) longTurns++;
      }
    }
    expect(longTurns).toBeGreaterThan(100);
  });

  it('do not pass over a copy of the bot that chooses for itself', () => {
    const choose = vi.fn<typeof levels.easy.choose>((situation) => levels.easy.choose(situation));
    const bots = allSeats(4).map(() => ({ ...levels.easy, choose }));
    const { entries } = playGame(banakil, optionsWith({ rounds: 1 }), bots, { chance: '', bots: '' });
    expect(choose).toHaveBeenCalledTimes(entries.length - 1);
  });
});

describe('the winning takes', () => {
  it('are those after which there is a way out', () => {
    const random = seededRandom('takes');
    let wins = 0;
    for (let game = 0; game < 300; game++) {
      const botGame = new BotGame(banakil, anyOptions(random), { chance: `${game}`, bots: '' });
      for (let seat = botGame.advance(); seat; seat = botGame.advance()) {
        const view = botGame.match.view(seat);
        if (view.phase === 'pick-up') {
          const takes = banakil.legal(view).filter((move) => move.type === 'take');
          const winning = takes.filter((take) => canGoOut(previewMove(view, take)));
          expect(winningTakes(view, handOf(view.hand))).toEqual(winning);
          wins += winning.length;
        }
        botGame.playBot(seat, levels.easy);
      }
    }
    expect(wins).toBeGreaterThan(300);
  });
});

describe('the ladder', () => {
  it.each([
    ['easy', 'random', 10],
    ['normal', 'easy', 60],
    ['expert', 'normal', 60],
  ] as const)('has %s above %s, even in a hurry', (upper, lower, games) => {
    const bots = [{ choose: (situation) => levels[upper].choose({ ...situation, effort: 0 }) }, levels[lower]];
    const { rivals } = playSeries({ game: banakil, options: optionsWith(), bots, games, seed: 'ladder' });
    expect(rivals[0].winRate.low).toBeGreaterThan(0.5);
  });
});

describe('normal', () => {
  it('wins at least 60% against easy under the Traditional preset', () => {
    const options = optionsWith(presetOptions('traditional', { players: 4 }));
    const { rivals } = playSeries({
      game: banakil,
      options,
      bots: [levels.normal, levels.easy],
      games: 60,
      seed: 'ladder',
    });
    expect(rivals[0].winRate.low).toBeGreaterThan(0.6);
  });

  it('ends most rounds in the ordinary way, and some all at once', () => {
    const options = optionsWith({ target: 9999 });
    const match = playGame(
      banakil,
      options,
      allSeats(4).map(() => levels.normal),
      { chance: 'company', bots: '' },
    );
    const allAtOnce = match.view(null).rounds.filter((round) => round.end === 'hand').length;
    expect(allAtOnce).toBeGreaterThan(3);
    expect(allAtOnce).toBeLessThan(30);
  });

  it('stays in hand for the flat −20 when its cards would cost more', () => {
    const hand = '3S 4S 5S 7H 7H 10H 10H KH KH 7D 7D 10D 10D KD KD 7C 7C 10C 10C KC KC 8S 8S JS JS AS AS';
    const round = position({ hand, melds: { 2: ['run 4H 5H 6H'] }, options: { scoring: 'traditional' } });
    expect(levels.normal.choose({ view: round.view(1), history: [], random: seededRandom(1) }).type).toBe('discard');
  });

  it('keeps a card that an opponent could add, when another is as useless', () => {
    const discard = (opposing: string) => {
      const round = position({ hand: '8H 8D', melds: { 1: ['run 4S 5S 6S'], 2: [opposing] } });
      return formatMove(levels.normal.choose({ view: round.view(1), history: [], random: seededRandom(1) }));
    };
    expect(discard('run 5H 6H 7H')).toBe('discard 8D');
    expect(discard('run 5D 6D 7D')).toBe('discard 8H');
  });
});
