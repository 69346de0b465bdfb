import type { Game } from '../core/game.ts';
import type { Refusal } from '../core/refusal.ts';
import type { TableSummary } from '../table/info.ts';
import type { Hub } from './hub.ts';
import type { Limits } from './limits.ts';
import type { Metrics } from './metrics.ts';
import type { Settings } from './settings.ts';
import type { SqlStore } from './store/sql-store.ts';

/** The server's only sentences. They come from the translation files, which it may not import. */
export interface ServerWords {
  refusal(refusal: Refusal): string;
  /** What a chat app shows for an invitation. */
  invitation(table: TableSummary, language: string | undefined): { title: string; description: string };
}

/** The parts of a running server that its routes and sockets share. */
export interface Context {
  readonly settings: Settings;
  readonly games: readonly Game[];
  readonly words: ServerWords | undefined;
  readonly store: SqlStore;
  readonly hub: Hub;
  readonly limits: Limits;
  readonly metrics: Metrics;
  readonly report: (error: unknown, table?: string) => void;
}
