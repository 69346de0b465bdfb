export type Circumstance =
  | 'always'
  | 'noPartner'
  | 'partnerDown'
  | 'opponentDown'
  | 'bothSidesDown'
  // All at once would score double now.
  | 'doubled'
  // One opponent is down, and the other has chosen not to follow.
  | 'passedUp'
  // The chance that the opponents who are not down soon will be, and the same where that brings the double.
  | 'following'
  | 'doubleComing'
  | 'theirDouble'
  // One over the size of the smallest hand among the opponents who are down, and likewise for the partner.
  | 'threat'
  | 'threatToDouble'
  | 'partnerThreat';

/** In points: for any hand, for one that is close to going out alone, and for one that is close with the table. */
export type HoldWeights = readonly (readonly [Circumstance, number, number, number])[];

/** Fitted by `npm run fit:banakil`, which plays both choices on from the same positions. */
export const HOLD_WEIGHTS: HoldWeights = [
  ['always', -8, 3, 25],
  ['noPartner', 21, -5, -5],
  ['partnerDown', 11, 10, 32],
  ['opponentDown', 8, 19, -13],
  ['bothSidesDown', -14, 0, -32],
  ['doubled', 0, 119, -46],
  ['passedUp', 0, 0, 0],
  ['following', 15, -24, -46],
  ['doubleComing', -14, 42, 37],
  ['theirDouble', 15, 10, -31],
  ['threat', -25, -58, 5],
  ['threatToDouble', 7, -94, 29],
  ['partnerThreat', -16, -64, 14],
];
