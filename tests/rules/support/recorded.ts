import { formatEntry, parseEntry } from '../../../src/core/entry.ts';
import type { Game, GameTypes } from '../../../src/core/game.ts';
import { Match } from '../../../src/core/match.ts';
import { parseOptions, type OptionInput } from '../../../src/core/options.ts';
import { unwrap } from '../../support/unwrap.ts';

/** A game written out as entries, through the referee. */
export class Recorded<T extends GameTypes> {
  readonly match: Match<T>;

  constructor(match: Match<T>) {
    this.match = match;
  }

  static start<T extends GameTypes>(game: Game<T>, options: OptionInput = {}) {
    return new Recorded(new Match(game, unwrap(parseOptions(game.options, options))));
  }

  refusal(entry: string) {
    const parsed = parseEntry(this.match.game, entry);
    return parsed.ok ? this.match.check(parsed.value)?.code : parsed.refusal.code;
  }

  allows(entry: string) {
    return this.refusal(entry) === undefined;
  }

  after(...entries: string[]) {
    const match = this.match.clone();
    for (const entry of entries) {
      const refusal = match.play(unwrap(parseEntry(match.game, entry)));
      if (refusal) throw new Error(`"${entry}" was refused: ${refusal.code}`);
    }
    return new Recorded(match);
  }

  view(seat: number | null) {
    return this.match.view(seat);
  }

  /** The latest entry, in the words that an outside bot in this seat would read. */
  told(seat: number | null) {
    return this.match.game.notation.formatTold(this.match.lastTold(seat)).join('\n');
  }

  get waiting() {
    return this.match.waiting();
  }

  get standing() {
    return this.match.standing();
  }

  get legal() {
    return this.match.legal().map((entry) => formatEntry(this.match.game, entry));
  }
}
