import type { GameTypes } from '../core/game.ts';
import { Match } from '../core/match.ts';
import { seededRandom } from '../core/random.ts';
import type { GameRecord } from '../core/record.ts';
import type { Seat } from '../core/seat.ts';
import type { Coach, Lesson } from './bot.ts';

/** A costly decision: `played` is what the seat did, and `move` what the coach would have done. */
export interface Finding<T extends GameTypes = GameTypes> extends Lesson<T> {
  /** Where the decision stands in the record's entries, from 0. */
  readonly index: number;
  readonly played: T['move'];
}

/** How many of the seat's decisions have been judged. */
export interface ReviewProgress {
  readonly done: number;
  readonly total: number;
}

const FINDINGS_KEPT = 5;

/**
 * Judges each of a seat's moves on what the seat knew then, and returns the costliest, worst first. It yields after
 * each decision, so that its caller can show progress or give up. One record always gets the same review.
 */
export function* reviewGame<T extends GameTypes>(
  record: Pick<GameRecord<T>, 'game' | 'options' | 'entries'>,
  seat: Seat,
  coach: Coach<T>,
  most: number = FINDINGS_KEPT,
): Generator<ReviewProgress, Finding<T>[], void> {
  const match = new Match(record.game, record.options);
  const total = record.entries.filter((entry) => entry.seat === seat).length;
  const history: T['told'][] = [];
  const findings: Finding<T>[] = [];
  let done = 0;
  for (const [index, entry] of record.entries.entries()) {
    const view = entry.seat === seat ? match.view(seat) : undefined;
    const refusal = match.play(entry);
    if (refusal) throw new Error(`Entry ${index} of the record under review is not legal: ${refusal.code}.`);
    if (entry.seat !== null && entry.seat === seat) {
      const lesson = coach.judge({ view, history: history.slice(), random: seededRandom('review', index) }, entry.move);
      if (lesson) findings.push({ ...lesson, index, played: entry.move });
      yield { done: ++done, total };
    }
    history.push(match.lastTold(seat));
  }
  return findings.toSorted((a, b) => b.cost - a.cost).slice(0, most);
}
