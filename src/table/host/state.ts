import { commitTo, formatProof } from '../../core/fairness.ts';
import { atRevision, type Game, type GameTypes } from '../../core/game.ts';
import { Match } from '../../core/match.ts';
import { parseOptions } from '../../core/options.ts';
import { accept, refuse, type Refusal, type Result } from '../../core/refusal.ts';
import type { Seat, Viewer } from '../../core/seat.ts';
import { parseWhole } from '../../core/text.ts';
import type { Notice, TableInfo, TableSettings, TableStatus } from '../protocol/info.ts';
import type { Profile } from '../protocol/names.ts';
import { votersOn } from './ending.ts';
import { NewerVersionError, parseRow, type Changed, type Created, type LogRow } from './log.ts';
import type { Occupant, Played, Proposal, TableEvent } from './log.ts';
import { Play } from './play.ts';
import type { Pace, TablePorts } from './ports.ts';
import { SeatHistory } from './seat-history.ts';
import { hasStandIn } from './seating.ts';
import { TurnTimes } from './turn-times.ts';

const NOTICES_KEPT = 8;
const NO_PROFILES: ReadonlyMap<string, Profile> = new Map();

type EntryListener = (match: Match) => void;

/** As much of a table as decides what it does next. */
export interface Situation {
  readonly created: Created;
  readonly pace: Pace;
  readonly seats: readonly Occupant[];
  readonly settings: TableSettings;
  /** `undefined` in the lobby. */
  readonly match: Match | undefined;
  readonly times: TurnTimes;
  readonly updatedAt: number;
}

/** The seat whose moves a row holds. */
function moverOf({ entries: [line = ''] }: Played): Seat | undefined {
  return parseWhole(line.slice(0, line.indexOf(' ')));
}

function seatsAfter(seats: readonly Occupant[], event: TableEvent): readonly Occupant[] {
  if (event.type === 'changed') return event.seats ?? seats;
  const mover = event.type === 'played' && event.by === 'person' ? moverOf(event) : undefined;
  if (mover === undefined) return seats;
  const occupant = seats[mover - 1];
  const isBack = occupant.kind === 'person' && occupant.hasStandIn;
  return isBack ? seats.with(mover - 1, { ...occupant, hasStandIn: false }) : seats;
}

function timesAfter({ times, settings }: Situation, { at, event }: LogRow, match: Match | undefined): TurnTimes {
  if (event.type === 'resumed') return times.restarted(at);
  if (event.type === 'changed') {
    const { notice } = event;
    if (event.settings && event.settings.turnSeconds !== settings.turnSeconds) return times.restarted(at);
    return notice?.kind === 'joined' || notice?.kind === 'back' ? times.restarted(at, notice.seat) : times;
  }
  if (!match || !('entries' in event)) return times;
  const mover = event.type === 'played' ? moverOf(event) : undefined;
  const by = event.type === 'played' ? event.by : 'chance';
  const advanced = times.advanced(match, at, event.entries.length, by === 'person' ? mover : undefined);
  // A timeout costs the rest of that turn, and never the next one too.
  const isNewTurn = by === 'clock' && mover !== undefined && match.game.startsTurn?.(match.view(mover));
  return isNewTurn ? advanced.restarted(at, mover) : advanced;
}

/** A table as its log has it: the fold of its rows, and nothing that only one node knows. */
export class TableState implements Situation {
  readonly id: string;
  readonly game: Game;
  readonly created: Created;
  readonly commitment: string;
  readonly pace: Pace;
  /** The requests that have had their effect. */
  readonly requests = new Set<string>();
  readonly seatHistory = new SeatHistory();
  options: Created['options'];
  settings: TableSettings;
  seats: readonly Occupant[];
  play: Play | null = null;
  times: TurnTimes;
  notices: readonly Notice[] = [];
  proposal: Proposal | null = null;
  declined: TableInfo['declined'];
  rematch: string | null = null;
  /** Whether hints were on at any time in the game. */
  hadHints = false;
  /** How many rows the log has, and how many of them changed seats or settings. */
  length = 1;
  changes = 0;
  updatedAt: number;
  endedAt: number | undefined;
  /** A club's log holds no names, so that they can be erased. They are given here, by key. */
  profiles: ReadonlyMap<string, Profile> = NO_PROFILES;
  /** The latest row previewed, which is nearly always the next to be applied. */
  #previewed: { readonly row: LogRow; readonly after: Situation } | undefined;

