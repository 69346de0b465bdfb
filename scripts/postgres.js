import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { installFromDebian, isRootOnDebian } from './debian.js';

const EXTENSION = process.platform === 'win32' ? '.exe' : '';
/** Each holds one folder a version, which is not on the PATH. */
const VERSIONED_HOMES = ['/usr/lib/postgresql', 'C:\\Program Files\\PostgreSQL'];
const MISSING =
  'PostgreSQL was not found, so its store tests and all tests of several nodes are SKIPPED.\n' +
  'Install PostgreSQL, or set POSTGRES_BIN to the folder that holds its initdb.';

/** @param {string} home */
function newestFirst(home) {
  if (!existsSync(home)) return [];
  const versions = readdirSync(home).toSorted((a, b) => Number.parseFloat(b) - Number.parseFloat(a));
  return versions.map((version) => join(home, version, 'bin'));
}

/**
 * The folder of a PostgreSQL server's own programs. The PATH comes last, since what is there may be only a wrapper.
 * @returns {string | undefined}
 */
export function findPostgres() {
  const { POSTGRES_BIN, PATH = '' } = process.env;
  const folders = POSTGRES_BIN ? [POSTGRES_BIN] : [...VERSIONED_HOMES.flatMap(newestFirst), ...PATH.split(delimiter)];
  return folders
    .map((folder) => join(folder, `initdb${EXTENSION}`))
    .filter((initdb) => existsSync(initdb))
    .map((initdb) => dirname(realpathSync(initdb)))
    .find((folder) => existsSync(join(folder, `postgres${EXTENSION}`)));
}

/** Says loudly what will not be tested. In CI that is a failure. */
export function warnIfPostgresIsMissing() {
  if (findPostgres()) return;
  if (process.env.CI) throw new Error(`${MISSING}\nIn CI nothing may be skipped.`);
  const rule = '!'.repeat(90);
  console.error(`\n${rule}\n${MISSING}\n${rule}\n`);
}

export function ensurePostgres() {
  if (!findPostgres() && isRootOnDebian()) {
    console.error('Installing PostgreSQL for the tests of several nodes…');
    installFromDebian(['postgresql']);
  }
  warnIfPostgresIsMissing();
}
