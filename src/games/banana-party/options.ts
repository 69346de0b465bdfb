import { choiceOption, listOption, wholeOption, type OptionSpec, type OptionSpecs } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';

export interface PartyOptions {
  readonly players: 2 | 3 | 4;
  readonly bananas: number;
  /** The bananas on each of a player's four monkeys. */
  readonly gang: readonly number[];
  /** How many faces carry each icon, in the order of `ICONS`. */
  readonly die: readonly number[];
  readonly 'knock-on': 'yes' | 'no';
}

export const DIE_FACES = 6;

const faceCounts = listOption(0, DIE_FACES, [2, 1, 2, 1]);

/** A die needs a banana face, or a game in which nobody finds a monkey would never end. */
const die: OptionSpec<readonly number[]> = {
  ...faceCounts,
  parse(text) {
    const counts = faceCounts.parse(text);
    if (!counts.ok) return counts;
    const faces = counts.value.reduce((sum, count) => sum + count, 0);
    return faces === DIE_FACES && counts.value.at(-1) !== 0 ? counts : refuse('option-not-a-die');
  },
};

export const partyOptions: OptionSpecs<PartyOptions> = {
  players: choiceOption(2, 3, 4),
  bananas: wholeOption(1, 99, 30),
  gang: listOption(0, 9, [1, 1, 2, 2]),
  die,
  'knock-on': choiceOption('yes', 'no'),
};
