import type { Page } from '@playwright/test';
import { ALL_AT_ONCE, banakilRecord, MID_ROUND } from './support/banakil-records.ts';
import { BanakilTable } from './support/banakil.ts';
import { expect, test } from './support/fixtures.ts';
import { localRecord, openLocalGame } from './support/local-game.ts';
import { PartyTable } from './support/party.ts';
import { openApp } from './support/storage.ts';

test.use({ serviceWorkers: 'allow' });

async function expectCached(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

test('after one visit to the home page, both games are played with no server', async ({ page, server }) => {
  await openApp(page);
  await expectCached(page);
  const browser = await page.context().newCDPSession(page);
  expect((await browser.send('Page.getAppManifest')).errors).toEqual([]);
  const { icons } = await (await page.request.get('/manifest.webmanifest')).json();
  for (const { src } of icons) expect((await page.request.get(`/${src}`)).headers()['content-type']).toBe('image/png');

  await browser.send('Network.clearBrowserCache');
  await server.kill();
  try {
    await page.goto('/start/banakil');
    const banakil = new BanakilTable(page);
    if (await banakil.awaitTurn()) await banakil.playTurn();
    await banakil.awaitTurn();
    const record = await localRecord(page);
    expect(record).toMatch(/^\d discard/m);
    await page.reload();
    await banakil.awaitTurn();
    expect(await localRecord(page)).toContain(record);

    await page.goto('/new/banana-party/bots');
    await page.getByRole('button', { name: 'House rules' }).click();
    await page.getByRole('textbox', { name: /^Bananas in/ }).fill('2');
    await page.getByRole('button', { name: 'Done' }).click();
    await page.getByRole('button', { name: 'Start the game' }).click();
    await new PartyTable(page).playToEnd();
    await page.getByRole('dialog').getByRole('link', { name: 'Home' }).click();
    await page.getByRole('button', { name: 'العربية' }).click();
    await expect(page.getByRole('heading', { name: 'حفلة الموز' })).toBeVisible();
  } finally {
    await server.start();
  }
});

test('the expert gives a hint with no server, though it was never asked before', async ({ page, server }) => {
  await openLocalGame(page, banakilRecord(ALL_AT_ONCE));
  await expectCached(page);
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await server.kill();
  try {
    await page.reload();
    await new BanakilTable(page).button('button.hint').click();
    await expect(page.getByText(/You can go out/)).toBeVisible();
  } finally {
    await server.start();
  }
});

test('a new version waits while a game is open in any window', async ({ page, context }) => {
  await openLocalGame(page, banakilRecord(MID_ROUND));
  await expectCached(page);
  const home = await context.newPage();
  // It then polls for no open tables.
  await home.route('**/api/server', (route) => route.abort());
  await home.goto('/');
  await expect(home.getByRole('link', { name: / bot\b/ })).toBeVisible();
  let reloads = 0;
  page.on('load', () => reloads++);

  // To a browser, the same worker at another address is a new version.
  await home.evaluate(() => navigator.serviceWorker.register('/sw.js?next'));
  const update = home.getByRole('button', { name: 'Switch to the new version' });
  await update.click();
  await expect(home.getByRole('alert')).toContainText('A game is open');
  await new BanakilTable(page).play('draw');
  expect(await page.evaluate(() => navigator.serviceWorker.controller?.scriptURL)).not.toContain('next');
  expect(reloads).toBe(0);

  await page.getByRole('link', { name: 'Home' }).click();
  await expect.poll(() => home.evaluate(async () => (await navigator.locks.query()).held)).toEqual([]);
  // Chromium switches workers only when the old one is idle, and one that is being debugged never goes idle again after
  // a request has overlapped the switch. So no page may be asking for anything.
  await page.close();
  await Promise.all([home.waitForEvent('load'), update.click()]);
  expect(await home.evaluate(() => navigator.serviceWorker.controller?.scriptURL)).toContain('next');
  await expect(home.getByRole('link', { name: / bot\b/ })).toBeVisible();
});
