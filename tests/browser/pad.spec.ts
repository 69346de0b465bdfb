import type { Page } from '@playwright/test';
import { openPad, press, STORED_PAD } from './support/extras.ts';
import { expect, test } from './support/fixtures.ts';
import { SIZES } from './support/layout.ts';
import { stored } from './support/storage.ts';

test.use({ viewport: SIZES.phone, hasTouch: true, reducedMotion: 'reduce' });

const choose = (page: Page, name: string | RegExp) => page.getByRole('radio', { name }).tap();

function expectTotals(page: Page, totals: string[]) {
  const board = page.getByRole('region', { name: 'The score' });
  return expect(board.getByRole('strong')).toHaveText(totals);
}

async function tapIn(page: Page, cards: string) {
  for (const name of cards.split(' ')) await page.getByRole('button', { name, exact: true }).tap();
}

test('a game is scored to its winner, by tapping and by typing, across a reload', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Score pad' }).tap();
  await press(page, 'Players and rules');
  await page.getByRole('textbox', { name: 'Us', exact: true }).fill('<b>Lina</b>');
  await page.getByRole('textbox', { name: 'Points to win' }).fill('140');
  await press(page, 'Done');

  await press(page, 'Score round 1');
  await press(page, 'Count the cards');
  await expect(page.getByText('First say who went out.')).toBeVisible();
  await choose(page, '<b>Lina</b>');
  await press(page, 'Count the cards');
  await press(page, 'Save the round');
  await expect(page.getByText('Count them first.')).toBeVisible();
  await tapIn(page, '3 4 Joker King');
  await press(page, 'Take back the last card');

  await page.reload();
  await press(page, 'Finish scoring round 1');
  await press(page, 'Count the cards');
  await choose(page, /Them: left in hand/);
  await tapIn(page, 'Joker Joker Ace');
  await expect(page.getByText('every copy in the two packs is already counted')).toBeVisible();
  await press(page, 'Save the round');
  await expectTotals(page, ['25', '\u2066−5\u2069']);

  await press(page, 'Score round 2');
  await choose(page, 'Them');
  await press(page, 'Count the cards');
  await choose(page, 'Type totals');
  for (const [index, total] of ['245', '1,5', '٢٤٫٥', '2½'].entries())
    await page.getByRole('textbox').nth(index).fill(total);
  await press(page, 'Save the round');
  await expect(page.getByRole('dialog')).toContainText('all the cards together are worth 104');
  await page.getByRole('textbox').first().fill('24.5');
  await press(page, 'Save the round');
  await expectTotals(page, ['48', '37']);

  await press(page, 'Score round 3');
  for (const answer of ['All at once', 'Lina', 'Both']) await choose(page, answer);
  await press(page, 'Save the round');
  await page.reload();
  await expectTotals(page, ['150', '37']);
  await expect(page.getByRole('heading', { name: /The game goes to .*<b>Lina<\/b>/ })).toBeVisible();
});

test('rounds are corrected and deleted, and a new sheet keeps the old one', async ({ page }) => {
  await openPad(page);
  await expectTotals(page, ['37.5', '178']);
  await press(page, 'Correct round 2');
  await choose(page, 'Neither');
  await press(page, 'Close');
  await expectTotals(page, ['37.5', '178']);
  await press(page, 'Correct round 2');
  await choose(page, 'Neither');
  await press(page, 'Save the round');
  await expectTotals(page, ['37.5', '127']);

  await press(page, 'Correct round 1');
  await press(page, 'Delete');
  await page.getByRole('dialog', { name: 'Delete round 1?' }).getByRole('button', { name: 'Delete' }).tap();
  await expectTotals(page, ['\u2066−14\u2069', '109.5']);

  await press(page, 'New sheet');
  await choose(page, '3 players');
  await press(page, 'Start the sheet');
  await expectTotals(page, ['0', '0', '0']);
  await page.getByRole('button', { name: 'Open the sheet' }).first().tap();
  await expectTotals(page, ['\u2066−14\u2069', '109.5']);
});

test('a round is scored by keyboard alone, and another tab follows it', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [other, page]) await tab.goto('/pad');
  await expectTotals(other, ['0', '0']);
  const tabTo = async (role: 'button' | 'radio', name: string, key = 'Space') => {
    const control = page.getByRole(role, { name, exact: true });
    await control.waitFor();
    while (!(await control.evaluate((element) => element === document.activeElement))) await page.keyboard.press('Tab');
    await page.keyboard.press(key);
  };
  await tabTo('button', 'Score round 1');
  await tabTo('radio', 'Us', 'ArrowRight');
  await tabTo('button', 'Count the cards');
  await tabTo('radio', 'Them: melds 0');
  await tabTo('button', 'Joker');
  await expect(page.getByRole('log')).toContainText('Them: melds 4');
  await tabTo('button', 'Save the round');
  await expectTotals(other, ['0', '24']);
});

test('a damaged pad is set aside, and the page says so', async ({ page }) => {
  const damaged = { ...STORED_PAD, earlier: 'lost' };
  await openPad(page, damaged);
  await expect(page.getByText('The saved sheets could not be read')).toBeVisible();
  expect(await stored(page, 'score-pad-damaged')).toEqual(damaged);
});
