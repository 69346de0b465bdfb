// Commands about who sits where. Each gives the change that it asks for, or a refusal.
import { formatOptions, parseOptions } from '../../core/options.ts';
import { accept, refuse, type Result } from '../../core/refusal.ts';
import { allSeats, type Seat } from '../../core/seat.ts';
import type { Notice } from '../protocol/info.ts';
import type { CommandOf } from '../protocol/messages.ts';
import { distinctName, parseName, type Profile } from '../protocol/names.ts';
import type { Changed, Occupant, Person, Reserved, Setup } from './log.ts';
import type { TableState } from './state.ts';

/** `null` when things are already as asked. */
type Change = Result<Changed | null>;

const OPEN: Occupant = { kind: 'open' };

export function isPerson(occupant: Occupant): occupant is Person {
  return occupant.kind === 'person';
}

export function keyAt(occupant: Occupant): string | undefined {
  return 'key' in occupant ? occupant.key : undefined;
}

export function isFull(seats: readonly Occupant[]): boolean {
  return seats.every(({ kind }) => kind === 'person' || kind === 'bot');
}

export function hasStandIn(occupant: Occupant): boolean {
  return 'hasStandIn' in occupant && occupant.hasStandIn === true;
}

/** The first to sit is the host. When the host goes, the person in the lowest seat is. */
export function withHost(seats: readonly Occupant[]): readonly Occupant[] {
  const people = seats.filter(isPerson);
  if (people.length === 0 || people.some(({ isHost }) => isHost)) return seats;
  return seats.with(seats.indexOf(people[0]), { ...people[0], isHost: true });
}

export function passHost({ seats }: TableState, seat: Seat): Change {
  const passed = seats.map((each, index) => (isPerson(each) ? { ...each, isHost: index + 1 === seat } : each));
  return accept({ type: 'changed', seats: passed });
}

/** A club's event has no host. */
function seatsChanged(state: TableState, seats: readonly Occupant[], rest?: Pick<Changed, 'notice' | 'by'>): Change {
  return accept({ type: 'changed', seats: state.created.club?.event ? seats : withHost(seats), ...rest });
}

export function put(state: TableState, seat: Seat, occupant: Occupant, kind?: Notice['kind'], by?: Seat): Change {
  return seatsChanged(state, state.seats.with(seat - 1, occupant), { notice: kind && { kind, seat }, by });
}

/** A club's members are named by their club. */
function parseProfile(state: TableState, key: string, given: Profile): Result<Profile> {
  if (state.created.club) return accept({ name: '' });
  const name = parseName(given.name);
  if (!name.ok) return name;
  const others = state.seats.flatMap((each) => ('key' in each && each.key !== key ? [each.name] : []));
  return accept({ name: distinctName(name.value, others), ...(given.portrait && { portrait: given.portrait }) });
}

function seatFor(state: TableState, key: string, wanted: Seat | undefined): Result<Seat> {
  const isOpen = (seat: Seat): boolean => state.seats.at(seat - 1)?.kind === 'open';
  const own = state.seats.findIndex((occupant) => keyAt(occupant) === key) + 1;
  const former = state.play ? state.seatHistory.lostBy(key)?.seat : undefined;
  const open = allSeats(state.seats.length).filter(isOpen);
  const seat = wanted ?? (own || (open.find((each) => each === former) ?? open.at(0)));
  if (seat === undefined) return refuse('table-full');
  if (seat === own) return accept(seat);
  if (own !== 0 && state.status !== 'lobby') return refuse('already-seated');
  return isOpen(seat) ? accept(seat) : refuse('seat-taken', { seat });
}

/** Someone who sits again with no contribution keeps their last, which another of their devices will look for. */
function contributionFor(state: TableState, key: string, given: string | undefined): string | undefined {
  return state.created.club?.hasFixedDeals ? undefined : (given ?? state.seatHistory.contributionOf(key));
}

export function sit(state: TableState, key: string, command: CommandOf<'sit'>): Change {
  if (state.status === 'finished') return refuse('game-over');
  const profile = parseProfile(state, key, command);
  if (!profile.ok) return profile;
  const seat = seatFor(state, key, command.seat);
  if (!seat.ok) return seat;
  const former = state.seats.find((occupant) => keyAt(occupant) === key);
  const contribution = contributionFor(state, key, command.contribution);
  const person: Person =
    former && isPerson(former)
      ? { ...former, ...profile.value }
      : { ...former, kind: 'person', ...profile.value, key, contribution };
  const seats = state.seats.map((occupant) => (occupant === former ? OPEN : occupant)).with(seat.value - 1, person);
  return seatsChanged(state, seats, state.play && !former ? { notice: { kind: 'joined', seat: seat.value } } : {});
}

export function rename(state: TableState, seat: Seat, person: Person, given: Profile): Change {
  // Someone who plays on their own device may have no name, and still choose a portrait.
  const staysNameless = person.name === '' && given.name === '' && given.portrait && !state.created.club;
  if (staysNameless) return put(state, seat, { ...person, portrait: given.portrait });
  const profile = parseProfile(state, person.key, given);
  return profile.ok ? put(state, seat, { ...person, ...profile.value }) : profile;
}

