import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { run } from '../../scripts/checkout.js';

const FOLDER = new URL('.', import.meta.url);
/** npm writes this last, so a broken-off install does not count. */
const INSTALLED = new URL('node_modules/.package-lock.json', FOLDER);

function install(): void {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this benchmark through npm, so that it can install boardgame.io.');
  console.error('Installing boardgame.io into bench/peer…');
  const flags = ['--prefix', fileURLToPath(FOLDER), '--ignore-scripts', '--no-audit', '--no-fund'];
  run(process.execPath, [npm, 'ci', ...flags]);
}

/**
 * Loads one of the peer's modules in production mode, installing it first if need be. The caller states
 * the type, since the project is type-checked without the peer.
 */
export function loadPeer<Module>(name: string): Module {
  if (!existsSync(INSTALLED)) install();
  process.env.NODE_ENV = 'production';
  return createRequire(FOLDER)(name) as Module;
}
