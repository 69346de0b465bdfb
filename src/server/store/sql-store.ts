import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import * as z from 'zod/mini';
import type { LogRow, StoredRow } from '../../table/host/log.ts';
import type { TableStatus } from '../../table/protocol/info.ts';
import type { Head, Store } from '../../table/host/ports.ts';
import { GroupCommit } from './group-commit.ts';
import { COUNT, parseJson, parseRows, type Database, type Schema } from './database.ts';

const MOST_DUE = 200;
const MOST_EXPIRED = 100;
/** Longer than the pause between sweeps, so that a database that stays down never seems well. */
const DOUBT_MS = 2000;
/** Written out, since a database uses a partial index only for a constant. */
export const YES = sql.lit(1);

const LOG_ROW = z.object({ seq: z.int(), at: z.number(), request: z.nullable(z.string()), event: z.string() });
const ID_ROW = z.object({ id: z.string() });
const LENGTH_ROW = z.extend(ID_ROW, { length: z.int() });

/** Tables' logs, in either database. */
export class SqlStore implements Store {
  readonly database: Database;
  readonly #commits = new GroupCommit((rows) => this.#insert(rows));
  #failedAt = -Infinity;
  #succeededAt = 0;

  constructor(database: Database) {
    this.database = database;
  }

  /** False after a write or a sweep has failed: for a moment, and until one has succeeded. */
  get isWorking(): boolean {
    return this.#succeededAt > this.#failedAt && performance.now() - this.#failedAt > DOUBT_MS;
  }

  append(table: string, { seq, at, request, event }: LogRow, head: Head): Promise<boolean> {
    return this.#commits.add({
      table_id: table,
      seq,
      at,
      request: request ?? null,
      event: JSON.stringify(event),
      status: head.status,
      is_listed: Number(head.isListed),
      due_at: head.dueAt,
    });
  }

  async read(table: string, fromSeq: number): Promise<StoredRow[]> {
    const rows = await this.database.db
      .selectFrom('log')
      .select(['seq', 'at', 'request', 'event'])
      .where('table_id', '=', table)
      .where('seq', '>=', fromSeq)
      .orderBy('seq')
      .execute();
    return parseRows(LOG_ROW, rows).map(({ seq, at, request, event }) => ({
      seq,
      at,
      request: request ?? undefined,
      event: parseJson(event),
    }));
  }

  /** In one query, the length of each `known` table's log, and of any other that was due by then and not `skipped`. */
  async sweep(known: readonly string[], dueBy: number, skipped: readonly string[] = []): Promise<Map<string, number>> {
    const database = this.database;
    const lengths = database.db.selectFrom('tables').select(['id', 'length']);
    const due = lengths
      .where('due_at', '<=', dueBy)
      .where((where) => where.not(database.isAmong('id', [...known, ...skipped])))
      .orderBy('due_at')
      .limit(MOST_DUE);
    const query = lengths
      .where(database.isAmong('id', known))
      .unionAll(database.db.selectFrom(due.as('due')).selectAll());
    const rows = await this.#watch(query.execute());
    return new Map(parseRows(LENGTH_ROW, rows).map(({ id, length }) => [id, length]));
  }

  /** The latest first. */
  async listed(since: number, most: number): Promise<string[]> {
    const rows = await this.database.db
      .selectFrom('tables')
      .select('id')
      .where('is_listed', '=', YES)
      .where('updated_at', '>=', since)
      .orderBy('updated_at', 'desc')
      .limit(most)
      .execute();
    return parseRows(ID_ROW, rows).map(({ id }) => id);
  }

  async countUnfinished(): Promise<number> {
    const { count } = await this.database.db
      .selectFrom('tables')
      .select((select) => select.fn.countAll().as('count'))
      .where('status', '!=', 'finished')
      .executeTakeFirstOrThrow();
    return COUNT.parse(count);
  }

  /** Deletes the tables with this status that have not changed since then, and says how many. */
  async deleteUntouched(since: number, status: TableStatus): Promise<number> {
    // A club's table stays until its result is counted, and an event's until it has one.
    const awaited = this.database.db
      .selectFrom('club_tables')
      .select('table_id')
      .where(sql`table_id`, '=', sql`tables.id`)
      .where('is_open', '=', YES)
      .$if(status !== 'finished', (query) => query.where('event', '!=', ''));
    const expired = this.database.db
      .selectFrom('tables')
      .select('id')
      .where('status', '=', sql.lit(status))
      .where('updated_at', '<', since)
      .where((where) => where.not(where.exists(awaited)))
      .limit(MOST_EXPIRED);
    let total = 0;
    for (let deleted = MOST_EXPIRED; deleted === MOST_EXPIRED; total += deleted) {
      deleted = await this.#delete(sql`id in ${expired}`);
      await nextTurn();
    }
    return total;
  }

  /** Whether it did. A game that has started meanwhile stays. */
  async deleteLobby(id: string): Promise<boolean> {
    return (await this.#delete(sql`id = ${id} and status = 'lobby'`)) > 0;
  }

  async deleteTables(ids: readonly string[]): Promise<void> {
    await this.#delete(this.database.isAmong('id', ids));
  }

  async close(): Promise<void> {
    await this.#commits.drain();
    await this.database.db.destroy();
  }

  #delete(condition: RawBuilder<SqlBool>): Promise<number> {
    const { database } = this;
    return database.db.transaction().execute(async (transaction) => {
      const rows = await transaction.deleteFrom('tables').where(condition).returning('id').execute();
      const ids = parseRows(ID_ROW, rows).map(({ id }) => id);
      await transaction.deleteFrom('log').where(database.isAmong('table_id', ids)).execute();
      return ids.length;
    });
  }

  async #insert(rows: readonly Schema['log'][]): Promise<Set<string>> {
    const inserted = await this.#watch(
      this.database.db
        .insertInto('log')
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .returning('table_id as id')
        .execute(),
    );
    return new Set(parseRows(ID_ROW, inserted).map(({ id }) => id));
  }

  /** Notes a query's failure for `isWorking`. */
  async #watch<Value>(query: Promise<Value>): Promise<Value> {
    try {
      const value = await query;
      this.#succeededAt = performance.now();
      return value;
    } catch (error) {
      this.#failedAt = performance.now();
      throw error;
    }
  }
}
