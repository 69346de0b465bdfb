import * as z from 'zod/mini';
import { BOT_LEVELS } from '../../bots/bot.ts';
import type { Seat } from '../../core/seat.ts';
import type { TableSummary } from '../../table/protocol/info.ts';
import type { SavedTable } from '../../table/session/local-table.ts';
import { forget, forgetTableMemory, load, namesStarting, save } from '../ui/storage.ts';

/** A table that this device can go back to. */
export interface SavedGame {
  readonly summary: TableSummary;
  /** The seat held at an online table. A local table has none, since all of its people are here. */
  readonly seat?: Seat;
}

const SUMMARY: z.ZodMiniType<TableSummary> = z.object({
  id: z.string(),
  game: z.string(),
  options: z.record(z.string(), z.string()),
  settings: z.object({ turnSeconds: z.nullable(z.number()), hints: z.boolean(), listed: z.boolean() }),
  status: z.enum(['lobby', 'playing', 'finished']),
  host: z.nullable(z.int()),
  seats: z.array(
    z.object({
      seat: z.int(),
      kind: z.enum(['open', 'reserved', 'person', 'bot']),
      name: z.string(),
      level: z.nullable(z.enum(BOT_LEVELS)),
    }),
  ),
  waiting: z.array(z.int()),
  scores: z.array(z.number()),
  updatedAt: z.number(),
});
const SAVED_GAME: z.ZodMiniType<SavedGame> = z.object({ summary: SUMMARY, seat: z.optional(z.int()) });
/** `openLocalTable` parses the rest, and can say what is wrong with it. */
const STORED_GAME = z.looseObject({ game: z.string() });
export type StoredGame = z.infer<typeof STORED_GAME>;

export function localGameName(id: string): string {
  return `local/${id}`;
}

export function saveLocalGame(saved: SavedTable): boolean {
  return save(localGameName(saved.id), saved);
}

export function loadLocalGame(id: string): StoredGame | undefined {
  return load(localGameName(id), STORED_GAME);
}

export function saveOnlineGame(summary: TableSummary, seat: Seat): void {
  save(`online/${summary.id}`, { summary, seat });
}

/**
 * Notes how an online game stands now. A summary has only names to find its player by: the host may have moved them,
 * freed their seat, or given it away.
 */
export function followOnlineGame(seat: Seat, before: TableSummary, now: TableSummary): void {
  const name = before.seats.at(seat - 1)?.name;
  const namesakes = now.seats.filter((each) => each.kind === 'person' && each.name === name);
  if (namesakes.length > 0) saveOnlineGame(now, namesakes.length === 1 ? namesakes[0].seat : seat);
  else if (now.seats.at(seat - 1)?.kind !== 'person') unlistOnlineGame(now.id);
  // Another name is someone else, or the player renamed on another device. The table will tell, when it is opened.
  else saveOnlineGame({ ...now, seats: before.seats, waiting: [] }, seat);
}

export function unlistOnlineGame(id: string): void {
  forget(`online/${id}`);
}

/** An online seat's token is kept, so that its link still leads back to the seat. */
export function forgetGame(id: string): void {
  forget(localGameName(id));
  unlistOnlineGame(id);
  forgetTableMemory(id);
}

const ARCHIVED = 'archived/';
/** Back may still lead to their results. */
const archivedSinceLoading = new Set<string>();

/** Once a finished game is among "My games", its table is no longer listed, and is forgotten on a later visit. */
export function markArchived(id: string): void {
  save(ARCHIVED + id, id);
  archivedSinceLoading.add(id);
}

export function forgetArchivedGames(): void {
  const ids = namesStarting(ARCHIVED).map((name) => name.slice(ARCHIVED.length));
  for (const id of ids.filter((each) => !archivedSinceLoading.has(each))) {
    forgetGame(id);
    forget(ARCHIVED + id);
  }
}

/** The latest first. */
export function listSavedGames(): SavedGame[] {
  return [...namesStarting('local/'), ...namesStarting('online/')]
    .flatMap((name) => load(name, SAVED_GAME) ?? [])
    .filter(({ summary }) => !archivedSinceLoading.has(summary.id))
    .toSorted((a, b) => b.summary.updatedAt - a.summary.updatedAt);
}

/** Filed with the table's memory, so that it is forgotten with the table. */
function practiceName(tableId: string): string {
  return `memory/${tableId}/practice`;
}

/** Notes that a game was taken up from a replay, so that its result is not all its player's own doing. */
export function markPractice(tableId: string): void {
  save(practiceName(tableId), true);
}

export function isMarkedPractice(tableId: string): boolean {
  return load(practiceName(tableId), z.boolean()) ?? false;
}

/** What the page before passes on: whoever made the table sits down without being asked again. */
export const ARRIVAL = z.object({ sitAs: z.object({ name: z.string(), portrait: z.optional(z.string()) }) });
export type Arrival = z.infer<typeof ARRIVAL>;
