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
  ['always', -7, 9, 36],
  ['noPartner', 20, -12, -12],
  ['partnerDown', 13, -5, 21],
  ['opponentDown', 4, 26, -18],
  ['bothSidesDown', -15, 17, -27],
  ['doubled', 7, 114, -60],
  ['passedUp', -6, -66, 32],
  ['following', 11, -14, -50],
  ['doubleComing', -7, 58, 20],
  ['theirDouble', 10, 1, -15],
  ['threat', -17, -76, -6],
  ['threatToDouble', -8, -82, 57],
  ['partnerThreat', -17, -57, 11],
];
