// How few gestures a turn takes, and how the table shows what the others did.
import type { Page } from '@playwright/test';
import { movesMade, pointerOn, sitAt } from './support/banakil-game.ts';
import {
  ALL_AT_ONCE,
  banakilRecord,
  followedBy,
  LAST_LAYS,
  MID_ROUND,
  QUIET_OPPONENT,
} from './support/banakil-records.ts';
import { BanakilTable, CORNER } from './support/banakil.ts';
import { expect, test } from './support/fixtures.ts';
import { SIZES } from './support/layout.ts';
import { openLocalGame } from './support/local-game.ts';
import { makeTable, sit } from './support/online.ts';

test.use({ viewport: SIZES.phone, hasTouch: true, isMobile: true });

const DRAWN = followedBy(MID_ROUND, '1 draw');

/** Counts each time that a finger comes down from now on. */
async function countTouches(page: Page) {
  await page.evaluate(() => {
    let touches = 0;
    addEventListener('pointerdown', () => (document.body.dataset.touches = String(++touches)), { capture: true });
  });
  return async () => Number(await page.locator('body').getAttribute('data-touches'));
}

test('going down takes five taps, with every wild’s place shown first', async ({ page }) => {
  const table = await sitAt(page, MID_ROUND, { byTouch: true });
  const touches = await countTouches(page);
  await table.deck.tap();
  await table.button('button.layAll').tap();
  await expect(page.getByRole('dialog').getByRole('radio', { checked: true }).first()).toHaveAccessibleName(/ as /);
  await table.press(table.button('choice.confirm'));
  await table.hand.getByRole('button').first().tap(CORNER);
  await table.discards.tap();
  await expect.poll(async () => (await movesMade(page, MID_ROUND)).at(-1)).toMatch(/^discard/);
  expect(await movesMade(page, MID_ROUND)).toContain('run 5H 6H 7H');
  expect(await touches()).toBe(5);
});

test('a bare turn takes a tap and a flick, which can be taken back until it is sent', async ({ page }) => {
  await page.clock.install();
  const table = await sitAt(page, QUIET_OPPONENT, { byTouch: true });
  const { flick } = await pointerOn(page, true);
  const touches = await countTouches(page);
  await table.deck.tap();
  await table.layButton.and(page.locator('[aria-disabled="false"]')).waitFor();
  await page.clock.pauseAt(Date.now() + 600_000);
  await flick(table.card('KC'), 70);
  await expect.poll(() => table.read(table.discards)).toBe('9C KC');
  expect(await touches()).toBe(2);

  await table.button('button.takeDiscardBack').tap();
  await page.clock.runFor(5000);
  expect([await table.read(table.discards), await movesMade(page, QUIET_OPPONENT)]).toEqual(['9C', ['draw']]);

  await flick(table.card('9S'), 70);
  await page.clock.resume();
  await expect.poll(() => movesMade(page, QUIET_OPPONENT)).toEqual(['draw', 'discard 9S']);
});

test('a thrown card is sent at once when the page goes away', async ({ page }) => {
  await page.clock.install();
  const table = await sitAt(page, DRAWN, { byTouch: true });
  await table.select('KD');
  await page.clock.pauseAt(Date.now() + 600_000);
  await table.discards.tap();
  await page.clock.runFor(100);
  await table.button('button.takeDiscardBack').waitFor();
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(() => movesMade(page, DRAWN)).toEqual(['discard KD']);
});

test('a meld is laid by a tap on our melds or a drop on an old one, and a tap takes it back', async ({ page }) => {
  const table = await sitAt(page, DRAWN, { byTouch: true });
  const { drag } = await pointerOn(page, true);
  await expect(table.card('QD')).toHaveAccessibleName('queen of diamonds, fits a meld');
  await expect(table.card('4S')).toHaveAccessibleName('4 of spades');

  await table.select('5H 6H 7H');
  await table.ourSide.tap({ position: { x: 300, y: 110 } });
  await table.select('AS AH AD');
  await drag(table.card('AH'), table.meld(2));
  await expect.poll(() => table.read(table.meld(6))).toBe('AS AH AD');

  await table.meld(5).tap();
  await expect.poll(() => table.read(table.meld(5))).toBe('AS AH AD');
  await expect(table.card('7H')).toHaveCount(1);
});

