import type { Locator, Page } from '@playwright/test';
import { banakilRecord, type Deal } from './banakil-records.ts';
import { BanakilTable, CORNER } from './banakil.ts';
import { click, tap } from './finger.ts';
import { localRecord, openLocalGame, type LocalGame } from './local-game.ts';

/** Opens a game on this device at a position, and waits until there is something to do. */
export async function sitAt(page: Page, deal: Deal, setup: LocalGame & { byTouch?: boolean } = {}) {
  await openLocalGame(page, banakilRecord(deal), setup);
  const table = new BanakilTable(page, { press: setup.byTouch ? tap : click });
  await table.awaitTurn();
  return table;
}

/** The moves of seat 1 that the game has saved since the position was loaded. */
export async function movesMade(page: Page, deal: Deal) {
  const ownMoves = (record: string) => record.split('\n').flatMap((line) => /^\s*1 (.*)/.exec(line)?.[1] ?? []);
  return ownMoves(await localRecord(page)).slice(ownMoves(banakilRecord(deal)).length);
}

type Point = { x: number; y: number };

/** A mouse, or a finger through Chromium's own touch input, which Playwright offers only for taps. */
export async function pointerOn(page: Page, byTouch: boolean) {
  const chromium = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: Point[]) =>
    chromium.send('Input.dispatchTouchEvent', { type, touchPoints });

  async function pointIn(target: Locator, at?: Point) {
    const box = await target.boundingBox();
    if (!box) throw new Error('There is nothing there to point at.');
    return { x: box.x + (at?.x ?? box.width / 2), y: box.y + (at?.y ?? box.height / 2) };
  }

  /** Picks a card up and holds it over a place. */
  async function carry(card: Locator, place: Locator, at?: Point) {
    const [from, to] = [await pointIn(card, CORNER.position), await pointIn(place, at)];
    if (byTouch) {
      await touch('touchStart', from);
      await touch('touchMove', to);
    } else {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
    }
  }

  const letGo = () => (byTouch ? touch('touchEnd') : page.mouse.up());

  async function drag(card: Locator, place: Locator, at?: Point) {
    await carry(card, place, at);
    await letGo();
  }

  return { carry, letGo, drag };
}
