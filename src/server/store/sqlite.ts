import { existsSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { Kysely, sql } from 'kysely';
import Libsql from 'libsql';
import { causeOf, StartError } from '../start-error.ts';
import {
  claimFolder,
  createPrivate,
  databaseIn,
  isCorrupt,
  isLocked,
  makeFolder,
  makePrivate,
  refuseLostDatabase,
  sizeOf,
  SQLITE_FILE,
} from './data-folder.ts';
import type { Database, Schema } from './database.ts';
import { migrate } from './migrations.ts';
import { LibsqlDialect, LOCK_PATIENCE_MS } from './sqlite-driver.ts';

export { SQLITE_FILE };

const PRAGMAS = [
  `busy_timeout = ${LOCK_PATIENCE_MS}`,
  'journal_mode = WAL',
  // An acknowledgement promises that the move is on disk. On macOS a plain sync reaches only the drive's cache.
  'synchronous = FULL',
  'fullfsync = ON',
  // Or a statement that stores many rows would write its own undo log to a temporary file.
  'temp_store = MEMORY',
];

function openFile(folder: string): Libsql.Database {
  const path = databaseIn(folder);
  refuseLostDatabase(folder);
  if (existsSync(path)) makePrivate(path);
  else createPrivate(path);
  try {
    const file = new Libsql(path);
    for (const pragma of PRAGMAS) file.exec(`pragma ${pragma}`);
    return file;
  } catch (error) {
    // Left there, the file just made would look like a lost database at the next start.
    if (sizeOf(path) === 0) rmSync(path);
    throw error;
  }
}

/** Leaves everything in the one file, so that a stopped server's folder can simply be copied. */
function closeFile(file: Libsql.Database): void {
  try {
    file.exec('pragma wal_checkpoint(truncate)');
  } catch (error) {
    const advice = `No move is lost, but the latest are in ${SQLITE_FILE}-wal: keep it beside ${SQLITE_FILE}.`;
    throw new Error(`Cannot finish writing the database (${causeOf(error)}). ${advice}`, { cause: error });
  } finally {
    file.close();
  }
}

function explain(error: unknown, folder: string): StartError {
  if (error instanceof StartError) return error;
  const database = databaseIn(folder);
  if (isLocked(error)) return new StartError(`Another program has locked ${database}. Close it, and try again.`);
  if (isCorrupt(error)) {
    return new StartError(
      `The database ${database} is damaged (${causeOf(error)}). Move its folder aside, and restore a backup.`,
    );
  }
  return new StartError(`Cannot write to the data folder ${folder} (${causeOf(error)}). Choose another with --data.`);
}

/** Only one server may have a folder open. Other programs can open it beside that one. */
export async function openSqlite(folder: string, { isServer = false } = {}): Promise<Database> {
  let release: (() => void) | undefined;
  try {
    makeFolder(resolve(folder));
    if (isServer) release = claimFolder(folder);
    const file = openFile(folder);
    const close = (): void => {
      release?.();
      closeFile(file);
    };
    const database: Database = {
      db: new Kysely<Schema>({ dialect: new LibsqlDialect(file, close) }),
      dialect: 'sqlite',
      isAmong: (column, ids) => sql`${sql.ref(column)} in (select value from json_each(${JSON.stringify(ids)}))`,
    };
    await migrate(database);
    return database;
  } catch (error) {
    release?.();
    throw explain(error, folder);
  }
}
