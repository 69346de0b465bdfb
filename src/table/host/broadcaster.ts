import { Match } from '../../core/match.ts';
import type { Viewer } from '../../core/seat.ts';
import type { OwnSeat, TableInfo } from '../protocol/info.ts';
import { diff, isEqual } from '../protocol/patch.ts';
import type { Message, Progress, Update, Welcome, WireStep } from '../protocol/messages.ts';
import { describeOwnSeat, describeTable, featuresUsed } from './describe.ts';
import { deviceMark, type Presence } from './presence.ts';
import type { TableState } from './state.ts';

/** One connection to a table. */
export interface Subscriber {
  readonly key: string;
  readonly device: string;
  readonly features: readonly string[];
  readonly keepsStandIn?: boolean;
  readonly have?: Progress;
  send(message: Message): void;
}

/** What a subscriber was last welcomed as. */
interface Welcomed {
  readonly seat: Viewer;
  readonly hasStarted: boolean;
  own: OwnSeat | undefined;
}

/** The steps that a viewer has yet to be sent, and while a row is being applied, their view after them. */
interface PendingSteps {
  readonly viewer: Viewer;
  view: unknown;
  steps: readonly WireStep[];
}

const NO_STEPS: readonly WireStep[] = [];

function stepFrom(before: unknown, view: unknown, told: unknown): WireStep {
  return [told, diff(before, view) ?? {}];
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
  let latest = view;
  const steps = match.entries.slice(from).map((entry) => {
    const before = latest;
    replay.play(entry);
    latest = replay.view(viewer);
    return stepFrom(before, latest, replay.lastTold(viewer));
  });
  return { view, history, steps };
}

/** Those who watch a table. Each gets their view and history once, and from then on only what changes. */
export class Broadcaster {
  readonly #state: TableState;
  readonly #presence: Presence;
  readonly #subscribers = new Map<Subscriber, Welcomed | null>();
  readonly #pending = new Map<Viewer, PendingSteps>();
  #info: TableInfo | undefined;

  constructor(state: TableState, presence: Presence) {
    this.#state = state;
    this.#presence = presence;
  }

  get size(): number {
    return this.#subscribers.size;
  }

  /** Each subscriber's key, and the mark of its device. */
  get marks(): string[] {
    return [...this.#subscribers.keys()].flatMap(({ key, device }) => [key, deviceMark(key, device)]);
  }

  /** They are welcomed at the next `flush`. */
  add(subscriber: Subscriber): void {
    this.#subscribers.set(subscriber, null);
  }

  remove(subscriber: Subscriber): void {
    this.#subscribers.delete(subscriber);
    const seats = new Set([...this.#subscribers.values()].map((welcomed) => welcomed?.seat));
    for (const viewer of this.#pending.keys()) if (!seats.has(viewer)) this.#pending.delete(viewer);
  }

  /**
   * Call it before a row's entries. Views are made afresh here because one that is kept from move to move outlives the
   * young generation, and a crowded server then spends a fifth of its time collecting them.
   */
  prepare(match: Match): void {
    for (const pending of this.#pending.values()) pending.view = match.view(pending.viewer);
  }

  /** Call it after each entry. */
  note(match: Match): void {
    for (const pending of this.#pending.values()) {
      const view = match.view(pending.viewer);
      const step = stepFrom(pending.view, view, match.lastTold(pending.viewer));
      pending.steps = pending.steps.length === 0 ? [step] : [...pending.steps, step];
      pending.view = view;
    }
  }

  /** Tells each subscriber what has changed. One that could not follow the table is told to update. */
  flush(now: number): void {
    const info = describeTable(this.#state, this.#presence);
    const infoPatch = diff(this.#info, info);
    this.#info = info;
    const used = featuresUsed(this.#state);
    const hasStarted = this.#state.play !== null;
    const messages: [Subscriber, Message][] = [];
    this.#shareSteps();
    for (const [subscriber, welcomed] of this.#subscribers) {
      const seat = this.#state.seatOf(subscriber.key);
      const own = this.#ownSeat(subscriber);
      const lacking = used.find((feature) => !subscriber.features.includes(feature));
      if (lacking) {
        this.remove(subscriber);
        const refusal = { code: 'update-needed', details: { feature: lacking } };
        messages.push([subscriber, { type: 'refused', refusal }]);
      } else if (welcomed?.seat === seat && welcomed.hasStarted === hasStarted) {
        const isOwnNew = diff(welcomed.own, own) !== undefined;
        const update = this.#update(seat, infoPatch, isOwnNew ? own : undefined);
        if (update) messages.push([subscriber, update]);
        if (isOwnNew) welcomed.own = own;
      } else {
        const from = resumePoint(subscriber, welcomed, seat);
        messages.push([subscriber, { type: 'welcome', now, info, seat, own, ...this.#welcome(seat, from) }]);
        this.#subscribers.set(subscriber, { seat, hasStarted, own });
      }
    }
    for (const pending of this.#pending.values()) {
      pending.steps = NO_STEPS;
      pending.view = undefined;
    }
    // Sent last, since a subscriber on this device may answer by joining or leaving at once.
    for (const [subscriber, message] of messages) subscriber.send(message);
  }

  tellAll(message: Message): void {
    for (const subscriber of this.#subscribers.keys()) subscriber.send(message);
  }

  /** Viewers whose steps are equal get the very same list, so that a server need encode it only once. */
  #shareSteps(): void {
    const distinct: (readonly WireStep[])[] = [];
    for (const pending of this.#pending.values()) {
      const same = distinct.find((steps) => isEqual(steps, pending.steps));
      if (same) pending.steps = same;
      else distinct.push(pending.steps);
    }
  }

  #made(seat: Viewer): number {
    return seat === null ? 0 : (this.#state.play?.made[seat - 1] ?? 0);
  }

  #ownSeat({ key, device, features }: Subscriber): OwnSeat | undefined {
    return features.includes('own-seat') ? describeOwnSeat(this.#state, this.#presence, key, device) : undefined;
  }

  #update(seat: Viewer, info: Update['info'], own: Update['own']): Update | undefined {
    const steps = this.#pending.get(seat)?.steps;
    if (steps?.length) return { type: 'update', info, own, made: this.#made(seat), steps };
    return info === undefined && own === undefined ? undefined : { type: 'update', info, own };
  }

  #welcome(seat: Viewer, from: number): Pick<Welcome, 'made' | 'view' | 'history' | 'steps'> {
    const match = this.#state.play?.match;
    if (!match) return { made: 0, view: null, history: [], steps: [] };
    if (!this.#pending.has(seat)) this.#pending.set(seat, { viewer: seat, view: undefined, steps: NO_STEPS });
    return { made: this.#made(seat), ...retell(match, seat, from) };
  }
}

/** How many entries come as history. The rest are news to this subscriber, and come as steps. */
function resumePoint({ have }: Subscriber, welcomed: Welcomed | null, seat: Viewer): number {
  if (welcomed) return welcomed.hasStarted ? Infinity : 0;
  return have?.seat === seat ? have.entries : Infinity;
}
