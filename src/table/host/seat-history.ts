import type { Seat } from '../../core/seat.ts';
import type { OwnSeat, SeatChange } from '../protocol/info.ts';
import type { Changed, LogRow, Occupant } from './log.ts';
import { keyAt } from './seating.ts';

/** A `SeatChange` whose people are not yet named. */
export interface HolderChange extends Omit<SeatChange, 'name' | 'by'> {
  readonly who: Occupant;
  readonly by?: Occupant;
}

/** Who has held each seat. It is worked out from the log's changes, so it covers the first release's logs too. */
export class SeatHistory {
  /** The seats as they were when the game started. */
  dealtIn: readonly Occupant[] = [];
  /** Those in mid-game, oldest first. */
  changes: readonly HolderChange[] = [];
  readonly #lost = new Map<string, OwnSeat['lost']>();
  readonly #contributions = new Map<string, string>();

  /** How the key last lost a seat. */
  lostBy(key: string): OwnSeat['lost'] {
    return this.#lost.get(key) ?? null;
  }

  /** The randomness that the key gave when it last sat. */
  contributionOf(key: string): string | undefined {
    return this.#contributions.get(key);
  }

  /** `entries` is how many have been played, and `undefined` in the lobby. */
  note(before: readonly Occupant[], event: Changed, { seq, at }: LogRow, entries: number | undefined): void {
    const { seats: after = before, notice } = event;
    for (const [index, occupant] of before.entries()) {
      const key = keyAt(occupant);
      const isKept = key === undefined || after.some((each) => keyAt(each) === key);
      if (!isKept) this.#lost.set(key, { seat: index + 1, how: howLost(index + 1, event) });
    }
    for (const occupant of after) {
      if (occupant.kind === 'person' && occupant.contribution) {
        this.#contributions.set(occupant.key, occupant.contribution);
      }
    }
    if (entries === undefined) return;

    const by = event.by === undefined ? undefined : before[event.by - 1];
    for (const [index, occupant] of after.entries()) {
      const seat = index + 1;
      const kind = changeOf(before[index], occupant, notice?.seat === seat ? notice.kind : undefined);
      const who = occupant.kind === 'open' ? before[index] : occupant;
      if (kind) this.changes = [...this.changes, { id: seq, at, entries, seat, kind, who, by }];
    }
  }
}

function howLost(seat: Seat, { seats, notice, by }: Changed): NonNullable<OwnSeat['lost']>['how'] {
  if (notice?.kind === 'link-reissued' || notice?.kind === 'left') return notice.kind;
  if (by !== seat) return 'freed';
  return seats && keyAt(seats[seat - 1]) !== undefined ? 'rekeyed' : 'left';
}

function changeOf(before: Occupant, after: Occupant, notice: string | undefined): SeatChange['kind'] | undefined {
  if (notice === 'left' || notice === 'freed' || notice === 'joined' || notice === 'link-reissued') return notice;
  return after.kind === 'bot' && before.kind !== 'bot' ? 'bot' : undefined;
}
