import type { PartyOptions } from '../../games/banana-party/options.ts';
import { afterHang, blend, NOTHING_HUNG, sightings, sum, type Belief } from './belief.ts';
import type { Clue } from './clues.ts';
import { careless, habitual, levelling, sly, type Style } from './styles.ts';

/** Where the monkeys are if their owner hangs in one style, and the logarithm of the clues' chance if so. */
interface Reading {
  readonly belief: Belief;
  readonly evidence: number;
}

/** The styles that a neighbour may have, and how common each is taken to be before any clue. */
const SUSPECTS = [
  { style: careless, share: 0.75 },
  { style: levelling, share: 0.1 },
  { style: habitual, share: 0.075 },
  { style: sly, share: 0.075 },
];

const MOST_REMEMBERED = 256;
/** Readings by the clues that led to them, so that a game's past is not worked out anew for each move. */
const remembered = new Map<string, Reading>();

function spell(clue: Clue): string {
  return clue.type === 'hang' ? `/${clue.troop}` : ` ${clue.end}${clue.knock ? '!' : ':'}${clue.kind}`;
}

function readNext(reading: Reading, clue: Clue, earlier: Clue[], style: Style, options: PartyOptions): Reading {
  const { belief, evidence } = reading;
  if (clue.type === 'hang') {
    const appeal = style.appeal({ options, clues: earlier, belief, troop: clue.troop });
    return { belief: afterHang(belief, clue.troop, appeal), evidence };
  }
  const seen = sightings(belief, clue.end, options).find(
    ({ kind, knock }) => kind === clue.kind && knock === clue.knock,
  );
  if (!seen) throw new Error('No layout of the monkeys fits what this seat was told.');
  return { belief: seen.belief, evidence: evidence + Math.log(seen.chance) };
}

/** Bayes' rule, clue by clue, over every layout. */
export function read(clues: readonly Clue[], style: Style, options: PartyOptions): Reading {
  const keys = [`${style.name} ${options.gang.join()} ${options['knock-on']}`];
  for (const [index, clue] of clues.entries()) keys.push(keys[index] + spell(clue));
  const known = keys.findLastIndex((key) => remembered.has(key));
  let reading = remembered.get(keys[known]) ?? { belief: NOTHING_HUNG, evidence: 0 };
  for (let index = Math.max(known, 0); index < clues.length; index++) {
    reading = readNext(reading, clues[index], clues.slice(0, index), style, options);
  }
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(keys[clues.length], reading);
  return reading;
}

/** Where a neighbour's monkeys are, trusting each style as far as it explains the clues. */
export function track(clues: readonly Clue[], options: PartyOptions): Belief {
  const readings = SUSPECTS.map(({ style }) => read(clues, style, options));
  const best = Math.max(...readings.map((reading) => reading.evidence));
  const trust = readings.map((reading, index) => SUSPECTS[index].share * Math.exp(reading.evidence - best));
  return blend(
    readings.map((reading) => reading.belief),
    trust.map((each) => each / sum(trust)),
  );
}
