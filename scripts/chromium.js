import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { runTool } from './checkout.js';
import { installFromDebian, isRootOnDebian } from './debian.js';

/** It has no windows or toolbars to start for each test, which makes it much the quickest. */
const HEADLESS_SHELL = 'chromium-headless-shell';
const COMMANDS = [
  HEADLESS_SHELL,
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

/**
 * An installed Chrome or Chromium. With none, Playwright falls back on its own.
 * @returns {string | undefined}
 */
export function findChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, ...USUAL_PLACES].find((path) => existsSync(path));
}

export function ensureChromium() {
  if (findChromium()) return;
  console.error('Installing Chromium for the browser tests…');
  if (isRootOnDebian()) installFromDebian([HEADLESS_SHELL]);
  else runTool('@playwright/test', 'playwright', ['install', 'chromium']);
}
