import { accept, refuse, type Refusal } from '../../core/refusal.ts';
import type { Seat } from '../../core/seat.ts';
import type { Reaction } from '../protocol/info.ts';
import type { Answer, Command, Request } from '../protocol/messages.ts';
import type { Profile } from '../protocol/names.ts';
import { Broadcaster, type Subscriber } from './broadcaster.ts';
import { decide, type Decision } from './commands.ts';
import { parseRow, type LogRow, type StoredRow } from './log.ts';
import type { TablePorts } from './ports.ts';
import { keyIn, Presence } from './presence.ts';
import { hasRunningClock, headAfter, nextAction } from './schedule.ts';
import { Scheduler } from './scheduler.ts';
import { hasStandIn, rematchSetup } from './seating.ts';
import { refusalFor, type TableState } from './state.ts';

/** Enough of a token's hash to keep one player's request ids apart from another's. */
const KEY_PREFIX_LENGTH = 8;

/**
 * One table, live. Several copies may run at once on different nodes: a copy changes only by a row that the store has
 * accepted, and one that loses a race for a row reads what won and decides again.
 */
export class Table {
  readonly state: TableState;
  readonly #ports: TablePorts;
  readonly #broadcaster: Broadcaster;
  readonly #presence: Presence;
  readonly #scheduler: Scheduler;
  #queue: Promise<unknown> = Promise.resolve();
  #keysHere: readonly string[] = [];
  #keysElsewhere: readonly string[];
  #owesResume = false;
  #isFollower = false;
  #isClosed = false;

  /** `keysElsewhere` are those of the people who are at the table by other means than this copy's subscribers. */
  constructor(state: TableState, ports: TablePorts, keysElsewhere: readonly string[] = []) {
    this.state = state;
    this.#ports = ports;
    this.#keysElsewhere = keysElsewhere;
    this.#presence = new Presence(ports.clock.now());
    this.#broadcaster = new Broadcaster(state, this.#presence);
    this.#presence.update(this.#seated(keysElsewhere), ports.clock.now());
    this.#scheduler = new Scheduler(state, ports, (decideNow) => this.#inTurn(() => this.#commit(decideNow)));
    this.#refresh();
  }

  get subscribers(): number {
    return this.#broadcaster.size;
  }

  /** Nobody watches this copy and it has nothing to do. */
  get isIdle(): boolean {
    return this.subscribers === 0 && !this.#scheduler.isBusy;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Welcomes the subscriber at once. Returns the way to leave. */
  join(subscriber: Subscriber): () => void {
    this.#broadcaster.add(subscriber);
    this.#recount();
    this.#refresh();
    const seat = this.state.seatOf(subscriber.key);
    if (seat !== null && !subscriber.keepsStandIn && hasStandIn(this.state.seats[seat - 1])) {
      void this.#answer(() => this.#commit(() => this.#decide(subscriber.key, { type: 'back' })));
    }
    return () => {
      this.#broadcaster.remove(subscriber);
      this.#recount();
      this.#refresh();
    };
  }

  /** Settles after the change is stored, and after this copy's subscribers have been told of it. */
  submit(key: string, request: Request): Promise<Answer> {
    const id = `${this.state.created.club ? key : key.slice(0, KEY_PREFIX_LENGTH)}:${request.id}`;
    const decideNow = (): Decision => (this.state.requests.has(id) ? accept(null) : this.#decide(key, request));
    if (request.type !== 'react' && request.type !== 'rematch') return this.#answer(() => this.#commit(decideNow, id));
    return this.#answer(async () => {
      const answer = await this.#commit(decideNow, id);
      if (answer.ok && request.type === 'react') this.#react(key, request.reaction);
      return answer.ok && request.type === 'rematch' ? this.#openRematch() : answer;
    });
  }

  /** Changes the table for someone who has no seat at it: its club's organiser, or the server's operator. */
  change(decideNow: (state: TableState) => Decision): Promise<Answer> {
    return this.#answer(() => this.#commit(() => decideNow(this.state)));
  }

  setProfiles(profiles: ReadonlyMap<string, Profile>): void {
    if (profiles === this.state.profiles) return;
    this.state.profiles = profiles;
    this.#refresh();
  }

  /** Whether the key's holder has this table open, on any node. */
  isPresent(key: string): boolean {
    return this.#presence.has(key);
  }