  constructor(id: string, game: Game, created: Created, at: number, pace: Pace) {
    this.id = id;
    this.game = game;
    this.created = created;
    this.commitment = commitTo(created.seed);
    this.pace = pace;
    this.options = created.options;
    this.settings = created.settings;
    this.seats = created.seats;
    this.times = TurnTimes.from(at, pace.clockGrace);
    this.updatedAt = at;
    this.#checkSeats();
  }

  get match(): Match | undefined {
    return this.play?.match;
  }

  get status(): TableStatus {
    return statusOf(this);
  }

  seatOf(key: string): Viewer {
    const index = this.seats.findIndex((occupant) => occupant.kind === 'person' && occupant.key === key);
    return index < 0 ? null : index + 1;
  }

  profileOf(occupant: Occupant): Profile {
    if (occupant.kind === 'bot') return { name: '' };
    if (occupant.kind === 'open') return { name: occupant.name ?? '' };
    const { name, portrait } = this.profiles.get(occupant.key) ?? occupant;
    return { name, portrait };
  }

  /** The game as it would begin now. Contributions close here. */
  newPlay(): Play {
    const contributions = this.seats.flatMap((occupant, index) =>
      occupant.kind === 'person' && occupant.contribution ? [{ seat: index + 1, value: occupant.contribution }] : [],
    );
    return new Play(new Match(this.game, this.#parsedOptions()), this.created.seed, contributions);
  }

  /** A record's `proof` lines. They reveal the seed. */
  proof(): string[] {
    const { contributions, chosenFirst } = this.play ?? this.newPlay();
    return formatProof({ seed: this.created.seed, contributions, chosenFirst });
  }

  /** How things will stand once the row is in the log. The state itself does not change. */
  preview(row: LogRow): Situation {
    const after = this.#after(row, this.#matchAfter(row));
    this.#previewed = { row, after };
    return after;
  }

  /** Throws on a row that cannot follow the last, and the state is then of no more use. */
  apply(row: LogRow, onEntry?: EntryListener): void {
    const { seq, event } = row;
    if (seq !== this.length) throw new Error(`Row ${seq} of the log stands where row ${this.length} should.`);
    if (event.type === 'changed') {
      this.#change(event, row);
    } else if (event.type === 'started' && !this.play) {
      this.play = this.newPlay();
      this.seatHistory.dealtIn = this.seats;
      this.#playOn({ type: 'played', by: 'chance', entries: event.entries }, row, onEntry);
    } else if (event.type === 'played') {
      this.#playOn(event, row, onEntry);
    } else if (event.type === 'ended') {
      if (!this.match || this.match.end(event.ending)) throw new Error(`The ending in row ${seq} is refused.`);
    } else if (event.type !== 'resumed') {
      throw new Error(`Row ${seq} of the log is out of place.`);
    }
    const after = this.#previewed?.row === row ? this.#previewed.after : this.#after(row, this.match);
    this.#previewed = undefined;
    this.seats = after.seats;
    this.settings = after.settings;
    this.times = after.times;
    this.updatedAt = after.updatedAt;
    if (event.type === 'changed') this.#checkSeats();
    if (this.match?.isOver) {
      this.proposal = null;
      this.endedAt ??= row.at;
    }
    if (this.play && this.settings.hints) this.hadHints = true;
    if (row.request !== undefined) this.requests.add(row.request);
    this.length++;
  }

  #matchAfter({ event }: LogRow): Match | undefined {
    if ('entries' in event) return (this.play ?? this.newPlay()).preview(event.entries);
    if (event.type !== 'ended') return this.match;
    const ended = this.match?.clone();
    ended?.end(event.ending);
    return ended;
  }

  #after(row: LogRow, match: Match | undefined): Situation {
    const { event } = row;
    return {
      created: this.created,
      pace: this.pace,
      seats: seatsAfter(this.seats, event),
      settings: (event.type === 'changed' && event.settings) || this.settings,
      match,
      times: timesAfter(this, row, match),
      updatedAt: row.at,
    };
  }

