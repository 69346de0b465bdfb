import { accept, refuse, type Result } from '../core/refusal.ts';
import { headAfter } from '../table/host/schedule.ts';
import type { Setup } from '../table/host/log.ts';
import type { RandomHex, TablePorts } from '../table/host/ports.ts';
import { firstRow, isTableId, newSeeds, newTableId, type Seeds } from '../table/host/setup.ts';
import { foldLog, type TableState } from '../table/host/state.ts';
import { Table } from '../table/host/table.ts';
import type { SqlStore } from './store/sql-store.ts';

/** A table is left this long to the node that was running it, before any other takes it up. */
const OVERDUE_MS = 1000;
/** A node with more tables than this checks them in turns, since every move waits while it does. */
const MOST_SWEPT = 1000;

export interface CachePorts extends TablePorts {
  readonly store: SqlStore;
  readonly randomHex: RandomHex;
  readonly unloadAfter: number;
  /** Who is at the table on other nodes. */
  readonly keysElsewhere: (table: string) => readonly string[];
}

interface Cached {
  readonly table: Table;
  usedAt: number;
}

/** The tables in this node's memory. They are only a cache: any of them can be dropped and read again. */
export class TableCache {
  readonly #ports: CachePorts;
  readonly #cache = new Map<string, Cached>();
  readonly #loading = new Map<string, Promise<Result<Table>>>();
  /** Tables that cannot be opened, which the sweep would otherwise try every second. */
  readonly #broken = new Set<string>();
  #sweptTo = 0;
  #isClosed = false;

  constructor(ports: CachePorts) {
    this.#ports = ports;
  }

  get size(): number {
    return this.#cache.size;
  }

  /** The table, if it is in memory already. */
  peek(id: string): Table | undefined {
    const table = this.#cache.get(id)?.table;
    return table?.isClosed ? undefined : table;
  }

  /** Gives the table's id. If a table has that id already, it stays as it is. */
  async create(setup: Setup, given: { readonly id?: string; readonly seeds?: Seeds } = {}): Promise<string> {
    const { store, clock, randomHex, observer } = this.#ports;
    const { id = newTableId(randomHex), seeds = newSeeds(randomHex) } = given;
    const row = firstRow(setup, seeds, clock.now());
    const state = foldLog(id, [row], this.#ports);
    if (!state.ok) throw new Error(`The new table is refused: ${state.refusal.code}.`);
    if (!(await store.append(id, row, headAfter(state.value, row)))) return id;
    if (!this.peek(id) && !this.#loading.has(id)) this.#keep(new Table(state.value, this.#ports));
    observer.committed?.(id, row);
    return id;
  }

  /** For a caller who has just learned the log's length, and so may spare the store a read. */
  openAt(id: string, length: number): Promise<Result<Table>> {
    const cached = this.peek(id);
    return cached && cached.state.length >= length ? Promise.resolve(accept(this.#keep(cached))) : this.open(id);
  }

  /** The table as it stands in the store, without keeping it in memory or running it. */
  async inspect(id: string): Promise<Result<TableState>> {
    const log = await this.#ports.store.read(id, 0);
    return log.length === 0 ? refuse('no-such-table') : foldLog(id, log, this.#ports);
  }

  /** The table, as it stands in the store. */
  async open(id: string): Promise<Result<Table>> {
    if (!isTableId(id)) return refuse('no-such-table');
    try {
      const cached = this.peek(id);
      if (cached) this.#keep(cached);
      await cached?.catchUp();
      const opened = cached ? accept(cached) : await this.#load(id);
      return opened.ok && opened.value.isClosed ? refuse('unavailable') : opened;
    } catch (error) {
      this.#ports.observer.failed?.(id, error);
      return refuse('unavailable');
    }
  }

  /**
   * Messages between nodes can be lost, and a node can die between a commit and its message. So this reads on in every table
   * that has fallen behind, and takes up any whose bot is overdue.
   */
  async sweep(): Promise<void> {
    const { store, clock } = this.#ports;
    this.#unloadIdle();
    const known = [...this.#cache.keys()];
    const from = this.#sweptTo < known.length ? this.#sweptTo : 0;
    this.#sweptTo = from + MOST_SWEPT;
    const checked = known.slice(from, this.#sweptTo);
    const skipped = [...known.toSpliced(from, MOST_SWEPT), ...this.#broken];
    const lengths = await store.sweep(checked, clock.now() - OVERDUE_MS, skipped);
    for (const id of checked) if (!lengths.has(id)) void this.peek(id)?.close({ code: 'no-such-table' });
    const behind = [...lengths].filter(([id, length]) => (this.peek(id)?.state.length ?? 0) < length);
    await Promise.all(behind.map(([id]) => this.open(id)));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#cache.values()].map(({ table }) => table.close()));
  }

  #keep(table: Table): Table {
    if (this.#isClosed) void table.close();
    this.#cache.set(table.state.id, { table, usedAt: this.#ports.clock.now() });
    return table;
  }

  #load(id: string): Promise<Result<Table>> {
    const loading = this.#loading.get(id) ?? this.#read(id).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  async #read(id: string): Promise<Result<Table>> {
    const state = await this.inspect(id);
    if (!state.ok) {
      if (state.refusal.code !== 'no-such-table') this.#broken.add(id);
      return state;
    }
    this.#broken.delete(id);
    return accept(this.#keep(new Table(state.value, this.#ports, this.#ports.keysElsewhere(id))));
  }

  #unloadIdle(): void {
    const now = this.#ports.clock.now();
    for (const [id, cached] of this.#cache) {
      const { table } = cached;
      if (!table.isIdle) cached.usedAt = now;
      if (table.isClosed || (table.isIdle && now - cached.usedAt >= this.#ports.unloadAfter)) {
        this.#cache.delete(id);
        void table.close();
      }
    }
  }
}
