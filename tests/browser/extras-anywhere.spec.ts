import type { Page } from '@playwright/test';
import { chooseFile, press, readSample } from './support/extras.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ serviceWorkers: 'allow', reducedMotion: 'reduce' });

async function scoreImportAndReview(page: Page, origin: string) {
  await page.goto(`${origin}/pad`);
  await press(page, 'Score round 1');
  await page.getByRole('radio', { name: 'Empty deck' }).check();
  await press(page, 'Save the round');
  await expect(page.getByRole('cell', { name: 'Empty deck: no points' })).toBeVisible();

  await page.goto(`${origin}/games`);
  await chooseFile(page, 'Import', readSample('fixtures/my-games-export-1.json'));
  await page.getByRole('link', { name: 'Pass and play' }).click();
  await press(page, 'Review');
  await expect(page.getByText('These decisions cost the most.')).toBeVisible();

  await page.goto(`${origin}/replay/t/family-evening`);
  await expect(page.getByRole('button', { name: 'Verified' })).toBeVisible();
}

test('the pad, My games, replays and reviews work with no server', async ({ page, server }) => {
  await page.goto('/');
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, { timeout: 0 });
  await server.kill();
  try {
    await scoreImportAndReview(page, server.url);
  } finally {
    await server.start();
  }
});

test('they work over plain HTTP on a home network', async ({ page, server }) => {
  await scoreImportAndReview(page, `http://home-network.test:${new URL(server.url).port}`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
});