  /** Reads whatever other copies have added to the log. */
  async catchUp(): Promise<void> {
    await this.#inTurn(() => this.#readOn());
  }

  /** Another copy has made the log this long. With its last `row`, the store is read only if some were missed. */
  hear(length: number, row?: StoredRow): void {
    const follow = async (): Promise<void> => {
      if (this.state.length >= length) return;
      this.#isFollower = true;
      if (row?.seq === this.state.length) this.#apply(() => parseRow(row));
      else await this.#readOn();
    };
    this.#inTurn(follow).catch((error: unknown) => this.#ports.observer.failed?.(this.state.id, error));
  }

  setKeysElsewhere(keys: readonly string[]): void {
    this.#keysElsewhere = keys;
    this.#recount();
    this.#refresh();
  }

  showReaction(seat: Seat, reaction: Reaction): void {
    this.#broadcaster.tellAll({ type: 'reaction', seat, reaction });
  }

  /** Stops this copy, and settles when it has no write under way. With a refusal, its subscribers are told why. */
  async close(refusal?: Refusal): Promise<void> {
    this.#isClosed = true;
    this.#scheduler.plan(undefined);
    if (refusal) this.#broadcaster.tellAll({ type: 'refused', refusal });
    await this.#queue;
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** A write that fails may still have happened. `unavailable` asks for a retry, whose id will settle it. */
  #answer(work: () => Promise<Answer>): Promise<Answer> {
    const answer = this.#queue.then(work).catch((error: unknown) => {
      this.#ports.observer.failed?.(this.state.id, error);
      return refuse('unavailable');
    });
    this.#queue = answer;
    return answer;
  }

  #decide(key: string, command: Command): Decision {
    const { clock, allowsListing, isOneDevice = false } = this.#ports;
    const circumstances = { state: this.state, presence: this.#presence, now: clock.now(), allowsListing, isOneDevice };
    return decide(circumstances, key, command);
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
        this.#apply(() => row);
        observer.committed?.(state.id, row);
        // A copy that closed meanwhile has told nobody of the change, so the retry that follows must.
        return this.#isClosed ? refuse('unavailable') : { ok: true };
      }
      if (!(await this.#readOn())) throw new Error(`The store refuses row ${row.seq}, yet has no such row.`);
    }
    return refuse('unavailable');
  }

  /** Whether there was anything new. */
  async #readOn(): Promise<boolean> {
    const rows = await this.#ports.store.read(this.state.id, this.state.length);
    if (rows.length > 0) this.#isFollower = true;
    for (const row of rows) this.#apply(() => parseRow(row));
    return rows.length > 0;
  }

  /** A row that cannot be read, or cannot follow the last, closes this copy. */
  #apply(read: () => LogRow): void {
    if (this.#isClosed) return;
    try {
      const row = read();
      if (this.state.match) this.#broadcaster.prepare(this.state.match);
      this.state.apply(row, (match) => {
        this.#broadcaster.note(match);
        this.#scheduler.note(match);
      });
      if (row.event.type === 'resumed') this.#owesResume = false;
      if (row.event.type === 'changed') this.#recount();
    } catch (error) {
      void this.close(refusalFor(error));
      throw error;
    }
    this.#refresh();
  }

  #seated(marks: readonly string[]): string[] {
    return [...new Set(marks)].filter((mark) => this.state.seatOf(keyIn(mark)) !== null).toSorted();
  }

  #recount(): void {
    const here = this.#seated(this.#broadcaster.marks);
    if (here.join() !== this.#keysHere.join()) this.#ports.observer.attended?.(this.state.id, here);
    this.#keysHere = here;
    const wasAttended = this.#presence.isAttended;
    this.#presence.update([...here, ...this.#seated(this.#keysElsewhere)], this.#ports.clock.now());
    if (!wasAttended) this.#owesResume = this.#presence.isAttended;
  }

  #refresh(): void {
    if (this.#isClosed) return;
    const { isAttended } = this.#presence;
    this.#owesResume &&= hasRunningClock(this.state);
    const action = this.#owesResume ? ({ kind: 'resume', at: 0 } as const) : nextAction(this.state, this.#presence);
    this.#scheduler.plan(action, { isWatched: isAttended || this.subscribers > 0, isFollower: this.#isFollower });
    if (this.subscribers > 0) this.#broadcaster.flush(this.#ports.clock.now());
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