  #parsedOptions(): GameTypes['options'] {
    const options = parseOptions(this.game.options, this.options);
    if (!options.ok) throw new NewerVersionError(`The table's options are refused: ${options.refusal.code}.`);
    return options.value;
  }

  #checkSeats(): void {
    if (this.seats.length !== this.#parsedOptions().players) throw new Error('The seats do not match the players.');
  }

  #change(event: Changed, row: LogRow): void {
    const { notice, proposal, by } = event;
    if (notice) this.#notify(notice.kind, notice.seat, row);
    this.seatHistory.note(this.seats, event, row, this.match?.entries.length);
    if (proposal === null && by !== undefined) this.declined = { id: row.seq, seat: by };
    if (proposal !== undefined) this.proposal = proposal;
    this.options = event.options ?? this.options;
    this.rematch = event.rematch ?? this.rematch;
    this.changes++;
  }

  #playOn(event: Played, row: LogRow, onEntry?: EntryListener): void {
    const { play } = this;
    if (!play) throw new Error(`Row ${row.seq} of the log plays before the start.`);
    for (const line of event.entries) {
      play.replay(line);
      onEntry?.(play.match);
    }
    if (event.by === 'chosen') play.chosenFirst = true;
    const mover = moverOf(event);
    if (mover !== undefined && event.by === 'person') this.#noteOwnMove(mover, row);
    if (mover !== undefined && event.by === 'clock') this.#noteTimeout(mover, row);
  }

  /** To move is to be back, and to turn down an ending. The first release's clients have no other way to say no. */
  #noteOwnMove(seat: Seat, row: LogRow): void {
    if (hasStandIn(this.seats[seat - 1])) this.#notify('back', seat, row);
    if (!this.proposal || !votersOn(this, this.proposal).includes(seat)) return;
    this.proposal = null;
    this.declined = { id: row.seq, seat };
  }

  /** Once a turn, however many moves the bot needs to finish it. */
  #noteTimeout(seat: Seat, row: LogRow): void {
    const since = this.times.awaitedSince(seat) ?? row.at;
    const isTold = this.notices.some((each) => each.kind === 'timed-out' && each.seat === seat && each.at > since);
    if (!isTold) this.#notify('timed-out', seat, row);
  }

  #notify(kind: Notice['kind'], seat: Seat, { seq, at }: LogRow): void {
    const all = [...this.notices, { id: seq, kind, seat, at }];
    // Routine notices go first, so that someone who was away still learns that a link was reissued.
    const routine = all.slice(0, -1).find((notice) => notice.kind !== 'link-reissued') ?? all[0];
    this.notices = all.length > NOTICES_KEPT ? all.filter((notice) => notice !== routine) : all;
  }
}

export function statusOf({ match }: Situation): TableStatus {
  if (!match) return 'lobby';
  return match.isOver ? 'finished' : 'playing';
}

/** What viewers are told when a log cannot be followed. */
export function refusalFor(error: unknown): Refusal {
  return { code: error instanceof NewerVersionError ? 'table-from-other-version' : 'table-damaged' };
}

export function foldLog(
  id: string,
  log: readonly unknown[],
  { games, pace, observer }: Pick<TablePorts, 'games' | 'pace' | 'observer'>,
): Result<TableState> {
  try {
    const { event: created, at } = parseRow(log[0]);
    if (created.type !== 'created') throw new Error('The log does not start at its beginning.');
    const latest = games.find((each) => each.id === created.game);
    const game = latest && atRevision(latest, created.revision);
    if (!game) return refuse('table-from-other-version');
    const state = new TableState(id, game, created, at, pace);
    for (const row of log.slice(1)) state.apply(parseRow(row));
    return accept(state);
  } catch (error) {
    if (!(error instanceof NewerVersionError)) observer.failed?.(id, error);
    return { ok: false, refusal: refusalFor(error) };
  }
}
