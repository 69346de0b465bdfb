import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Kysely, sql, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import { causeOf, StartError } from '../start-error.ts';
import { COMMON_SCHEMA, HEAD_TRIGGER_BODY, LOG_TABLE, migrate, type Database, type Schema } from './database.ts';

export const SQLITE_FILE = 'bananakil.db';
const OWNER_ONLY = 0o700;
/** `FULL` syncs the log to disk at each commit, which is what an acknowledgement promises. */
const PRAGMAS = ['busy_timeout = 2000', 'journal_mode = WAL', 'synchronous = FULL'];

const MIGRATIONS = [
  [
    ...COMMON_SCHEMA,
    `${LOG_TABLE} without rowid`,
    `create trigger log_head after insert on log begin ${HEAD_TRIGGER_BODY} end`,
  ],
];

/** Node's recursive `mkdir` can spin for ever on a file system that refuses new folders. */
function makeFolder(folder: string): void {
  if (existsSync(folder) || dirname(folder) === folder) return;
  makeFolder(dirname(folder));
  mkdirSync(folder, { mode: OWNER_ONLY });
}

/** Prepares each statement once. The store has a bounded number of them. */
function withStatementCache(file: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    prepare(text) {
      const statement = statements.get(text) ?? (file.prepare(text) as unknown as SqliteStatement);
      statements.set(text, statement);
      return statement;
    },
    close() {
      // Leaves everything in the one file, so that a stopped server's folder can simply be copied.
      file.exec('pragma wal_checkpoint(truncate)');
      file.close();
    },
  };
}

export async function openSqlite(folder: string): Promise<Database> {
  try {
    makeFolder(resolve(folder));
    const file = new Libsql(join(resolve(folder), SQLITE_FILE));
    for (const pragma of PRAGMAS) file.exec(`pragma ${pragma}`);
    const database: Database = {
      db: new Kysely<Schema>({ dialect: new SqliteDialect({ database: withStatementCache(file) }) }),
      migrations: MIGRATIONS,
      lock: 'begin immediate',
      isAmong: (column, ids) => sql`${sql.ref(column)} in (select value from json_each(${JSON.stringify(ids)}))`,
    };
    await migrate(database);
    return database;
  } catch (error) {
    if (error instanceof StartError) throw error;
    throw new StartError(`Cannot write to the data folder ${folder} (${causeOf(error)}). Choose another with --data.`);
  }
}
