import { sameSide } from '../../games/banakil/options.ts';
import { isDown, type Sight } from './sight.ts';
import { HOLD, LAY_ALL, LAY_MELDS, TASTE, type Style } from './style.ts';

export interface HoldBack {
  /** It holds its melds back only while the hand's price is at most this. */
  readonly within: number;
  /** It lays down once an opponent who is down has this few cards. */
  readonly alarm: number;
  /** The same for its partner, who would otherwise go out and leave it holding everything. */
  readonly partnerAlarm: number;
}

/** Spare wilds are laid once anyone else has this few cards, or the deck has. */
const NEARLY_OVER = 4;

/** The smallest hand among the opponents, or among the partners. A player who is not down has a full one. */
export function smallestHand({ board, handSizes }: Sight, ofPartner: boolean): number {
  let smallest = Infinity;
  for (let seat = 1; seat <= handSizes.length; seat++) {
    const counts = seat !== board.turn && sameSide(seat, board.turn, board.options) === ofPartner;
    if (counts && board.down[seat - 1]) smallest = Math.min(smallest, handSizes[seat - 1]);
  }
  return smallest;
}

/** The deck will not last until this player's next turn, and then the cards will be counted. */
export function isLastCall({ board, deckSize }: Sight): boolean {
  return board.options['empty-deck'] === 'score' && deckSize < board.options.players;
}

export function layingDown(sight: Sight): number {
  const smallest = Math.min(smallestHand(sight, false), smallestHand(sight, true));
  return smallest <= NEARLY_OVER || isLastCall(sight) ? LAY_ALL : LAY_MELDS;
}

/** A player who tries for all at once, until it looks hopeless or somebody is about to go out. */
export function holdingBack({ within, alarm, partnerAlarm }: HoldBack): Style {
  function isCalm(sight: Sight): boolean {
    if (isDown(sight.board) || isLastCall(sight)) return false;
    return smallestHand(sight, false) > alarm && smallestHand(sight, true) > partnerAlarm;
  }
  return {
    taste: TASTE,
    countsCards: false,
    playsAlone: () => false,
    cardsToKeep: (sight, price) => (price <= within && isCalm(sight) ? HOLD : layingDown(sight)),
  };
}

export const EAGER: Style = holdingBack({ within: -Infinity, alarm: 0, partnerAlarm: 0 });
export const NORMAL: Style = holdingBack({ within: 200, alarm: 3, partnerAlarm: 2 });
