import { shuffle, type Random } from '../../core/random.ts';
import type { Refusal } from '../../core/refusal.ts';
import { allSeats, isSeat, nextSeat, type Seat } from '../../core/seat.ts';
import { beginTurn } from './apply.ts';
import { FACES, formatCard, handOf, JOKER, PACK } from './card.ts';
import type { Deal } from './move.ts';
import type { BanakilOptions } from './options.ts';
import { NOBODY, type BanakilState } from './state.ts';

const HAND_SIZE = 18;
const COPIES = 2;

function handSize(seat: Seat, dealer: Seat, { players, opening }: BanakilOptions): number {
  return opening !== 'up-card' && seat === nextSeat(dealer, players) ? HAND_SIZE + 1 : HAND_SIZE;
}

export function makeDeal(state: BanakilState, random: Random): Deal {
  const { players } = state.options;
  const dealer = state.dealer === NOBODY ? 1 + random.below(players) : nextSeat(state.dealer, players);
  const cards = shuffle([...PACK], random);
  const hands = allSeats(players).map((seat) => cards.splice(0, handSize(seat, dealer, state.options)));
  return { dealer, hands, deck: cards };
}

function checkPack(deal: Deal): Refusal | undefined {
  const copies = new Uint32Array(JOKER + 1);
  for (const cards of [...deal.hands, deal.deck]) {
    for (const card of cards) copies[card]++;
  }
  const wrong = FACES.find((card) => copies[card] !== COPIES);
  if (wrong === undefined) return undefined;
  return { code: 'deal-wrong-pack', details: { card: formatCard(wrong), found: copies[wrong] } };
}

export function checkDeal(state: BanakilState, deal: Deal): Refusal | undefined {
  const { players } = state.options;
  if (!isSeat(deal.dealer, players)) return { code: 'no-such-seat', details: { seat: deal.dealer, players } };
  const due = nextSeat(state.dealer, players);
  if (state.dealer !== NOBODY && deal.dealer !== due) return { code: 'deal-wrong-dealer', details: { seat: due } };
  if (deal.hands.length !== players) {
    return { code: 'deal-wrong-hands', details: { found: deal.hands.length, players } };
  }
  for (const seat of allSeats(players)) {
    const found = deal.hands[seat - 1].length;
    const expected = handSize(seat, deal.dealer, state.options);
    if (found !== expected) return { code: 'deal-wrong-size', details: { seat, found, expected } };
  }
  return checkPack(deal);
}

export function applyDeal(state: BanakilState, deal: Deal): void {
  state.dealer = deal.dealer;
  state.hands = deal.hands.map(handOf);
  state.deck = deal.deck.toReversed();
  const hasUpCard = state.options.opening === 'up-card';
  state.discards = hasUpCard ? state.deck.splice(-1) : [];
  state.melds = [];
  state.down = state.down.map(() => false);
  state.idleTurns = 0;
  beginTurn(state, nextSeat(deal.dealer, state.options.players), hasUpCard ? 'pick-up' : 'opening');
}
