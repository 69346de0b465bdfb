import type { Viewer } from '../../core/seat.ts';
import type { Player } from '../ui/game-module.ts';
import type { Replay } from './load-replay.ts';
import type { Position } from './timeline.ts';

/** The view to word things from. A game says "you" to its seat, which is right only for the watcher's own. */
export function watchersView({ timeline, ownSeats }: Replay, position: Position): unknown {
  return timeline.viewAt(position, ownSeats.length === 1 ? ownSeats[0] : null);
}

/** The entry that led to a position, as a seat was told it or, for `'all'`, with whatever its mover saw. */
export function captionAt(
  replay: Replay,
  players: readonly Player[],
  position: Position,
  knower: Viewer | 'all',
): string {
  const { module, timeline } = replay;
  if (position === 0) return '';
  const viewer = knower === 'all' ? timeline.record.entries[position - 1].seat : knower;
  return module.narrate(timeline.history(viewer)[position - 1], players, watchersView(replay, position));
}
