import { existsSync } from 'node:fs';
import { run } from './checkout.js';

export function isRootOnDebian() {
  // Ubuntu has the first file too, but its Chromium is a snap, which does not run in a container.
  return process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
}

/** @param {string[]} packages */
export function installFromDebian(packages) {
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-qq', '--no-install-recommends', ...packages], { DEBIAN_FRONTEND: 'noninteractive' });
}
