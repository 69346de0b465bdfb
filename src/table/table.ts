import { accept, refuse, type Refusal } from '../core/refusal.ts';
import type { Seat } from '../core/seat.ts';
import { Attendance } from './attendance.ts';
import { Audience, type Watcher } from './audience.ts';
import { decide, type Decision } from './decide.ts';
import { describeTable } from './describe.ts';
import { hasRunningClock, headAfter, nextDuty } from './duties.ts';
import type { LogRow } from './events.ts';
import type { Reaction } from './info.ts';
import type { TablePorts } from './ports.ts';
import type { Answer, Command, Request } from './protocol.ts';
import { hasStandIn, rematchSetup } from './seating.ts';
import type { TableState } from './state.ts';
import { Steward } from './steward.ts';

/** Enough of a key to keep one player's request ids apart from another's. */
const KEY_PREFIX_LENGTH = 8;

/**
 * One table, live. Several copies may run at once on different nodes: a copy changes only by a row that the store has
 * accepted, and one that loses a race for a row reads what won and decides again.
 */
export class Table {
  readonly state: TableState;
  readonly #ports: TablePorts;
  readonly #audience: Audience;
  readonly #attendance: Attendance;
  readonly #steward: Steward;
  #queue: Promise<unknown> = Promise.resolve();
  #keysHere: readonly string[] = [];
  #keysElsewhere: readonly string[];
  #owesResume = false;
  #isFollower = false;
  #isClosed = false;

  /** `keysElsewhere` are those of the people who are at the table by other means than this copy's watchers. */
  constructor(state: TableState, ports: TablePorts, keysElsewhere: readonly string[] = []) {
    this.state = state;
    this.#ports = ports;
    this.#keysElsewhere = keysElsewhere;
    this.#audience = new Audience(state);
    this.#attendance = new Attendance(ports.clock.now());
    this.#attendance.update(this.#seated(keysElsewhere), ports.clock.now());
    this.#steward = new Steward(state, ports, (decideNow) => this.#inTurn(() => this.#commit(decideNow)));
    this.#refresh();
  }

  get watchers(): number {
    return this.#audience.size;
  }

  /** Nobody watches this copy and it has nothing to do. */
  get isIdle(): boolean {
    return this.watchers === 0 && !this.#steward.isBusy;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Welcomes the watcher at once. Returns the way to leave. */
  join(watcher: Watcher): () => void {
    this.#audience.add(watcher);
    this.#recount();
    this.#refresh();
    const seat = this.state.seatOf(watcher.key);
    if (seat !== null && hasStandIn(this.state.seats[seat - 1])) {
      void this.#answer(() => this.#commit(() => this.#decide(watcher.key, { type: 'back' })));
    }
    return () => {
      this.#audience.remove(watcher);
      this.#recount();
      this.#refresh();
    };
  }

  /** Settles after the change is stored, and after this copy's watchers have been told of it. */
  submit(key: string, request: Request): Promise<Answer> {
    const id = `${key.slice(0, KEY_PREFIX_LENGTH)}:${request.id}`;
    const decideNow = (): Decision => (this.state.requests.has(id) ? accept(null) : this.#decide(key, request));
    return this.#answer(async () => {
      const answer = await this.#commit(decideNow, id);
      if (answer.ok && request.type === 'react') this.#react(key, request.reaction);
      return answer.ok && request.type === 'rematch' ? this.#openRematch() : answer;
    });
  }

  /** Reads whatever other copies have added to the log. */
  async catchUp(): Promise<void> {
    await this.#inTurn(() => this.#readOn());
  }

  setKeysElsewhere(keys: readonly string[]): void {
    this.#keysElsewhere = keys;
    this.#recount();
    this.#refresh();
  }

  showReaction(seat: Seat, reaction: Reaction): void {
    this.#audience.tellAll({ type: 'reaction', seat, reaction });
  }

