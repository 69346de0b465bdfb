import type { Sight } from './sight.ts';
import type { Prices } from './solver/prices.ts';

/** How a player judges cards. Every figure is on the scale of `prices`, where a lone card costs about 100. */
export interface Taste {
  readonly prices: Prices;
  /** How much a take may add to the hand's price and still beat a draw. */
  readonly drawPrice: number;
  /** Added for each card taken after the first: before going down, and after. */
  readonly perCardHeld: number;
  readonly perCardDown: number;
  /** The harm of a discard that fits an opponent's meld. */
  readonly feeding: number;
  /** The gain, for each point, in discarding the dearer card. */
  readonly shedding: number;
}

export const TASTE: Taste = {
  prices: {
    loose: [0, 0, 0, 100, 104, 100, 100, 100, 100, 100, 100, 100, 100, 104, 100],
    spareTwo: -40,
    spareJoker: -44,
    meld: 0,
    openEnd: -4,
    hopes: { openPair: 140, edgePair: 165, setPair: 145, wildPair: 30, gap: [85, 160, 215, 250] },
  },
  drawPrice: 20,
  perCardHeld: 0,
  perCardDown: -10,
  feeding: 20,
  shedding: 4,
};

/** No hand that is priced above this can go out: it is more than any one card left over. */
export const ONE_CARD_LEFT = 130;

/** Lay nothing. */
export const HOLD = Infinity;
/** Lay every meld, but keep the wilds that are not needed. */
export const LAY_MELDS = 0;
/** Lay the spare wilds too: the round is about to end. */
export const LAY_ALL = -1;

export interface Style {
  readonly taste: Taste;
  /** Whether it passes up the flat score for all at once when counting the cards pays more. */
  readonly countsCards: boolean;
  /** Whether to build the hand for going out all at once, rather than for the partner's melds. */
  playsAlone(sight: Sight): boolean;
  /** The fewest cards to keep in hand on this turn, or one of the three constants above. */
  cardsToKeep(sight: Sight, price: number): number;
}
