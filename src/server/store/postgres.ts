import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { causeOf, StartError } from '../start-error.ts';
import { COMMON_SCHEMA, HEAD_TRIGGER_BODY, LOG_TABLE, migrate, type Database, type Schema } from './database.ts';

const CONNECT_TIMEOUT_MS = 5000;
const QUERY_TIMEOUT_MS = 30_000;
/** So that a node frozen in mid-transaction loses its locks. */
const IDLE_TRANSACTION_TIMEOUT_MS = 10_000;
/** Any number, so long as every node uses the same. */
const MIGRATION_LOCK = 222_102_051;

const MIGRATIONS = [
  [
    ...COMMON_SCHEMA,
    LOG_TABLE,
    `create function log_head() returns trigger language plpgsql as $$ begin ${HEAD_TRIGGER_BODY} return null; end $$`,
    'create trigger log_head after insert on log for each row execute function log_head()',
    // The Socket.IO adapter's own, for messages too large for a notification.
    `create unlogged table socket_io_attachments (
      id bigserial unique, created_at timestamptz default now(), payload bytea)`,
  ],
];

/** A lost connection is an `error` event, which would end the process. The queries on it fail by themselves. */
export function openPool(url: string): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'bananakil',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: QUERY_TIMEOUT_MS,
    idle_in_transaction_session_timeout: IDLE_TRANSACTION_TIMEOUT_MS,
    keepAlive: true,
  });
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}

export async function openPostgres(url: string): Promise<Database> {
  const database: Database = {
    db: new Kysely<Schema>({ dialect: new PostgresDialect({ pool: openPool(url) }) }),
    migrations: MIGRATIONS,
    lock: `begin; select pg_advisory_xact_lock(${MIGRATION_LOCK})`,
    isAmong: (column, ids) => sql`${sql.ref(column)} = any(${ids})`,
  };
  try {
    await migrate(database);
    return database;
  } catch (error) {
    await database.db.destroy();
    if (error instanceof StartError) throw error;
    throw new StartError(`Cannot use the PostgreSQL database of --database-url (${causeOf(error)}).`);
  }
}
