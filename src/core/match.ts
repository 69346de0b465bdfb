import type { ChanceEntry, Entry, Game, GameTypes, MoveEntry, Standing } from './game.ts';
import type { Random } from './random.ts';
import type { Refusal } from './refusal.ts';
import { isSeat, type Seat, type Viewer } from './seat.ts';

/** The referee of one game: it lets in only legal entries, and never lets the state out. */
export class Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly options: T['options'];
  readonly #state: T['state'];
  #entries: Entry<T>[] = [];
  /** A clone's entries from before its making. Few are asked for them, and copying would slow a long game. */
  #inherited: (() => readonly Entry<T>[]) | undefined;

  constructor(game: Game<T>, options: T['options'], state = game.start(options)) {
    this.game = game;
    this.options = options;
    this.#state = state;
  }

  /** Every entry so far, secrets included. */
  get entries(): readonly Entry<T>[] {
    if (this.#inherited) this.#entries = [...this.#inherited(), ...this.#entries];
    this.#inherited = undefined;
    return this.#entries;
  }

  get isOver(): boolean {
    return this.game.isOver(this.#state);
  }

  get isChanceDue(): boolean {
    return !this.isOver && this.waiting().length === 0;
  }

  waiting(): Seat[] {
    return this.game.waiting(this.#state);
  }

  standing(): Standing {
    return this.game.standing(this.#state);
  }

  view(viewer: Viewer): T['view'] {
    return this.game.view(this.#state, viewer);
  }

  /** Every distinct legal move of every waiting seat. */
  legal(): MoveEntry<T>[] {
    return this.waiting().flatMap((seat) => this.game.legal(this.view(seat)).map((move) => ({ seat, move })));
  }

  /** The chance entry that is due, drawn from the stream but not yet played. */
  makeChance(random: Random): ChanceEntry<T> {
    return { seat: null, chance: this.game.makeChance(this.#state, random) };
  }

  check(entry: Entry<T>): Refusal | undefined {
    if (this.isOver) return { code: 'game-over' };
    if (entry.seat === null) {
      if (this.isChanceDue) return this.game.checkChance(this.#state, entry.chance);
      return { code: 'move-due', details: { seats: this.waiting().join(', ') } };
    }
    const { players } = this.options;
    if (!isSeat(entry.seat, players)) return { code: 'no-such-seat', details: { seat: entry.seat, players } };
    return this.game.check(this.view(entry.seat), entry.move);
  }

  /** Plays the entry, or changes nothing and says why not. */
  play(entry: Entry<T>): Refusal | undefined {
    const refusal = this.check(entry);
    if (refusal) return refusal;
    this.#apply(entry);
    return undefined;
  }

  /** What the viewer is told of the latest entry. */
  lastTold(viewer: Viewer): T['told'] {
    const entry = this.#entries.at(-1) ?? this.entries.at(-1);
    if (!entry) throw new Error('Nothing has been played, so there is nothing to tell.');
    return this.game.tell(this.#state, entry, viewer);
  }

  /** What the viewer was told of each entry. This replays the game: to follow one, collect `lastTold`. */
  history(viewer: Viewer): T['told'][] {
    const replay = new Match(this.game, this.options);
    return this.entries.map((entry) => {
      replay.#apply(entry);
      return replay.lastTold(viewer);
    });
  }

  clone(): Match<T> {
    const copy = new Match(this.game, this.options, this.game.clone(this.#state));
    const { entries } = this;
    const { length } = entries;
    copy.#inherited = () => entries.slice(0, length);
    return copy;
  }

  #apply(entry: Entry<T>): void {
    if (entry.seat === null) this.game.applyChance(this.#state, entry.chance);
    else this.game.apply(this.#state, entry.seat, entry.move);
    this.#entries.push(entry);
  }
}
