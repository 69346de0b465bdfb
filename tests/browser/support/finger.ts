import type { Locator } from '@playwright/test';
import { setTimeout as pause } from 'node:timers/promises';

export type Press = (target: Locator, options?: { position?: { x: number; y: number } }) => Promise<void>;

export const click: Press = (target, options) => target.click(options);

export const tap: Press = (target, options) => target.tap(options);

/** A table acts on a press a frame later. This one waits for that, so the page's clock must be running. */
export function untilAnswered(press: Press): Press {
  return async (target, options) => {
    await press(target, options);
    await target.page().evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  };
}

const AIM_MS = 250;
const TOUCH_MS = 70;

/**
 * A bare touch at a person's pace, for timing. Playwright's own tap runs its checks inside the page and in the same
 * events, where they would be counted as the page's work.
 */
export const touch: Press = async (target, options) => {
  await target.waitFor();
  await pause(AIM_MS);
  const box = await target.boundingBox();
  if (!box) throw new Error('There is nothing to touch.');
  const { x, y } = options?.position ?? { x: box.width / 2, y: box.height / 2 };
  const browser = await target.page().context().newCDPSession(target.page());
  await pause(AIM_MS);
  await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: box.x + x, y: box.y + y }] });
  await pause(TOUCH_MS);
  await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await pause(2 * AIM_MS);
};
