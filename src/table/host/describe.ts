// What may be known of a table: allow-lists, with no key, contribution or seed in them. Only its record holds secrets.
import { FIRST_REVISION } from '../../core/game.ts';
import { laterChoices } from '../../core/options.ts';
import { formatRecord, formatSeatRemark } from '../../core/record.ts';
import type { Seat } from '../../core/seat.ts';
import type { OwnSeat, SeatChange, SeatInfo, TableInfo, TableSummary } from '../protocol/info.ts';
import { describeProposal } from './ending.ts';
import type { Occupant } from './log.ts';
import type { Presence } from './presence.ts';
import { clocksRun } from './schedule.ts';
import { hasStandIn, isPerson, keyAt } from './seating.ts';
import type { TableState } from './state.ts';

function levelOf(occupant: Occupant): SeatInfo['level'] {
  return occupant.kind === 'bot' ? occupant.level : null;
}

function summariseSeat(state: TableState, occupant: Occupant, seat: Seat): TableSummary['seats'][number] {
  const level = levelOf(occupant);
  const { kind } = occupant;
  const { name, portrait } = state.profileOf(occupant);
  return portrait === undefined ? { seat, kind, name, level } : { seat, kind, name, portrait, level };
}

function hostOf({ seats }: TableState): Seat | null {
  return seats.findIndex((occupant) => isPerson(occupant) && occupant.isHost) + 1 || null;
}

function describeSeat(state: TableState, presence: Presence, seat: Seat): SeatInfo {
  const occupant = state.seats[seat - 1];
  const isRunning = state.status === 'playing' && clocksRun(state, presence);
  const isOnClock = isRunning && occupant.kind !== 'bot' && !hasStandIn(occupant);
  const { name, portrait } = state.profileOf(occupant);
  // This runs for every seat at every move, and spreading or merging objects is several times slower.
  const info = {
    seat,
    kind: occupant.kind,
    name,
    level: levelOf(occupant),
    isAway: isPerson(occupant) && !presence.has(occupant.key),
    hasStandIn: hasStandIn(occupant),
    standInAt: presence.standInAt(state, seat),
    deadline: isOnClock ? state.times.deadline(seat, state.settings.turnSeconds) : null,
  };
  return portrait === undefined ? info : Object.assign(info, { portrait });
}

function seatChanges(state: TableState): SeatChange[] {
  return state.seatHistory.changes.map(({ who, by, ...change }) => ({
    ...change,
    name: state.profileOf(who).name,
    ...(by && { by: state.profileOf(by).name }),
  }));
}

export function describeTable(state: TableState, presence: Presence): TableInfo {
  const { match, proposal, declined } = state;
  const { previous, club } = state.created;
  const info: { -readonly [Field in keyof TableInfo]: TableInfo[Field] } = {
    id: state.id,
    game: state.game.id,
    options: state.options,
    settings: state.settings,
    status: state.status,
    seats: state.seats.map((_, index) => describeSeat(state, presence, index + 1)),
    host: hostOf(state),
    startsWhenFull: state.created.startsWhenFull,
    isAskingFirst: match?.isChanceDue ?? false,
    waiting: match?.waiting() ?? [],
    notices: state.notices,
    commitment: state.commitment,
    result: match?.isOver ? match.standing() : null,
    rematch: state.rematch,
  };
  if (previous) info.previous = previous;
  if (proposal) info.proposal = describeProposal(state, presence, proposal);
  if (declined) info.declined = declined;
  if (match?.ending) info.ending = match.ending;
  if (state.seatHistory.changes.length > 0) info.seatChanges = seatChanges(state);
  if (club) info.club = club;
  return info;
}

export function describeOwnSeat(state: TableState, presence: Presence, key: string, device: string): OwnSeat {
  const index = state.seats.findIndex((each) => keyAt(each) === key);
  const occupant = index < 0 ? undefined : state.seats[index];
  return {
    otherDevices: presence.otherDevices(key, device),
    isUnclaimed: occupant?.kind === 'person' && occupant.isUnclaimed === true,
    keptSeat: occupant?.kind === 'reserved' ? index + 1 : null,
    lost: occupant ? null : state.seatHistory.lostBy(key),
  };
}

/** Asked for at every move, while a table keeps the same options from its start. */
const optionFeatures = new WeakMap<TableState['options'], readonly string[]>();

function featuresOfOptions({ game, options }: TableState): readonly string[] {
  let features = optionFeatures.get(options);
  if (!features) {
    features = laterChoices(game.options, options).map((choice) => `option:${choice}`);
    optionFeatures.set(options, features);
  }
  return features;
}

/** What a client must understand, beyond the first release, in order to follow this table. */
export function featuresUsed(state: TableState): string[] {
  const { game, match, created } = state;
  const used = featuresOfOptions(state).slice();
  if (game.revision !== FIRST_REVISION) used.push(`revision:${game.id}=${game.revision}`);
  if (match?.ending) used.push('ending');
  if (created.club) used.push('club');
  return used;
}

export function summariseTable(state: TableState): TableSummary {
  const standing = state.match?.standing();
  return {
    id: state.id,
    game: state.game.id,
    options: state.options,
    settings: state.settings,
    status: state.status,
    seats: state.seats.map((occupant, index) => summariseSeat(state, occupant, index + 1)),
    host: hostOf(state),
    waiting: standing?.waiting ?? [],
    scores: standing?.scores ?? [],
    updatedAt: state.updatedAt,
  };
}

function remarkOn({ seat, entries, kind, name, by = 'the host' }: SeatChange): string {
  const text = {
    left: `${name} left`,
    freed: `${by} removed ${name || 'a bot'}`,
    joined: `${name} sat down`,
    bot: `${by} seated a bot`,
    'link-reissued': `${by} made a new link to the seat of ${name}`,
  }[kind];
  return formatSeatRemark({ seat, afterEntry: entries, text });
}

/** The game so far. It holds every secret. */
export function recordOf(state: TableState, { withProof }: { readonly withProof: boolean }): string {
  const { options, entries, ending } = state.match ?? state.newPlay().match;
  return formatRecord({
    game: state.game,
    options,
    names: state.seats.map((occupant) => (occupant.kind === 'bot' ? occupant.level : state.profileOf(occupant).name)),
    proof: withProof ? state.proof() : [],
    remarks: seatChanges(state).map(remarkOn),
    entries,
    ending,
  });
}
