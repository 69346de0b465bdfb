import { Allowance, HOUR_MS, MINUTE_MS } from './allowance.ts';
import type { Settings } from './settings.ts';
import type { SqlStore } from './store/sql-store.ts';

/** How much each address and each seat may ask of this node. */
export class Limits {
  /** By address: HTTP requests, new sockets, and whatever a socket with no seat sends. */
  readonly requests: Allowance;
  readonly newTables: Allowance;
  /** By seat, so that nobody can use up another's. */
  readonly moves: Allowance;
  readonly reactions: Allowance;
  readonly #settings: Settings;
  readonly #store: SqlStore;
  /** Counted now and then, and raised by each table made since. */
  #unfinished = Infinity;

  constructor(settings: Settings, store: SqlStore) {
    this.#settings = settings;
    this.#store = store;
    this.requests = new Allowance(settings.maxRequestsPerMinute, MINUTE_MS);
    this.newTables = new Allowance(settings.maxTablesPerHour, HOUR_MS);
    this.moves = new Allowance(settings.maxMovesPerMinute, MINUTE_MS);
    this.reactions = new Allowance(settings.maxReactionsPerMinute, MINUTE_MS);
  }

  async takeRoomForTable(): Promise<boolean> {
    if (this.#unfinished >= this.#settings.maxTables) this.#unfinished = await this.#store.countUnfinished();
    return this.#unfinished++ < this.#settings.maxTables;
  }

  refresh(): void {
    this.#unfinished = Infinity;
    for (const allowance of [this.requests, this.newTables, this.moves, this.reactions]) allowance.prune();
  }
}
