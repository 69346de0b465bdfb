// How quickly the tables answer on a slow phone: `npm run bench:web`. It reports, and asserts nothing about time.
import type { Page } from '@playwright/test';
import { cpus, loadavg } from 'node:os';
import { partyRecord } from '../../support/party.ts';
import { BanakilTable } from '../support/banakil.ts';
import { touch } from '../support/finger.ts';
import { test } from '../support/fixtures.ts';
import { SIZES } from '../support/layout.ts';
import { openLocalGame, type LocalGame } from '../support/local-game.ts';
import { PartyTable } from '../support/party.ts';

const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
const TARGET_MS = 100;
const TAPS = 40;
const SETUP: LocalGame = { bot: 'expert', settings: { speed: 'normal', sound: true } };
const LOOK_EVERY_MS = 100;
const ROUND_END = 'section[dir][aria-labelledby]';
/** Only to catch a hang. */
const PATIENCE_MS = 600_000;
/** The browser reports no tap quicker than this. */
const QUICKEST_REPORTED_MS = 16;

interface Timings {
  /** From a finger's touch or lift to the next paint, by interaction. */
  taps: Record<number, number>;
  tapCount: number;
  lastTapAt: number;
  longTasks: number[];
}

declare const timings: Timings;

function recordTaps(durationThreshold: number) {
  const seen: Timings = { taps: {}, tapCount: 0, lastTapAt: 0, longTasks: [] };
  Object.assign(window, { timings: seen });
  addEventListener('pointerup', () => seen.tapCount++, { capture: true });
  addEventListener('click', () => (seen.lastTapAt = performance.now()), { capture: true });
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries() as PerformanceEventTiming[]) {
      if (interactionId) seen.taps[interactionId] = Math.max(duration, seen.taps[interactionId] ?? 0);
    }
  }).observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
}

/** Notes the tasks from the last tap until the cue. It waits in the page, where Playwright's searches would be tasks too. */
async function watchBots([cue, lookEveryMs]: readonly [string, number]) {
  const seen: PerformanceEntry[] = [];
  const tasks = new PerformanceObserver((list) => seen.push(...list.getEntries()));
  tasks.observe({ type: 'longtask', buffered: true });
  do await new Promise((resolve) => setTimeout(resolve, lookEveryMs));
  while (!document.querySelector(cue));
  const since = [...seen, ...tasks.takeRecords()].filter((task) => task.startTime > timings.lastTapAt);
  timings.longTasks.push(...since.map((task) => task.duration));
  timings.lastTapAt = performance.now();
  tasks.disconnect();
}

async function measure(page: Page, name: string, cue: string, act: () => Promise<unknown>) {
  await page.locator(cue).first().waitFor({ state: 'attached' });
  await page.evaluate(recordTaps, QUICKEST_REPORTED_MS);
  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  while ((await page.evaluate(() => timings.tapCount)) < TAPS) {
    await act();
    await page.evaluate(watchBots, [cue, LOOK_EVERY_MS] as const);
  }

  const { taps, tapCount, longTasks } = await page.evaluate(() => timings);
  const slowestFirst = Object.values(taps).toSorted((a, b) => b - a);
  const tapAt = (share: number) => slowestFirst[Math.floor(tapCount * (1 - share))] ?? QUICKEST_REPORTED_MS;
  const over = (times: number[]) => times.filter((time) => time > TARGET_MS).length;
  const machine = `${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`;
  const spread = `median ${tapAt(0.5)} ms, 95th percentile ${tapAt(0.95)} ms, worst ${tapAt(1)} ms`;
  const longest = longTasks.length > 0 ? Math.max(...longTasks) : 'under 50';
  console.log(`${name}, CPU slowed ${SLOWDOWN} times (${machine})`);
  console.log(`  tap to paint: ${spread}; ${over(slowestFirst)} of ${tapCount} over ${TARGET_MS} ms`);
  console.log(`  between turns: longest task ${longest} ms; ${over(longTasks)} over ${TARGET_MS} ms`);
}

test.use({ viewport: SIZES.phone, hasTouch: true, isMobile: true });
test.describe.configure({ mode: 'default', timeout: PATIENCE_MS });

test('Banakil', async ({ page }) => {
  const table = new BanakilTable(page, { press: touch });
  await openLocalGame(page, 'game banakil\noption target 9999', SETUP);
  await measure(page, 'Banakil', `[data-mine], ${ROUND_END}`, () => table.step());
});

test('Banana Party', async ({ page }) => {
  const table = new PartyTable(page, touch);
  await openLocalGame(page, partyRecord('option bananas 99', 'first 1'), SETUP);
  await measure(page, 'Banana Party', '[data-next]', () => table.step());
});

test('the least that a tap can take', async ({ page }) => {
  await page.setContent('<meta name="viewport" content="width=device-width"><button onclick="this.textContent++">0');
  await measure(page, 'A page of one button', 'button', () => touch(page.getByRole('button')));
});
