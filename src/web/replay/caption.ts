import type { Viewer } from '../../core/seat.ts';
import type { Player } from '../ui/game-module.ts';
import type { Replay } from './load-replay.ts';
import type { Position } from './timeline.ts';

/** The entry that led to a position, as a seat was told it or, for `'all'`, with whatever its mover saw. */
export function captionAt(
  replay: Replay,
  players: readonly Player[],
  position: Position,
  knower: Viewer | 'all',
): string {
  const { module, timeline, ownSeats } = replay;
  if (position === 0) return '';
  const viewer = knower === 'all' ? timeline.record.entries[position - 1].seat : knower;
  // A game says "you" to the seat whose view it is given, which is right only for the watcher's own.
  const you = ownSeats.length === 1 ? ownSeats[0] : null;
  return module.narrate(timeline.history(viewer)[position - 1], players, timeline.viewAt(position, you));
}
