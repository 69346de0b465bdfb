import { Match } from '../core/match.ts';
import type { Viewer } from '../core/seat.ts';
import type { TableInfo } from './info.ts';
import { diff } from './patch.ts';
import type { Message, Progress, Update, Welcome, WireStep } from './protocol.ts';
import type { TableState } from './state.ts';

/** One connection to a table. */
export interface Watcher {
  readonly key: string;
  readonly have?: Progress;
  send(message: Message): void;
}

/** What a watcher was last welcomed as. */
interface Standing {
  readonly seat: Viewer;
  readonly hasStarted: boolean;
}

/** The steps that a viewer has yet to be sent, and their view after them. */
interface Feed {
  view: unknown;
  steps: WireStep[];
}

function extend(feed: Feed, match: Match, viewer: Viewer): void {
  const view = match.view(viewer);
  feed.steps.push([match.lastTold(viewer), diff(feed.view, view) ?? {}]);
  feed.view = view;
}

/** The game as the viewer knew it after `from` entries, and each step since. */
function retell(match: Match, viewer: Viewer, from: number): Pick<Welcome, 'view' | 'history' | 'steps'> {
  if (from >= match.entries.length) return { view: match.view(viewer), history: match.history(viewer), steps: [] };
  const replay = new Match(match.game, match.options);
  const history = match.entries.slice(0, from).map((entry) => {
    replay.play(entry);
    return replay.lastTold(viewer);
  });
  const view = replay.view(viewer);
  const feed: Feed = { view, steps: [] };
  for (const entry of match.entries.slice(from)) {
    replay.play(entry);
    extend(feed, replay, viewer);
  }
  return { view, history, steps: feed.steps };
}

/** Those who watch a table. Each gets their view and history once, and from then on only what changes. */
export class Audience {
  readonly #state: TableState;
  readonly #watchers = new Map<Watcher, Standing | null>();
  readonly #feeds = new Map<Viewer, Feed>();
  #info: TableInfo | undefined;

  constructor(state: TableState) {
    this.#state = state;
  }

  get size(): number {
    return this.#watchers.size;
  }

  get keys(): string[] {
    return [...this.#watchers.keys()].map(({ key }) => key);
  }

  /** They are welcomed at the next `flush`. */
  add(watcher: Watcher): void {
    this.#watchers.set(watcher, null);
  }

  remove(watcher: Watcher): void {
    this.#watchers.delete(watcher);
    const seats = new Set([...this.#watchers.values()].map((standing) => standing?.seat));
    for (const viewer of this.#feeds.keys()) if (!seats.has(viewer)) this.#feeds.delete(viewer);
  }

  /** Call it after each entry. */
  note(match: Match): void {
    for (const [viewer, feed] of this.#feeds) extend(feed, match, viewer);
  }

  flush(info: TableInfo, now: number): void {
    const infoPatch = diff(this.#info, info);
    this.#info = info;
    const hasStarted = this.#state.play !== null;
    const letters: [Watcher, Message][] = [];
    for (const [watcher, standing] of this.#watchers) {
      const seat = this.#state.seatOf(watcher.key);
      if (standing?.seat === seat && standing.hasStarted === hasStarted) {
        const update = this.#update(seat, infoPatch);
        if (update) letters.push([watcher, update]);
      } else {
        const from = resumePoint(watcher, standing, seat);
        letters.push([watcher, { type: 'welcome', now, info, seat, ...this.#welcome(seat, from) }]);
        this.#watchers.set(watcher, { seat, hasStarted });
      }
    }
    for (const feed of this.#feeds.values()) feed.steps = [];
    // Sent last, since a watcher on this device may answer by joining or leaving at once.
    for (const [watcher, message] of letters) watcher.send(message);
  }

  tellAll(message: Message): void {
    for (const watcher of this.#watchers.keys()) watcher.send(message);
  }

  #made(seat: Viewer): number {
    return seat === null ? 0 : (this.#state.play?.made[seat - 1] ?? 0);
  }

  #update(seat: Viewer, info: Update['info']): Update | undefined {
    const steps = this.#feeds.get(seat)?.steps;
    if (steps?.length) return { type: 'update', info, made: this.#made(seat), steps };
    return info === undefined ? undefined : { type: 'update', info };
  }

  #welcome(seat: Viewer, from: number): Pick<Welcome, 'made' | 'view' | 'history' | 'steps'> {
    const match = this.#state.play?.match;
    if (!match) return { made: 0, view: null, history: [], steps: [] };
    if (!this.#feeds.has(seat)) this.#feeds.set(seat, { view: match.view(seat), steps: [] });
    return { made: this.#made(seat), ...retell(match, seat, from) };
  }
}

/** How many entries come as history. The rest are news to this watcher, and come as steps. */
function resumePoint({ have }: Watcher, standing: Standing | null, seat: Viewer): number {
  if (standing) return standing.hasStarted ? Infinity : 0;
  return have?.seat === seat ? have.entries : Infinity;
}
