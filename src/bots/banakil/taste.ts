import type { Prices } from './solver/prices.ts';

/** How a player weighs a take against a draw. */
interface Appetite {
  /** How much a take may add to the hand's price and still beat a draw. */
  readonly draw: number;
  /** Added to that for each lone card's worth of the hand's price. */
  readonly drawWhenFar: number;
  /** Added to a take's price for each card after the first. */
  readonly perCard: number;
}

/** How a player judges cards. Every figure is on the scale of `prices`, where a lone card costs about 100. */
interface Taste {
  readonly prices: Prices;
  /** Before going down, and after. */
  readonly holding: Appetite;
  readonly down: Appetite;
  /** The harm of a discard that fits an opponent's meld. */
  readonly feeding: number;
  /** The harm, for each neighbour that it would have among the discards. */
  readonly pairing: number;
}

export const LONE_CARD = 100;

/** Tuned by self-play, which gained about a point a round on first guesses: play is flat around these figures. */
export const TASTE: Taste = {
  prices: {
    loose: [0, 0, 0, 120, 121, 106, 100, 100, 100, 100, 100, 100, 106, 121, 120],
    spareTwo: -35,
    spareJoker: -45,
    meld: -5,
    openEnd: -4,
    hopes: { openPair: 131, edgePair: 200, setPair: 154, wildPair: 49, gap: [73, 171, 205, 180] },
  },
  holding: { draw: 11, drawWhenFar: -7, perCard: -11 },
  down: { draw: 37, drawWhenFar: -11, perCard: -18 },
  feeding: 33,
  pairing: 12,
};

/** No hand that is priced above this can go out: it is more than any one card left over. */
export const ONE_CARD_LEFT = 150;
