import { movesMade, sitAt } from './support/banakil-game.ts';
import { banakilCase, type Deal } from './support/banakil-records.ts';
import { BanakilTable } from './support/banakil.ts';
import { expect, test } from './support/fixtures.ts';
import { expectAccessible, expectSoundLayout, SIZES } from './support/layout.ts';
import { localRecord, openLocalGame } from './support/local-game.ts';
import { openApp } from './support/storage.ts';

test.use({ viewport: SIZES.phone });

const FREE_WILDS: Deal = {
  opener: 2,
  options: { players: 2, wilds: 'free' },
  hands: { 1: '2C 5D 6D 8D 9H 10H JK 8H KC', 2: 'QS' },
  moves: '2 discard QS; 1 draw; 1 run 2C 5D 6D; 1 run 9H 10H JK',
};

test('free wilds slide into place, and a joker that can be won is picked from pictures', async ({ page }) => {
  const table = await sitAt(page, FREE_WILDS);
  await table.select('8D');
  await table.press(table.meld(1));
  expect(await table.read(table.meld(1))).toBe('5D 6D 2C 8D');

  await table.select('8H');
  await table.press(table.meld(2));
  const ways = page.getByRole('dialog').getByRole('button', { name: /: / });
  await expect(ways).toHaveCount(2);
  await ways.filter({ hasText: 'Swap' }).click();
  await table.play('discard KC');
  await expect
    .poll(() => movesMade(page, FREE_WILDS))
    .toEqual(['add 1 8D as 5D 6D 2C 8D', 'swap 2 8H as 8H 9H 10H', 'discard KC']);
});

test('a card that fits as the wilds lie is laid at once, and they can then be moved', async ({ page }) => {
  const deal = { ...FREE_WILDS, hands: { ...FREE_WILDS.hands, 1: `${FREE_WILDS.hands[1]} 7D` } };
  const table = await sitAt(page, deal);
  await table.select('7D');
  await table.press(table.meld(1));
  expect(await table.read(table.meld(1))).toBe('2C 5D 6D 7D');

  await table.button('button.moveWilds').click();
  await page.getByRole('dialog').getByRole('button', { name: /as 8/ }).click();
  await expect.poll(() => table.read(table.meld(1))).toBe('5D 6D 7D 2C');
  await expectSoundLayout(page);
  await table.play('discard KC');
  await expect.poll(() => movesMade(page, deal)).toEqual(['add 1 7D as 5D 6D 7D 2C', 'discard KC']);
});

test('a round’s end shows each player’s sum, and how the sides’ points follow', async ({ page }) => {
  await openLocalGame(page, banakilCase('traditional-whole-game', 84));
  await new BanakilTable(page).roundEnd.waitFor();
  await expect(page.getByText('Own score')).toHaveCount(4);
  await expect(page.getByText('the clock is running'), 'this table has no clock').toBeHidden();
  await expect(page.getByText('is the winner’s partner, so that score is taken off')).toBeVisible();
  await expectSoundLayout(page);
  await expectAccessible(page);
});

test('the traditional preset follows the seating, and its rules and melds are shown by owner', async ({ page }) => {
  await openApp(page, '/new/banakil/bots');
  await page.getByRole('radio', { name: /^Traditional/ }).check();
  await page.getByRole('radio', { name: 'Each plays alone' }).check();
  await expect(page.getByRole('radio', { name: /^Traditional/ })).toBeChecked();
  await page.getByRole('button', { name: /^Start/ }).click();
  await new BanakilTable(page).awaitTurn();
  expect(await localRecord(page)).toMatch(/option target 203/);
  await expect(page.locator('[data-drop="felt"]')).toHaveCount(4);
  await expectSoundLayout(page);

  await page.getByRole('button', { name: 'Rules', exact: true }).click();
  for (const words of ['Everyone plays for themselves', 'is turned up to start', 'Wilds that move', 'for a flat 40']) {
    await expect(page.getByRole('dialog')).toContainText(words);
  }
  await expect(page.getByRole('dialog')).not.toContainText('flat 51');
});
