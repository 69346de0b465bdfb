import type { BotLevel } from '../bots/bot.ts';
import type { Seat } from '../core/seat.ts';
import type { LogRow } from './events.ts';
import type { Head } from './ports.ts';
import { hasStandIn, isFull } from './seating.ts';
import type { TableState } from './state.ts';

const STAND_IN_LEVEL: BotLevel = 'normal';
/** The expert searches, and its delay must outlast its longest thoughts to hide them. */
const EXPERT_DELAYS = 3;

export interface BotDuty {
  readonly kind: 'bot' | 'clock';
  readonly at: number;
  readonly seat: Seat;
  readonly level: BotLevel;
}

/** Something that the table does unasked. It derives from the log, so any node may do it, and a duplicate loses. */
export type Duty = BotDuty | { readonly kind: 'start' | 'pick-first' | 'resume'; readonly at: number };

function dutyFor(state: TableState, seat: Seat, isAttended: boolean): Duty[] {
  const { times, pace, settings } = state;
  const occupant = state.seats[seat - 1];
  const at = times.lastAt + pace.botDelay;
  if (occupant.kind === 'bot') {
    const { level } = occupant;
    return [{ kind: 'bot', at: level === 'expert' ? times.lastAt + EXPERT_DELAYS * pace.botDelay : at, seat, level }];
  }
  if (!isAttended) return [];
  if (hasStandIn(occupant)) return [{ kind: 'bot', at, seat, level: STAND_IN_LEVEL }];
  const deadline = times.deadline(seat, settings.turnSeconds);
  return deadline === null ? [] : [{ kind: 'clock', at: Math.max(at, deadline), seat, level: STAND_IN_LEVEL }];
}

export function nextDuty(state: TableState, isAttended: boolean): Duty | undefined {
  const { play, times, pace } = state;
  if (!play) {
    return state.created.startsWhenFull && isFull(state.seats) ? { kind: 'start', at: state.updatedAt } : undefined;
  }
  if (play.match.isChanceDue) {
    const at = times.lastAt + pace.firstAnswerWait;
    return isAttended && Number.isFinite(at) ? { kind: 'pick-first', at } : undefined;
  }
  const duties = play.match.waiting().flatMap((seat) => dutyFor(state, seat, isAttended));
  return duties.toSorted((a, b) => a.at - b.at)[0];
}

/** Whether time runs against someone, so that it must start afresh after a pause. */
export function hasRunningClock({ status, settings, play }: TableState): boolean {
  return status === 'playing' && (settings.turnSeconds !== null || play?.match.isChanceDue === true);
}

/** How the table will stand once the row is in its log. The two are stored together, before the state may change. */
export function headAfter(state: TableState, { at, event }: LogRow): Head {
  const { seats = state.seats, settings = state.settings } = event.type === 'changed' ? event : {};
  const match = 'entries' in event ? (state.play ?? state.newPlay()).preview(event.entries) : state.play?.match;
  if (!match) {
    const isListed = settings.listed && seats.some(({ kind }) => kind === 'open');
    return { status: 'lobby', isListed, dueAt: state.created.startsWhenFull && isFull(seats) ? at : null };
  }
  const isBotDue = match.waiting().some((seat) => seats[seat - 1].kind === 'bot');
  const dueAt = isBotDue ? at + state.pace.botDelay : null;
  return { status: match.isOver ? 'finished' : 'playing', isListed: false, dueAt };
}
