import type { Seat } from '../../../core/seat.ts';
import type words from '../../../locales/en/banana-party.json';

export interface Lesson {
  readonly id: keyof (typeof words)['guide']['lesson'];
  /** The game waits here until the learner has read it. */
  readonly isPause: boolean;
}

const say = (id: Lesson['id']): Lesson => ({ id, isPause: false });
const pause = (id: Lesson['id']): Lesson => ({ id, isPause: true });

/** Each entry of the guided game, after the lesson that leads into it. It meets every face of the die. */
const STEPS: readonly (readonly [Lesson | null, string])[] = [
  [null, 'first 1'],
  [null, '2 hang A2=2 A5=1 B3=1 B4=2'],
  [say('hide'), '1 hang A1=1 A3=1 B2=2 B4=2'],
  [say('roll'), '1 roll'],
  [null, 'die two-limbs'],
  [say('turn'), '1 rotate A4'],
  [say('remember'), '1 rotate B3'],
  [pause('found'), '2 roll'],
  [say('watch'), 'die two-limbs'],
  [null, '2 rotate B5'],
  [null, '2 rotate A3'],
  [say('fallen'), '1 roll'],
  [null, 'die three-limbs'],
  [say('own-monkey'), '1 rotate B4'],
  [say('top'), '1 rotate A2'],
  [pause('knock'), '2 hang A1=1'],
  [say('last'), '1 rotate A1'],
  [pause('all-down'), '2 hang A3=2 A4=1 B1=2 B5=1'],
  [say('watch'), '2 roll'],
  [null, 'die monkey-limb'],
  [say('hide-again'), '1 hang A5=1'],
  [say('one-limb'), '2 rotate B2'],
  [say('last-banana'), '1 roll'],
  [null, 'die monkey-banana'],
];

const HEADER = ['bananakil 1', 'game banana-party', 'option bananas 10'];
const LEARNER: Seat = 1;

export const guide = { record: [...HEADER, ...STEPS.map(([, entry]) => entry)].join('\n'), seat: LEARNER };

/** What to say once this many entries have been shown. Where a step has no lesson, the one before it stays. */
export function lessonAfter(entries: number): Lesson {
  if (entries >= STEPS.length) return pause('end');
  const lessons = STEPS.slice(0, entries + 1).map(([lesson]) => lesson);
  return lessons.findLast((lesson) => lesson !== null) ?? say('hide');
}
