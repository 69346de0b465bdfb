// People's names: visible, of bounded size, and different from one another.
import { accept, refuse, type Result } from '../../core/refusal.ts';
import { tidyName } from '../../core/text.ts';

/** In characters as a reader counts them. */
export const LONGEST_NAME = 20;
export const PORTRAIT_ID = /^[a-z0-9-]{1,24}$/;

/** How someone appears to the others. */
export interface Profile {
  readonly name: string;
  readonly portrait?: string;
}

/** Vowelled Arabic puts three on a letter at most. Many more would draw across the page. */
const MOST_MARKS = 4;
/** Marks, joiners, fillers and the empty braille cell: nothing that shows by itself. */
const BLANK = /[\p{Default_Ignorable_Code_Point}\p{M}\p{Z}\p{Cf}\u2800\uFFFC\u{1D159}]/gu;
const TATWEEL = '\u0640';
/** Cyrillic, Greek and Persian letters, each above the Latin or Arabic letter that it passes for. An l passes for a capital I. */
const LOOKALIKES = 'авекмнорстухіјѕαβεικμορτχیکىہl';
const LOOKS_LIKE = 'abekmhopctyxijsabeikmoptxيكيهi';

/** Slow to make, and not needed until someone gives a name. */
let segmenter: Intl.Segmenter | undefined;

function characters(name: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(name), ({ segment }) => segment);
}

function trimMarks(name: string): string {
  return name.replaceAll(/[\p{M}\p{Cf}]+/gu, (run) => {
    let marks = 0;
    return run.replaceAll(/\p{M}/gu, (mark) => (++marks > MOST_MARKS ? '' : mark));
  });
}

export function parseName(text: string, longest = LONGEST_NAME): Result<string> {
  const name = trimMarks(tidyName(text));
  if (name.replaceAll(BLANK, '') === '') return refuse('name-empty');
  return characters(name).length > longest ? refuse('name-too-long', { most: longest }) : accept(name);
}

/** Names that a reader would confuse have the same skeleton. */
export function skeletonOf(name: string): string {
  const visible = name.normalize('NFKC').toLowerCase().replaceAll(BLANK, '').replaceAll(TATWEEL, '');
  return Array.from(visible, (letter) => LOOKS_LIKE[LOOKALIKES.indexOf(letter)] ?? letter).join('');
}

/** The name, with a number after it if it would pass for one of the others. */
export function distinctName(name: string, others: readonly string[]): string {
  const taken = new Set(others.map(skeletonOf));
  let distinct = name;
  for (let number = 2; taken.has(skeletonOf(distinct)); number++) {
    const suffix = ` ${number}`;
    const stem = characters(name).slice(0, LONGEST_NAME - suffix.length);
    distinct = stem.join('').trimEnd() + suffix;
  }
  return distinct;
}