test('a grouped hand stays grouped in the next round, and one tap selects a group', async ({ page }) => {
  const table = await sitAt(page, ALL_AT_ONCE, { byTouch: true });
  await table.button('button.arrange').tap();
  await table.button('arrange.by.melds').tap();
  await table.card('4D').tap(CORNER);
  expect(await table.read(table.hand.getByRole('button', { pressed: true }))).toMatch(/^3D 4D 5D/);
  await table.card('KC').press('Escape');
  await table.press(table.button('button.layAll'));
  await table.play('discard KC');
  await table.readSheet();

  await expect(table.hand.locator(':focus'), 'the focus comes back to the hand').toHaveCount(1);
  await page.keyboard.press('s');
  await expect(table.button('arrange.by.melds')).toHaveAttribute('aria-pressed', 'true');
});

test('a table that wants no help has no grouping, no marks and no Lay all', async ({ page }) => {
  const table = new BanakilTable(page);
  await sit(
    page,
    await makeTable(page, { game: 'banakil', seats: ['open', 'easy'], options: { opening: 'up-card' }, help: false }),
    'Lina',
  );
  await table.play('draw');
  await expect(table.layButton).toHaveText('Lay');
  await expect(page.locator('[data-fits]')).toHaveCount(0);
  await table.button('button.arrange').tap();
  await expect(page.getByRole('dialog').getByRole('button', { name: /^(By|Into)/ })).toHaveText([/By suit/, /By rank/]);
});

test('the last lap stays marked, no meld moves, and the log points at its melds', async ({ page }) => {
  const deal = { ...MID_ROUND, moves: MID_ROUND.moves?.replace('4 draw', '4 take 2'), deck: '4D 4D 7H' };
  const table = await sitAt(page, deal, { byTouch: true });
  const seat = (number: number) => page.locator(`[data-seat="${number}"]`);
  await expect(page.locator('[data-recent]')).toHaveCount(12);
  expect(await table.read(seat(4))).toBe('9S 6D');
  await expect(table.ourSide).toContainText('These melds are worth 12.5 this round.');

  const places = () =>
    Promise.all(
      [1, 2, 3, 4].map((number) =>
        table
          .meld(number)
          .boundingBox()
          .then((box) => [box?.x, box?.y]),
      ),
    );
  const before = await places();
  await table.play('draw', 'run 5H 6H 7H', 'add 2 8D', 'add 2 QD', 'set AS AH AD');
  expect(await places()).toEqual(before);

  await page.getByRole('button', { name: 'Log' }).tap();
  const line = page.getByRole('dialog').getByRole('button', { name: /laid a run of diamonds/ });
  await expect.poll(() => table.read(line)).toBe('9D 10D JD');
  await line.tap();
  await expect(page.locator('[data-pointed]')).toHaveAccessibleName(/^Meld 2,/);
});

test('after a curtain the focus is in the hand, and letters work wherever it goes', async ({ page }) => {
  await openLocalGame(page, banakilRecord(ALL_AT_ONCE), { people: [1, 2] });
  const table = new BanakilTable(page);
  await page.getByRole('button', { name: 'It’s me, show me' }).press('Enter');
  await expect(table.hand.locator(':focus')).toHaveCount(1);
  await table.myMove.waitFor();
  await page.getByRole('button', { name: 'Rules', exact: true }).focus();
  await page.keyboard.press('l');
  await expect(table.meld(LAST_LAYS.length)).toBeVisible();
});
