import type { Refusal } from '../core/refusal.ts';
import type { Seat } from '../core/seat.ts';
import type { Reaction } from './info.ts';
import { applyPatch } from './patch.ts';
import type { Clock } from './ports.ts';
import type { Message, WireStep } from './protocol.ts';
import type { Connection, Snapshot, Step, Unsubscribe } from './session.ts';

const BEFORE_WELCOME: Snapshot = {
  connection: 'connecting',
  refusal: null,
  info: null,
  seat: null,
  view: null,
  history: [],
};

export function listen<Listener>(listeners: Set<Listener>, listener: Listener): Unsubscribe {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** A viewer's picture of a table, kept up from the table's messages. */
export class Mirror {
  snapshot = BEFORE_WELCOME;
  /** How many moves this seat has made. */
  made = 0;
  readonly subscribers = new Set<() => void>();
  readonly stepListeners = new Set<(step: Step) => void>();
  readonly reactionListeners = new Set<(seat: Seat, reaction: Reaction) => void>();
  readonly #clock: Clock;
  #skew = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  now(): number {
    return this.#clock.now() + this.#skew;
  }

  receive(message: Message): void {
    if (this.snapshot.connection === 'closed') return;
    switch (message.type) {
      case 'welcome': {
        const { info, seat, view, history } = message;
        this.made = message.made;
        this.#skew = message.now - this.#clock.now();
        return this.#advance({ connection: 'online', refusal: null, info, seat, view, history }, message.steps);
      }
      case 'update':
        this.made = message.made ?? this.made;
        return this.#advance({ ...this.snapshot, info: applyPatch(this.snapshot.info, message.info) }, message.steps);
      case 'reaction':
        for (const listener of this.reactionListeners) listener(message.seat, message.reaction);
        return;
      case 'refused':
        return this.setConnection('closed', message.refusal);
    }
  }

  setConnection(connection: Connection, refusal: Refusal | null = null): void {
    const { snapshot } = this;
    if (snapshot.connection === 'closed') return;
    if (snapshot.connection === connection && snapshot.refusal?.code === refusal?.code) return;
    this.#advance({ ...snapshot, connection, refusal });
  }

  /** Settles when the table has first answered, or never will. */
  async welcomed(): Promise<void> {
    while (this.snapshot.info === null && this.snapshot.connection !== 'closed') {
      await new Promise<void>((resolve) => {
        const stop = listen(this.subscribers, () => {
          stop();
          resolve();
        });
      });
    }
  }

  #advance(base: Snapshot, wireSteps: readonly WireStep[] = []): void {
    let { view } = base;
    const steps = wireSteps.map(([told, patch], offset): Step => {
      view = applyPatch(view, patch);
      return { index: base.history.length + offset, told, view };
    });
    const history = steps.length > 0 ? [...base.history, ...steps.map(({ told }) => told)] : base.history;
    this.snapshot = { ...base, view, history };
    for (const step of steps) for (const listener of this.stepListeners) listener(step);
    for (const listener of this.subscribers) listener();
  }
}
