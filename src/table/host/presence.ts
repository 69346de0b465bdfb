import type { Seat } from '../../core/seat.ts';
import type { Occupant } from './log.ts';
import { keyAt } from './seating.ts';
import type { TableState } from './state.ts';

const DEVICE_SEPARATOR = '/';

/** Nodes tell each other these beside the bare keys. The first release's nodes find no seat for one, and skip it. */
export function deviceMark(key: string, device: string): string {
  return key + DEVICE_SEPARATOR + device;
}

/** The key itself, from a key or a device's mark. */
export function keyIn(mark: string): string {
  return mark.split(DEVICE_SEPARATOR, 1)[0];
}

/** Which seated people are connected, to this node or another, and since when the rest have not been. */
export class Presence {
  #present: ReadonlySet<string> = new Set();
  readonly #leftAt = new Map<string, number>();
  readonly #devices = new Map<string, string[]>();
  readonly #knownFrom: number;

  constructor(now: number) {
    this.#knownFrom = now;
  }

  /** Clocks and stand-ins pause while nobody is there. Spectators do not count. */
  get isAttended(): boolean {
    return this.#present.size > 0;
  }

  /** `marks` are keys, and the marks of their devices. */
  update(marks: readonly string[], now: number): void {
    const present = new Set(marks);
    for (const mark of this.#present) if (!present.has(mark) && keyIn(mark) === mark) this.#leftAt.set(mark, now);
    this.#present = present;
    this.#devices.clear();
    for (const mark of present) {
      const key = keyIn(mark);
      const device = mark.slice(key.length + DEVICE_SEPARATOR.length);
      if (key !== mark) this.#devices.set(key, [...(this.#devices.get(key) ?? []), device]);
    }
  }

  has(key: string): boolean {
    return this.#present.has(key);
  }

  /** `null` for someone who is there. */
  awaySince(key: string): number | null {
    return this.has(key) ? null : (this.#leftAt.get(key) ?? this.#knownFrom);
  }

  /** Since when the occupant has been away, or has left a question unanswered while this node was up. */
  silentSince(occupant: Occupant, askedAt: number): number {
    return Math.min(this.awaySince(keyAt(occupant) ?? '') ?? Infinity, Math.max(askedAt, this.#knownFrom));
  }

  otherDevices(key: string, device: string): number {
    const devices = this.#devices.get(key);
    return devices ? devices.length - Number(devices.includes(device)) : 0;
  }

  /** From when a stand-in may be called for the seat, if things stay as they are. */
  standInAt(state: TableState, seat: Seat): number | null {
    const occupant = state.seats[seat - 1];
    if (state.status !== 'playing' || occupant.kind === 'bot' || occupant.kind === 'reserved') return null;
    if (occupant.hasStandIn || state.created.club?.isSlow) return null;
    if (occupant.kind === 'open') return 0;
    const since = Math.min(this.awaySince(occupant.key) ?? Infinity, state.times.awaitedSince(seat) ?? Infinity);
    const at = since + state.pace.standInAfter;
    return Number.isFinite(at) ? at : null;
  }
}
