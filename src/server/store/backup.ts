import { chmodSync, existsSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import Libsql from 'libsql';
import { causeOf, StartError } from '../start-error.ts';
import { makeFolder, SQLITE_FILE } from './sqlite.ts';

/** A copy holds every seed and every hand. */
const OWNER_ONLY = 0o600;
const PATIENCE_MS = 10_000;

/** SQLite's own consistent copy, which is safe while a server writes. Gives the number of tables in it. */
function copyDatabase(from: string, to: string): number {
  const source = new Libsql(resolve(from));
  try {
    source.exec(`pragma busy_timeout = ${PATIENCE_MS}`);
    const { tables } = source.prepare('select count(*) as tables from tables').get() as { tables: number };
    source.prepare('vacuum into ?').run([resolve(to)]);
    chmodSync(to, OWNER_ONLY);
    return tables;
  } catch (error) {
    rmSync(to, { force: true });
    throw error;
  } finally {
    source.close();
  }
}

export function backUp(folder: string, file: string): number {
  const database = join(folder, SQLITE_FILE);
  if (!existsSync(database)) throw new StartError(`There is no database in ${folder}. Name its folder with --data.`);
  if (existsSync(file)) throw new StartError(`${file} exists already. Choose another name.`);
  try {
    return copyDatabase(database, file);
  } catch (error) {
    throw new StartError(`Cannot copy the database to ${file} (${causeOf(error)}).`);
  }
}

/** Only into a folder with no database, so that a slip can never overwrite newer games. */
export function restore(file: string, folder: string): number {
  const database = join(folder, SQLITE_FILE);
  if (!existsSync(file)) throw new StartError(`There is no file ${file}.`);
  if (existsSync(database) || existsSync(`${database}-wal`)) {
    throw new StartError(`${folder} holds a database already. Move that folder aside, or name a new one with --data.`);
  }
  try {
    makeFolder(resolve(folder));
    return copyDatabase(file, database);
  } catch (error) {
    throw new StartError(`Cannot restore ${file}. Is it a Bananakil backup? (${causeOf(error)})`);
  }
}
