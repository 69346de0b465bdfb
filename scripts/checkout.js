// Plain JavaScript, checked through its JSDoc, because it runs before anything is installed.
import '../src/cli/node-version.js';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { precompress } from './precompress.js';

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
export const COMMAND = join(ROOT, 'dist', 'node', 'cli', 'main.js');

const INSTALL_INPUTS = ['package-lock.json'];
const INSTALL_STAMP = join(ROOT, 'node_modules', '.installed-from');
const BUILD_INPUTS = [
  'src',
  'scripts/web',
  'scripts/bundle.config.ts',
  'package.json',
  'package-lock.json',
  'vite.config.ts',
  'tsconfig.build.json',
];
const BUILD_STAMP = join(ROOT, 'dist', '.built-from');

/**
 * Runs a program without a shell, and exits with it if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', env: { ...process.env, ...env } });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs an installed package's command through Node, which works on Windows too.
 * @param {string} packageName
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function runTool(packageName, command, args, env) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  run(process.execPath, [join(folder, typeof bin === 'string' ? bin : bin[command]), ...args], env);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .toSorted()
    .flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Contents rather than dates, which a checkout or a copy changes.
 * @param {string[]} paths
 */
function fingerprint(paths) {
  const hash = createHash('sha256').update(`${process.platform} ${process.arch}`);
  for (const file of paths.flatMap(filesUnder)) hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest('hex');
}

/**
 * @param {string} stamp
 * @param {string[]} inputs
 */
function isFresh(stamp, inputs) {
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint(inputs);
}

export function installIfStale() {
  if (isFresh(INSTALL_STAMP, INSTALL_INPUTS)) return;
  const npm = process.env.npm_execpath;
  if (!npm) {
    console.error('Run this through npm: "npm start" or "npm test".');
    process.exit(1);
  }
  console.error('Installing packages…');
  // The build tools are development packages, which NODE_ENV=production would leave out.
  const wanted = ['--include=dev', '--ignore-scripts'];
  // Warnings about the versions that the lock file fixes are nothing that a host can act on.
  const quiet = ['--no-audit', '--no-fund', '--loglevel=error'];
  run(process.execPath, [npm, 'ci', ...wanted, ...quiet]);
  writeFileSync(INSTALL_STAMP, fingerprint(INSTALL_INPUTS));
}

/**
 * Bundles a program that plays many games, as NAME.mjs. They run about a third faster than from separate modules.
 * @param {string} entry
 * @param {string} folder
 */
export function bundle(entry, folder) {
  const config = ['--config', 'scripts/bundle.config.ts'];
  runTool('vite', 'vite', ['build', ...config, '--ssr', entry, '--outDir', folder, '--no-emptyOutDir']);
}

export function build() {
  console.error('Building…');
  const builtFrom = fingerprint(BUILD_INPUTS);
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  runTool('typescript', 'tsc', ['--project', 'tsconfig.build.json']);
  runTool('vite', 'vite', ['build', '--logLevel', 'warn'], { NODE_ENV: 'production' });
  bundle('src/cli/arena/batch.ts', 'dist/node/cli/arena/bundle');
  precompress(join(ROOT, 'dist', 'web'));
  chmodSync(COMMAND, 0o755);
  writeFileSync(BUILD_STAMP, builtFrom);
}

export function buildIfStale() {
  if (!isFresh(BUILD_STAMP, BUILD_INPUTS)) build();
}
