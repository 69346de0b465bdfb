import { EAGER, holdingBack, WHEN_CLOSE, type Patience, type Style } from '../style.ts';
import { shrewdStyle } from './hold-gain.ts';

/** One way of deciding when to lay down, which another player might have. */
export interface Temper extends Omit<Patience, 'within'> {
  readonly style: Style;
  /** How common it is taken to be, before anything has been seen. */
  readonly prior: number;
  /** The share of hands that it holds back while no alarm rings. */
  readonly holds: number;
}

/** The eagerness to assume in a player of whom nothing is known. */
export const USUAL_EAGERNESS = 0.6;

function temper(patience: Patience, prior: number, holds: number): Temper {
  return { ...patience, style: holdingBack(patience), prior, holds };
}

export const TEMPERS: readonly Temper[] = [
  temper(EAGER, 0.35, 0.02),
  temper(WHEN_CLOSE, 0.1, 0.12),
  temper({ within: 550, alarm: 2, partnerAlarm: 2 }, 0.1, 0.4),
  { style: shrewdStyle(USUAL_EAGERNESS), alarm: 2, partnerAlarm: 3, prior: 0.15, holds: 0.6 },
  temper({ within: Infinity, alarm: 2, partnerAlarm: 1 }, 0.1, 0.96),
  temper({ within: Infinity, alarm: 5, partnerAlarm: 3 }, 0.12, 0.96),
  temper({ within: Infinity, alarm: 8, partnerAlarm: 5 }, 0.08, 0.96),
];
