import type { Locator, Page } from '@playwright/test';
import { banakilFixture, banakilRecord, QUIET_OPPONENT } from './support/banakil-records.ts';
import { BanakilTable } from './support/banakil.ts';
import { expect, test } from './support/fixtures.ts';
import { expectAccessible, expectSoundLayout, SIZES } from './support/layout.ts';
import { openLocalGame } from './support/local-game.ts';
import { wordsIn } from './support/words.ts';

const MOST_PRESSES = 30;

/** Presses a key until the focus is on the target or inside it. */
async function reach(page: Page, key: string, target: Locator) {
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    if (await target.evaluate((element) => element.contains(document.activeElement))) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reaches ${String(target)}`);
}

test('a whole game by keyboard alone, through roles and announcements', async ({ page }) => {
  await openLocalGame(page, banakilRecord(QUIET_OPPONENT));
  const heard = page.getByRole('log');
  const hand = page.getByRole('toolbar', { name: /^Your hand/ });
  const button = (name: string | RegExp, within: Page | Locator = page) =>
    within.getByRole('button', { name, exact: true });
  const use = async (target: Locator, key = 'Tab') => {
    await reach(page, key, target);
    await page.keyboard.press('Enter');
  };
  const select = async (suit: string, ranks: (number | string)[]) => {
    await reach(page, 'Shift+Tab', hand);
    for (const rank of ranks) await use(button(new RegExp(`^${rank} of ${suit}`), hand), 'ArrowRight');
  };

  await expect(page.getByRole('status')).toHaveText(/Your turn: draw/);
  await use(button('9 of clubs, the latest'));
  await expect(heard).toContainText('Take would bring the 9 of clubs.');
  await use(button(/^Deck/), 'Shift+Tab');
  await expect(heard).toContainText('You drew the queen of clubs.');

  await reach(page, 'Tab', hand);
  await page.keyboard.press('Shift+ArrowRight');
  await expect(heard).toContainText('Moved to place 2 of 19.');
  await select('hearts', [3, 4, 5, 6, 7, 8]);
  await use(button('Lay'));
  await expect(heard).toContainText('Laid, run of hearts: 3, 4, 5, 6, 7, 8.');
  await select('diamonds', [3, 4, 5, 6, 7, 8]);
  await page.keyboard.press('l');
  await expect(hand.getByRole('button').and(page.locator(':focus')), 'the focus stays in the hand').toHaveCount(1);
  await select('clubs', [3, 4, 5, 6]);
  await page.keyboard.press('l');
  await select('spades', [9]);
  await use(button('Discard'));
  await expect(heard).toContainText(/You discarded the 9 of spades.*Simsim. discarded.*Your turn/);
  await expect(page.getByRole('listitem').filter({ hasText: 'Lina' })).toContainText('2 cards, Nearly out, Down');

  await use(button('Draw'), 'Shift+Tab');
  await expect(heard).toContainText('You drew the jack of clubs.');
  await select('clubs', ['jack', 'queen', 'king']);
  await use(button('Lay'));
  await use(button('Go out'));
  await expect(heard).toContainText(/You went out. Points this round/);
  await expect(page.getByRole('heading', { name: 'You went out!' })).toBeFocused();
  await use(button('See the score sheet'));
  await expect(page.getByRole('row', { name: /^Total 33 / })).toBeVisible();
  await use(button('See the result'));
  await expect(page.getByRole('dialog', { name: 'You win!' })).toBeVisible();
});

const CROWDS = [
  { name: 'crowded-2', language: 'ar', hand: 40, melds: 10, discards: 30 },
  { name: 'crowded-3', language: 'en', hand: 40, melds: 15, discards: 18 },
  { name: 'crowded-4', language: 'en', hand: 40, melds: 18, discards: 8 },
  { name: 'crowded-melds', language: 'ar', hand: 1, melds: 24, discards: 29 },
] as const;

for (const { name, language, hand, melds, discards } of CROWDS) {
  test(`${name} fits every screen in ${language}`, async ({ page }) => {
    await openLocalGame(page, banakilFixture(name), { settings: { language } });
    const table = new BanakilTable(page, { t: wordsIn(language) });
    await expect(table.hand.getByRole('button')).toHaveCount(hand);
    await expect(table.discards.getByRole('button')).toHaveCount(discards);
    await expect(table.meld(melds)).toBeVisible();
    for (const [screen, size] of Object.entries(SIZES).toReversed()) {
      await page.setViewportSize(size);
      await expectSoundLayout(page, screen);
    }
    // Last and smallest is the phone, where targets are likeliest to be too small.
    await expectAccessible(page);
  });
}
