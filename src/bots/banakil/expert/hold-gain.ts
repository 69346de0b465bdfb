import { allSeats, previousSeat } from '../../../core/seat.ts';
import { sameSide, sideCount } from '../../../games/banakil/options.ts';
import { Appraisal } from '../appraisal.ts';
import { isDoubled, isPartnerDown, smallestHand, type Sight } from '../sight.ts';
import { aimsAtDouble, mayHoldBack, type Style } from '../style.ts';
import { HOLD_WEIGHTS, type Circumstance } from './hold-weights.ts';

/** A hand's closeness to going out falls from 1 to about a third over this much price. */
const CLOSENESS_SCALE = 300;

/** +1 if going down would double what the opponents score for all at once, and −1 if it would undo that. */
function effectOnTheirDouble({ board }: Sight): number {
  const { options, down, turn } = board;
  const holders = allSeats(options.players).filter((seat) => !down[seat - 1] && !sameSide(seat, turn, options));
  const mustBeDown = options['double-hand'] === 'opponents-down';
  const hangsOnUs = holders.some((holder) =>
    down.every((isDown, index) => isDown === mustBeDown || index + 1 === turn || sameSide(index + 1, holder, options)),
  );
  return Number(hangsOnUs) * (mustBeDown ? 1 : -1);
}

/** `eagerness` is the chance that an opponent who is not down lays down on their next turn. */
export function circumstancesOf(sight: Sight, eagerness: number): Record<Circumstance, number> {
  const { options, down, turn } = sight.board;
  const threat = 1 / smallestHand(sight, 'opponents');
  const partnerThreat = 1 / smallestHand(sight, 'partner');
  const partnerDown = Number(partnerThreat > 0);
  const doubled = Number(isDoubled(sight.board));
  const anyHolder = down.some((isDown, index) => !isDown && !sameSide(index + 1, turn, options));
  // If the last player is not down while another opponent is, they have had their chance and passed it up.
  const passedUp = Number(threat > 0 && !down[previousSeat(turn, options.players) - 1]);
  const following = anyHolder ? eagerness * (1 - passedUp) : 0;
  return {
    always: 1,
    noPartner: Number(sideCount(options) === options.players),
    partnerDown,
    opponentDown: Number(threat > 0),
    bothSidesDown: partnerDown * Number(threat > 0),
    doubled,
    passedUp,
    following,
    doubleComing: options['double-hand'] === 'opponents-down' ? following : 0,
    theirDouble: effectOnTheirDouble(sight),
    threat,
    threatToDouble: threat * doubled,
    partnerThreat,
  };
}

/** What each circumstance's three weights apply to: 1, then how close the hand is alone, and with the table. */
export function closenessOf(sight: Sight, price: number): number[] {
  const alone = isPartnerDown(sight) ? new Appraisal(sight.board, true).price(sight.hand) : price;
  return [1, Math.exp(-alone / CLOSENESS_SCALE), Math.exp(-price / CLOSENESS_SCALE)];
}

/** About how many points holding back on this turn gains over laying down. */
export function holdGain(sight: Sight, price: number, eagerness: number): number {
  const circumstances = circumstancesOf(sight, eagerness);
  const [, alone, withTable] = closenessOf(sight, price);
  let gain = 0;
  for (const [name, base, ifAlone, ifWithTable] of HOLD_WEIGHTS) {
    gain += circumstances[name] * (base + ifAlone * alone + ifWithTable * withTable);
  }
  return gain;
}

/** The expert's play when it does not search. */
export function shrewdStyle(eagerness: number): Style {
  return {
    digs: Infinity,
    countsCards: true,
    holdsBack: (sight, price) => mayHoldBack(sight) && holdGain(sight, price, eagerness) > 0,
    aimsAlone: aimsAtDouble,
  };
}