  /** Stops this copy, and settles when it has no write under way. With a refusal, its watchers are told why. */
  async close(refusal?: Refusal): Promise<void> {
    this.#isClosed = true;
    this.#steward.plan(undefined);
    if (refusal) this.#audience.tellAll({ type: 'refused', refusal });
    await this.#queue;
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** A write that fails may still have happened. `unavailable` asks for a retry, whose id will settle it. */
  #answer(work: () => Promise<Answer>): Promise<Answer> {
    return this.#inTurn(work).catch((error: unknown) => {
      this.#ports.observer.failed?.(this.state.id, error);
      return refuse('unavailable');
    });
  }

  #decide(key: string, command: Command): Decision {
    const { clock, allowsListing } = this.#ports;
    return decide({ state: this.state, attendance: this.#attendance, now: clock.now(), allowsListing }, key, command);
  }

  async #commit(decideNow: () => Decision, request?: string): Promise<Answer> {
    const { state } = this;
    const { store, clock, observer } = this.#ports;
    while (!this.#isClosed) {
      const decision = decideNow();
      if (!decision.ok || !decision.value) {
        // An answer that writes nothing has no race to lose, so make sure that it was not given from an old state.
        if (await this.#readOn()) continue;
        return decision.ok ? { ok: true } : decision;
      }
      const row: LogRow = { seq: state.length, at: clock.now(), request, event: decision.value };
      if (await store.append(state.id, row, headAfter(state, row))) {
        this.#isFollower = false;
        this.#apply(row);
        observer.committed?.(state.id, row);
        return { ok: true };
      }
      if (!(await this.#readOn())) throw new Error(`The store refuses row ${row.seq}, yet has no such row.`);
    }
    return refuse('unavailable');
  }

  /** Whether there was anything new. */
  async #readOn(): Promise<boolean> {
    const rows = await this.#ports.store.read(this.state.id, this.state.length);
    if (rows.length > 0) this.#isFollower = true;
    for (const row of rows) this.#apply(row);
    return rows.length > 0;
  }

  #apply(row: LogRow): void {
    if (this.#isClosed) return;
    try {
      this.state.apply(row, (match) => {
        this.#audience.note(match);
        this.#steward.note(match);
      });
    } catch (error) {
      void this.close({ code: 'table-damaged' });
      throw error;
    }
    if (row.event.type === 'resumed') this.#owesResume = false;
    if (row.event.type === 'changed') this.#recount();
    this.#refresh();
  }

  #seated(keys: readonly string[]): string[] {
    return [...new Set(keys)].filter((key) => this.state.seatOf(key) !== null).toSorted();
  }

  #recount(): void {
    const here = this.#seated(this.#audience.keys);
    if (here.join() !== this.#keysHere.join()) this.#ports.observer.attended?.(this.state.id, here);
    this.#keysHere = here;
    const wasAttended = this.#attendance.isAttended;
    this.#attendance.update([...here, ...this.#seated(this.#keysElsewhere)], this.#ports.clock.now());
    if (!wasAttended) this.#owesResume = this.#attendance.isAttended;
  }

  #refresh(): void {
    if (this.#isClosed) return;
    const { isAttended } = this.#attendance;
    this.#owesResume &&= hasRunningClock(this.state);
    const duty = this.#owesResume ? ({ kind: 'resume', at: 0 } as const) : nextDuty(this.state, isAttended);
    this.#steward.plan(duty, { isWatched: isAttended || this.watchers > 0, isFollower: this.#isFollower });
    if (this.watchers > 0) this.#audience.flush(describeTable(this.state, this.#attendance), this.#ports.clock.now());
  }

  #react(key: string, reaction: Reaction): void {
    const seat = this.state.seatOf(key);
    if (seat === null) return;
    this.showReaction(seat, reaction);
    this.#ports.observer.reacted?.(this.state.id, seat, reaction);
  }

  /** The next table is made first. If another node's wins the race to be named, nobody ever learns this one's id. */
  async #openRematch(): Promise<Answer> {
    if (this.state.rematch !== null) return { ok: true };
    const rematch = await this.#ports.createTable(rematchSetup(this.state));
    return this.#commit(() => accept(this.state.rematch === null ? { type: 'changed', rematch } : null));
  }
}
