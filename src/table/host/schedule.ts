// What a table does unasked, and when. It follows from the log and who is there, so any node may do it.
import type { BotLevel } from '../../bots/bot.ts';
import type { Seat } from '../../core/seat.ts';
import { carriesAt } from './ending.ts';
import type { LogRow, Person } from './log.ts';
import type { Head, Pace } from './ports.ts';
import { Presence } from './presence.ts';
import { hasStandIn, isFull, isPerson } from './seating.ts';
import { statusOf, type Situation, type TableState } from './state.ts';

const STAND_IN_LEVEL: BotLevel = 'normal';
/** The expert searches, and its delay must outlast its longest thoughts to hide them. */
const EXPERT_DELAYS = 3;
const NOBODY = new Presence(0);

export interface BotAction {
  /** `clock` is a move for someone who has run out of time. */
  readonly kind: 'bot' | 'clock';
  readonly at: number;
  readonly seat: Seat;
  readonly level: BotLevel;
}

export type TableAction =
  | { readonly kind: 'start' | 'seat-absent' | 'pick-first' | 'resume' | 'end'; readonly at: number }
  | { readonly kind: 'pass-host' | 'stand-in'; readonly at: number; readonly seat: Seat };

export type ScheduledAction = BotAction | TableAction;

export function botDelayOf(level: BotLevel, { botDelay }: Pace): number {
  return level === 'expert' ? EXPERT_DELAYS * botDelay : botDelay;
}

/** Clocks and stand-ins wait for someone to be there, except in a club's slow games and events. */
export function clocksRun({ created: { club } }: Situation, presence: Presence): boolean {
  return presence.isAttended || club?.isSlow === true || club?.event !== undefined;
}

/** When a club's event stops waiting for this person. */
function eventStandInAt(situation: Situation, presence: Presence, seat: Seat, { key }: Person): number {
  const { created, times, pace } = situation;
  const { club } = created;
  if (club?.event === 'daily') return club.finishBy ?? Infinity;
  if (club?.event === undefined || club.isSlow || presence.has(key)) return Infinity;
  return Math.max(times.awaitedSince(seat) ?? Infinity, presence.awaySince(key) ?? 0) + pace.standInAfter;
}

function actionsFor(situation: Situation, presence: Presence, seat: Seat): ScheduledAction[] {
  const { times, pace, settings } = situation;
  const occupant = situation.seats[seat - 1];
  const level = occupant.kind === 'bot' ? occupant.level : STAND_IN_LEVEL;
  const at = times.lastAt + botDelayOf(level, pace);
  if (occupant.kind === 'bot') return [{ kind: 'bot', at, seat, level }];
  if (!clocksRun(situation, presence)) return [];
  if (hasStandIn(occupant)) return [{ kind: 'bot', at, seat, level }];
  const deadline = times.deadline(seat, settings.turnSeconds) ?? Infinity;
  const standInAt = isPerson(occupant) ? eventStandInAt(situation, presence, seat, occupant) : Infinity;
  return [
    { kind: 'clock', at: Math.max(at, deadline), seat, level },
    { kind: 'stand-in', at: standInAt, seat },
  ];
}

function gameActions(situation: Situation, presence: Presence): ScheduledAction[] {
  const { match, created, seats, times, pace } = situation;
  if (!match && isFull(seats)) return created.startsWhenFull ? [{ kind: 'start', at: situation.updatedAt }] : [];
  if (!match) return [{ kind: 'seat-absent', at: created.club?.startsBy ?? Infinity }];
  if (match.isChanceDue) {
    return clocksRun(situation, presence) ? [{ kind: 'pick-first', at: times.lastAt + pace.firstAnswerWait }] : [];
  }
  // This runs twice a move, and `flatMap` is several times slower.
  const actions: ScheduledAction[] = [];
  for (const seat of match.waiting()) actions.push(...actionsFor(situation, presence, seat));
  return actions;
}

/** A host who has gone hands over to the person in the lowest seat who is there. */
function hostActions({ seats, status, pace }: TableState, presence: Presence): ScheduledAction[] {
  const host = seats.filter(isPerson).find(({ isHost }) => isHost);
  const awaySince = host ? presence.awaySince(host.key) : null;
  if (awaySince === null || status === 'finished') return [];
  const seat = seats.findIndex((each) => isPerson(each) && presence.has(each.key)) + 1;
  return seat === 0 ? [] : [{ kind: 'pass-host', at: awaySince + pace.standInAfter, seat }];
}

function earliest(actions: readonly ScheduledAction[]): ScheduledAction | undefined {
  let first: ScheduledAction | undefined;
  for (const action of actions) if (action.at < (first?.at ?? Infinity)) first = action;
  return first;
}

export function nextAction(state: TableState, presence: Presence): ScheduledAction | undefined {
  const endsAt = state.proposal ? carriesAt(state, presence, state.proposal) : Infinity;
  return earliest([{ kind: 'end', at: endsAt }, ...hostActions(state, presence), ...gameActions(state, presence)]);
}

/** Whether time runs against someone only while people are there, so that it must start afresh after a pause. */
export function hasRunningClock(state: TableState): boolean {
  if (state.status !== 'playing' || clocksRun(state, NOBODY)) return false;
  return state.settings.turnSeconds !== null || state.match?.isChanceDue === true;
}

/** How the table will stand once the row is in its log. The two are stored together, before the state may change. */
export function headAfter(state: TableState, row: LogRow): Head {
  const situation = state.preview(row);
  const status = statusOf(situation);
  const hasRoom = status === 'lobby' && situation.seats.some(({ kind }) => kind === 'open');
  const dueAt = earliest(gameActions(situation, NOBODY))?.at ?? null;
  return { status, isListed: hasRoom && situation.settings.listed, dueAt };
}
