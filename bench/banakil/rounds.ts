import { parseOptions, type OptionInput } from '../../src/core/options.ts';
import type { Random } from '../../src/core/random.ts';
import { banakil } from '../../src/games/banakil/game.ts';
import type { BanakilOptions } from '../../src/games/banakil/options.ts';
import { presetOptions } from '../../src/games/banakil/presets.ts';
import type { BanakilState } from '../../src/games/banakil/state.ts';

const PARTNERS = optionsWith({});
/** The table's other two presets, for partners. */
export const ONLINE: OptionInput = presetOptions('online', PARTNERS);
export const TRADITIONAL: OptionInput = presetOptions('traditional', PARTNERS);

export function optionsWith(input: OptionInput): BanakilOptions {
  const options = parseOptions(banakil.options, input);
  if (!options.ok) throw new Error(`Bad option: ${JSON.stringify(options.refusal)}`);
  return options.value;
}

export function dealRound(options: BanakilOptions, random: Random): BanakilState {
  const state = banakil.start(options);
  banakil.applyChance(state, banakil.makeChance(state, random));
  return state;
}