/** In mid-game the seat keeps its name for the record, and a stand-in plays it until someone sits there. */
export function vacate(state: TableState, seat: Seat, by: Seat, kind: 'left' | 'freed'): Change {
  const occupant = state.seats[seat - 1];
  if (occupant.kind === 'open') return accept(null);
  if (!state.play) return put(state, seat, OPEN, undefined, by);
  if (state.created.club) return refuse('club-seat-stays');
  const name = occupant.kind === 'bot' ? undefined : occupant.name;
  return put(state, seat, { kind: 'open', name, hasStandIn: true }, kind, kind === 'freed' ? by : undefined);
}

export function addBot(state: TableState, host: Seat, { seat, level }: CommandOf<'bot'>): Change {
  if (isPerson(state.seats[seat - 1])) return refuse('seat-taken', { seat });
  if (state.play && state.created.club) return refuse('club-seat-stays');
  return put(state, seat, { kind: 'bot', level }, undefined, host);
}

/** Kept seats stay with the people who have not come. Stand-ins play them, except where a slow clock gives them time. */
export function standInForAbsent(state: TableState, seats: readonly Seat[]): Change {
  const filled = state.seats.map((occupant, index): Occupant => {
    const isAbsent = occupant.kind === 'reserved' && seats.includes(index + 1);
    return isAbsent ? { ...occupant, kind: 'person', hasStandIn: !state.created.club?.isSlow } : occupant;
  });
  return seatsChanged(state, filled);
}

export function reissue(state: TableState, host: Seat, { seat, key }: CommandOf<'reissue'>): Change {
  const occupant = state.seats[seat - 1];
  if (state.created.club) return refuse('club-seat-stays');
  if (!isPerson(occupant) || occupant.isHost) return refuse('no-link-to-reissue', { seat });
  if (state.seats.some((each) => keyAt(each) === key)) return refuse('already-seated');
  return put(state, seat, { ...occupant, key, isUnclaimed: true }, 'link-reissued', host);
}

export function rekey(state: TableState, seat: Seat, person: Person, key: string): Change {
  if (state.created.club) return refuse('club-seat-stays');
  if (state.seats.some((each) => keyAt(each) === key)) return refuse('already-seated');
  return put(state, seat, { ...person, key, isUnclaimed: undefined }, undefined, seat);
}

/** Nobody has yet taken the seat with its key, which in a rematch is a copy from the table before. */
export function isAwaitingOwner(occupant: Occupant): occupant is Person | Reserved {
  return occupant.kind === 'reserved' || (isPerson(occupant) && occupant.isUnclaimed === true);
}

/** Gives a seat in a rematch the key that its owner has since changed to, at the `previous` table. */
export function followRekey(state: TableState, seat: Seat, previous: TableState): Change {
  const kept = state.seats.at(seat - 1);
  if (!kept || !isAwaitingOwner(kept) || previous.seatOf(kept.key) !== null) return accept(null);
  const lost = previous.seatHistory.lostBy(kept.key);
  const key = lost?.how === 'rekeyed' ? keyAt(previous.seats[lost.seat - 1]) : undefined;
  if (key === undefined || state.seats.some((each) => keyAt(each) === key)) return accept(null);
  return put(state, seat, { ...kept, key, isUnclaimed: undefined }, undefined, seat);
}

export function arrange(state: TableState, { order }: CommandOf<'arrange'>): Change {
  const players = state.seats.length;
  const isPermutation = order.length === players && allSeats(players).every((seat) => order.includes(seat));
  if (!isPermutation) return refuse('bad-order', { players });
  return accept({ type: 'changed', seats: order.map((seat) => state.seats[seat - 1]) });
}

/** A smaller table loses its open seats first, then its bots, then seats kept for people who have not come. */
function resize(seats: readonly Occupant[], players: number): Result<Occupant[]> {
  const resized = [...seats];
  while (resized.length < players) resized.push(OPEN);
  for (const spare of ['open', 'bot', 'reserved']) {
    for (let index = resized.length - 1; index >= 0 && resized.length > players; index--) {
      if (resized[index].kind === spare) resized.splice(index, 1);
    }
  }
  return resized.length > players ? refuse('too-many-people', { players }) : accept(resized);
}

export function setOptions(state: TableState, command: CommandOf<'options'>): Change {
  const options = parseOptions(state.game.options, { ...state.options, ...command.options });
  if (!options.ok) return options;
  const seats = resize(state.seats, options.value.players);
  return seats.ok
    ? accept({ type: 'changed', options: formatOptions(state.game.options, options.value), seats: seats.value })
    : seats;
}

/** The same table again, with each person's seat kept until they come and add fresh randomness. */
export function rematchSetup(state: TableState): Setup {
  const { game, revision, askFirst, language, club } = state.created;
  const seats = state.seats.map((occupant): Occupant => {
    if (!isPerson(occupant)) return occupant.kind === 'bot' ? occupant : OPEN;
    const { name, portrait, key, isUnclaimed } = occupant;
    return { kind: 'reserved', name, portrait, key, isUnclaimed };
  });
  const { options, settings } = state;
  return {
    game,
    revision,
    options,
    settings,
    seats,
    startsWhenFull: true,
    askFirst,
    language,
    previous: state.id,
    club,
  };
}
