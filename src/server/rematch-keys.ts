import { allSeats } from '../core/seat.ts';
import { followRekey, isAwaitingOwner } from '../table/host/seating.ts';
import type { Table } from '../table/host/table.ts';
import type { Answer } from '../table/protocol/messages.ts';
import type { TableCache } from './table-cache.ts';

/**
 * A rematch copies its seats' keys, and a player may replace theirs afterwards, as by claiming the host's link. The two
 * logs cannot be written together, so the rematch catches up before anyone is let in to it.
 */
export async function followRekeys(cache: TableCache, table: Table): Promise<Answer> {
  const { created, seats } = table.state;
  if (created.previous === undefined || created.club || !seats.some(isAwaitingOwner)) return { ok: true };
  const previous = await cache.open(created.previous);
  // The table before may have expired.
  if (!previous.ok) return previous.refusal.code === 'unavailable' ? previous : { ok: true };
  for (const seat of allSeats(seats.length)) {
    const answer = await table.change((state) => followRekey(state, seat, previous.value.state));
    if (!answer.ok) return answer;
  }
  return { ok: true };
}
