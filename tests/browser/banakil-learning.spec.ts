import { movesMade, pointerOn, sitAt } from './support/banakil-game.ts';
import { ALL_AT_ONCE, MID_ROUND } from './support/banakil-records.ts';
import { BanakilTable, CORNER } from './support/banakil.ts';
import { tap } from './support/finger.ts';
import { expect, test } from './support/fixtures.ts';
import { SIZES } from './support/layout.ts';
import { openApp } from './support/storage.ts';
import { wordsIn } from './support/words.ts';

test.describe('a newcomer on a phone, in Arabic', () => {
  test.use({ viewport: SIZES.phone, hasTouch: true, locale: 'ar' });

  test('finishes the guided game by tapping only what it points to', async ({ page }) => {
    const t = wordsIn('ar');
    const table = new BanakilTable(page, { t, press: tap });
    await openApp(page, '/learn/banakil');
    await table.button('guide.start').tap();
    await table.play('take 1');
    await expect(page.getByRole('alert')).toHaveText(t('banakil:guide.stray'));

    const pointed = page.locator('[data-pointed]:not([aria-pressed="true"], [inert] *)');
    const inDialog = page.getByRole('dialog').locator('[data-pointed]');
    for (;;) {
      await expect(pointed.or(table.roundEnd).first()).toBeVisible();
      if (await table.roundEnd.isVisible()) break;
      await table.press((await inDialog.isVisible()) ? inDialog : pointed.first(), CORNER);
    }
    await expect(page.getByRole('heading', { name: t('banakil:round.yours.out') })).toBeVisible();
    await expect(page.getByText(/^31.5 المجموعات−3.5 بالإيد\+20 المكافأة=48 النقاط$/)).toBeVisible();
    await table.readSheet();
    await expect(page.getByRole('dialog', { name: t('guide.done') })).toBeVisible();
  });
});

test('a wrong card dragged in the guided game does not spoil it, and a reload keeps the lesson', async ({ page }) => {
  const table = new BanakilTable(page);
  await openApp(page, '/learn/banakil');
  await table.button('guide.start').click();
  await table.play('draw');
  await (await pointerOn(page, false)).drag(table.card('KD'), table.ourSide);
  await expect(page.getByRole('alert')).toHaveText('In this lesson, follow the blue arrows.');
  await table.play('run 5H 6H 7H');

  await page.reload();
  await expect(page.getByText('Lay your three aces')).toBeVisible();
  expect(await table.read(table.ourSide)).toBe('5H 6H 7H');
});

test('a hint shows the move on the table with its reason, and leaves it to the player', async ({ page }) => {
  const table = await sitAt(page, ALL_AT_ONCE);
  await table.button('button.hint').click();
  await expect(page.getByText(/Lay a .* You can go out/)).toBeVisible();
  const advised = await table.read(table.hand.getByRole('button', { pressed: true }));
  expect(await movesMade(page, ALL_AT_ONCE)).toEqual([]);
  await table.press(table.button('button.lay'));
  expect((await table.read(table.meld(1))).split(' ').toSorted()).toEqual(advised.split(' ').toSorted());
  await expect(page.getByText(/You can go out/)).toBeHidden();
});

test('the rules follow the table’s options', async ({ page }) => {
  await sitAt(page, { ...MID_ROUND, options: { ace: 1.5, take: 'top', 'twos-in-sets': 'no', target: 101 } });
  await page.getByRole('button', { name: 'Rules', exact: true }).click();
  const rules = page.getByRole('dialog');
  for (const words of ['Ace: 1.5', 'Only the latest may be taken', 'never in a set', 'leads with 101 or more']) {
    await expect(rules).toContainText(words);
  }
  for (const words of ['take any discard', 'Wilds that move', 'counted alone'])
    await expect(rules).not.toContainText(words);
});
