import type { Standing } from '../../core/game.ts';
import type { Seat } from '../../core/seat.ts';
import { paint, paintSide } from './ink.ts';
import { padEnd, widest, wrap } from './layout.ts';
import type { Scene } from './scene.ts';
import type { Narration } from './terminal-game.ts';

/** Gathers what one player does in a row into one sentence. Each method gives the lines that are ready to print. */
export class Narrator {
  readonly #sideOf: (seat: Seat) => number;
  #actor: Seat | undefined;
  #deeds: string[] = [];

  constructor(sideOf: (seat: Seat) => number) {
    this.#sideOf = sideOf;
  }

  /** Whose sentence is still open. */
  get actor(): Seat | undefined {
    return this.#actor;
  }

  add({ deed, news }: Narration, scene: Scene): string[] {
    const earlier = deed && deed.seat !== this.#actor ? this.flush(scene) : [];
    if (deed) {
      this.#actor = deed.seat;
      this.#deeds.push(deed.text);
    }
    return news ? [...earlier, ...this.flush(scene), ...news] : earlier;
  }

  flush({ t, names }: Scene): string[] {
    const actor = this.#actor;
    if (actor === undefined) return [];
    const sentence = this.#deeds.join(t('story.comma'));
    this.#actor = undefined;
    this.#deeds = [];
    return wrap(sentence, `${padEnd(paintSide(names[actor - 1], this.#sideOf(actor)), widest(names))}  `);
  }
}

export function listNames(seats: readonly Seat[], { t, names }: Scene): string {
  return seats.map((seat) => names[seat - 1]).join(t('story.and'));
}

export function tellStanding({ finished, winners, waiting }: Standing, scene: Scene): string[] {
  const { t } = scene;
  if (finished) return wrap(paint(t('story.won', { names: listNames(winners, scene) }), 'bold', 'green'));
  return wrap(waiting.length > 0 ? t('story.waiting', { names: listNames(waiting, scene) }) : t('story.chanceDue'));
}
