import { describe, expect, it } from 'vitest';
import { formatEntry } from '../../src/core/entry.ts';
import { seededRandom } from '../../src/core/random.ts';
import { formatCard, formatCards, isTwo, isWild, PACK } from '../../src/games/banakil/card.ts';
import { banakil } from '../../src/games/banakil/game.ts';
import { cards, position } from './support/banakil-position.ts';
import { Recorded } from './support/recorded.ts';

const table = Recorded.start(banakil);

function dealBy(dealer: number, players = 4) {
  const { match } = Recorded.start(banakil, { players });
  for (let seed = 0; ; seed++) {
    const entry = match.makeChance(seededRandom(seed));
    if (entry.chance.dealer === dealer) return { ...entry.chance, text: formatEntry(banakil, entry) };
  }
}

describe('cards and seats', () => {
  it('uses two packs and two jokers: 106 cards', () => {
    expect(PACK).toHaveLength(106);
    expect(new Set(PACK).size).toBe(53);
    expect(PACK.map(formatCard).filter((card) => card === 'JK')).toHaveLength(2);
  });

  it('makes the eight 2s and the jokers wild, and nothing else', () => {
    expect(PACK.filter(isTwo)).toHaveLength(8);
    expect(formatCards([...new Set(PACK.filter(isWild))])).toBe('2S 2H 2D 2C JK');
  });

  it('ranks the naturals from 3 up to the ace', () => {
    const suit = '3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS';
    expect(position({ hand: `${suit} KD` }).allows(`run ${suit}`)).toBe(true);
  });

  it('passes the turn from seat to seat, and from the last to the first', () => {
    expect([1, 2, 3, 4].map((turn) => position({ turn }).after('discard KD').state.turn)).toEqual([2, 3, 4, 1]);
  });

  it('pairs seat 1 with 3 and seat 2 with 4', () => {
    expect([1, 2, 3, 4].map((seat) => banakil.sideOf(seat, table.match.options))).toEqual([0, 1, 0, 1]);
  });

  it('lets any seat deal first', () => {
    expect([1, 2, 3, 4].map((dealer) => table.allows(dealBy(dealer).text))).toEqual([true, true, true, true]);
    expect(table.refusal(dealBy(4).text.replace('deal 4', 'deal 5'))).toBe('no-such-seat');
  });

  it.each([
    ['scored', position({ turn: 3, hand: 'KD' })],
    ['void', position({ turn: 3, deck: '' })],
  ])('passes the deal to the next seat after a %s round', (_, round) => {
    const { state } = round.after('discard KD');
    expect(state.dealer).toBe(2);
    expect(banakil.makeChance(state, seededRandom(1)).dealer).toBe(3);
    expect(banakil.checkChance(state, dealBy(3))).toBeUndefined();
    expect(banakil.checkChance(state, dealBy(2))?.code).toBe('deal-wrong-dealer');
  });

  it('deals 18 each and 19 to the seat after the dealer, leaving a deck of 33', () => {
    const view = table.after(dealBy(2).text).view(null);
    expect(view).toMatchObject({ handSizes: [18, 18, 19, 18], deckSize: 33, turn: 3, discards: [] });
  });

  it.each([
    [2, [19, 18], 69],
    [3, [19, 18, 18], 51],
  ])('gives each of %i players a side of their own, and a larger deck', (players, handSizes, deckSize) => {
    const round = Recorded.start(banakil, { players }).after(dealBy(players, players).text);
    expect(round.view(null)).toMatchObject({ handSizes, deckSize });
    expect(round.standing.scores).toHaveLength(players);
  });

  it('refuses a deal that could not have happened', () => {
    const { text } = dealBy(4);
    expect(table.refusal(text.replace('deal 4', 'deal 1'))).toBe('deal-wrong-size');
    expect(table.refusal(text.replace('JK', '3S'))).toBe('deal-wrong-pack');
    expect(table.refusal(`${text} 3S`)).toBe('deal-wrong-pack');
    expect(table.refusal(dealBy(3, 3).text)).toBe('deal-wrong-hands');
  });

  it('takes no move before the deal, and no deal in the middle of a round', () => {
    expect(table.refusal('1 draw')).toBe('deal-due');
    expect(table.after(dealBy(4).text).refusal(dealBy(1).text)).toBe('move-due');
  });
});

describe('what is secret', () => {
  const deal = dealBy(4);
  const dealt = table.after(deal.text);
  const opened = dealt.after(`1 discard ${formatCard(deal.hands[0][0])}`);

  it('tells a seat its own hand, and neither its partner’s nor the deck', () => {
    expect(dealt.told(2)).toBe(`deal 4 | ? | ${formatCards(deal.hands[1])} | ? | ? | ?`);
    expect(dealt.told(null)).toBe('deal 4 | ? | ? | ? | ? | ?');
    expect(dealt.view(null).hand).toEqual([]);
  });

  it('shows a drawn card to its drawer alone', () => {
    const drawn = opened.after('2 draw');
    expect(drawn.told(2)).toBe(`2 draw -> ${formatCard(deal.deck[0])}`);
    expect([1, 3, 4, null].map((seat) => drawn.told(seat))).toEqual(['2 draw', '2 draw', '2 draw', '2 draw']);
  });

  it('shows everyone which discards were taken', () => {
    expect(opened.after('2 take 1').match.lastTold(null)).toMatchObject({ taken: [deal.hands[0][0]] });
  });

  it('shows everyone the hand sizes, the deck’s size, the discards and the melds', () => {
    const view = position({ discards: '4D 5C', melds: { 2: ['run 5H 6H 7H'] } }).view(null);
    expect(view).toMatchObject({ handSizes: [2, 1, 1, 1], deckSize: 4, discards: cards('4D 5C') });
    expect(view.melds).toHaveLength(1);
  });

  it('shows all hands when a round ends, and not before', () => {
    const round = position({ hand: 'KD', hands: { 2: '3S', 3: '4S', 4: '5S JK' } });
    expect(round.view(null).showdown).toBeNull();
    expect(round.after('discard KD').view(null).showdown?.hands.map(formatCards)).toEqual(['', '3S', '4S', '5S JK']);
  });

  it('gives a card no identity, not even by its place in the hand', () => {
    expect(position({ hand: 'KD 3S KD JK' }).view(1)).toEqual(position({ hand: 'JK KD KD 3S' }).view(1));
  });
});
