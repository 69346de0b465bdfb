import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildIfStale, ROOT } from '../scripts/checkout.js';

buildIfStale();

/** A module as it ships, by its path under `src`. Run through tsx instead, the engine is a third slower. */
export async function loadBuilt<Module>(path: string): Promise<Module> {
  const file = join(ROOT, 'dist', 'node', path.replace(/\.ts$/, '.js'));
  return (await import(pathToFileURL(file).href)) as Module;
}
