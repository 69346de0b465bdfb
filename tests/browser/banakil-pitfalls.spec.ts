import firstMemory from '../fixtures/banakil-table-memory-1.json' with { type: 'json' };
import { movesMade, sitAt } from './support/banakil-game.ts';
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
import { localRecord, openLocalGame } from './support/local-game.ts';
import { store } from './support/storage.ts';

const DOWN = followedBy(MID_ROUND, '1 draw; 1 run 5H 6H 7H');

test('several cards join one run at both ends, and each copy of a card is used once', async ({ page }) => {
  const table = await sitAt(page, DOWN);
  await table.select('KD 8D QD');
  await table.press(table.meld(2));
  expect(await table.read(table.meld(2))).toBe('8D 9D 10D JD QD KD');

  // What was laid is no longer selected, for either button.
  await table.button('button.discard').click();
  await expect(page.getByRole('alert')).toHaveText('Select exactly one card to discard.');
  await expect(table.layButton).toHaveText('Lay all');

  await expect(table.card('KD')).toHaveCount(1);
  await table.play('run JK KD AD', 'discard 4S');
  await expect
    .poll(async () => (await movesMade(page, DOWN)).toSorted())
    .toEqual(['add 2 8D', 'add 2 KD', 'add 2 QD', 'discard 4S', 'run JK KD AD']);
});

test('each refusal says why, and the player can still move', async ({ page }) => {
  const table = await sitAt(page, MID_ROUND);
  const refused = async (why: RegExp, selection: string, target = table.layButton) => {
    await table.select(selection);
    await target.click();
    await expect(page.getByRole('alert')).toHaveText(why);
    await table.card('4S').press('Escape');
  };
  await refused(/First draw/, 'QD', table.meld(2));
  await table.play('take 1');
  await refused(/already picked up/, '', table.deck);
  await refused(/Lay a meld of your own/, 'QD', table.meld(2));
  await refused(/one suit/, '4S 5S 6H');
  await refused(/3 of clubs was just taken/, '3C', table.button('button.discard'));
  await table.play('set AS AH AD');
  await refused(/other side/, 'JK', table.meld(4));
  await table.play('discard KD');
  await expect.poll(() => movesMade(page, MID_ROUND)).toEqual(['take 1', 'set AS AH AD', 'discard KD']);
});

test('a double tap makes its move once', async ({ page }) => {
  const table = await sitAt(page, QUIET_OPPONENT);
  await table.select('KC');
  await table.deck.dblclick();
  await table.myMove.waitFor();
  await table.select('9S');
  await table.button('button.discard').dblclick();
  await table.button('button.draw').and(page.locator('[aria-disabled="false"]')).waitFor();
  expect(await movesMade(page, QUIET_OPPONENT)).toEqual(['draw', 'discard 9S']);
});

test('a look changes nothing, and a reload loses nothing, in any phase', async ({ page }) => {
  const deal = { ...ALL_AT_ONCE, moves: '2 discard QS' };
  const table = await sitAt(page, deal);
  const cardsShown = () => table.read(page.getByRole('main'));

  async function lookAndReload(phase: string, sign: string, looks: string[]) {
    await test.step(phase, async () => {
      await expect(page.getByText(sign)).toBeVisible();
      const before = [await cardsShown(), await localRecord(page)];
      for (const name of looks) {
        await page.getByRole('button', { name, exact: true }).click();
        await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
      }
      expect([await cardsShown(), await localRecord(page)]).toEqual(before);
      await page.reload();
      await expect(page.getByText(sign)).toBeVisible();
      expect([await cardsShown(), await localRecord(page)]).toEqual(before);
    });
  }

  await lookAndReload('picking up', 'Your turn: draw', ['Scores', 'Sort']);
  await table.play('draw', LAST_LAYS[0], LAST_LAYS[1]);
  await lookAndReload('laying, with a draft', 'Only you see these lays', ['Scores', 'Rules', 'Settings', 'Sort']);
  await table.play(LAST_LAYS[2], 'discard KC');
  await expect(page.getByRole('heading', { name: 'You went out all at once!' })).toBeVisible();
  await page.getByRole('button', { name: 'Rules', exact: true }).click();
  await page.keyboard.press('Escape');
  await expect.poll(() => localRecord(page)).toMatch(/deal 2/);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'You went out all at once!' })).toBeVisible();
  await table.readSheet();
  await lookAndReload('opening', 'You open', ['Scores', 'Sort']);
  await expect(table.roundEnd).toBeHidden();
});

test('lays are taken back one gesture at a time, each card to its own place', async ({ page }) => {
  const table = await sitAt(page, DOWN);
  const cardsShown = () => table.read(page.getByRole('main'));
  const atFirst = await cardsShown();
  await table.play('swap 1 9C');
  const afterSwap = await cardsShown();
  await table.select('8D QD');
  await table.press(table.meld(2));

  await page.reload();
  await table.press(table.button('button.takeBack'));
  expect(await cardsShown()).toBe(afterSwap);
  await table.press(table.button('button.takeBack'));
  expect(await cardsShown()).toBe(atFirst);
  await expect(table.button('button.takeBack')).toBeDisabled();
  await table.play('discard KD');
  await expect.poll(() => movesMade(page, DOWN)).toEqual(['discard KD']);
});

test('a draft and an arrangement stored by the first version still open', async ({ page }) => {
  const table = await sitAt(page, followedBy(MID_ROUND, '1 draw'));
  const url = page.url();
  const kept = Object.entries(firstMemory).map(([name, value]) => [`memory/${url.split('/').at(-1)}/1/${name}`, value]);
  await store(page, Object.fromEntries(kept));
  await page.goto(url);
  await expect(table.meld(5)).toHaveAccessibleName(/run of hearts: 5, 6, 7/);
  expect(await table.read(table.hand)).toMatch(/^JK KD 4S KD /);
  await table.press(table.button('button.takeBack'));
  expect(await table.read(table.hand)).toMatch(/^JK QD KD 4S KD /);
});

test('going out by laying waits for a confirmation, and the last sheet comes before the result', async ({ page }) => {
  const deal = { ...ALL_AT_ONCE, deck: '9C', options: { players: 2, rounds: 1 } };
  const table = await sitAt(page, deal);
  await table.play(...LAST_LAYS, 'add 3 9C');
  await page.reload();
  await expect(page.getByText('All at once: go out!')).toBeVisible();
  expect(await movesMade(page, deal)).toEqual([]);
  await table.button('button.goOut').click();

  await table.roundEnd.waitFor();
  await page.setViewportSize(SIZES.phone);
  await page.reload();
  const melds = page.getByRole('group').filter({ hasText: 'Melds' }).first();
  await expect(melds.getByRole('listitem')).toHaveCount(0);
  await melds.getByText('Melds').click();
  await expect(melds.getByRole('listitem').first()).toBeVisible();
  await table.roundEnd.dblclick();
  await expect(page.getByRole('row', { name: 'Total 51 0' })).toBeVisible();
  await expect(page.getByRole('img', { name: /Lina.: 51/ })).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await table.button('round.toResult').click();
  await expect(page.getByRole('dialog', { name: 'You win!' })).toBeVisible();
});

test('on a shared device a hand is seen only by its player, and the sheet is read once', async ({ page }) => {
  await openLocalGame(page, banakilRecord(ALL_AT_ONCE), { people: [1, 2] });
  const table = new BanakilTable(page);
  const takeDevice = async (name: string) => {
    await expect(page.getByRole('heading', { name: new RegExp(`Pass to .${name}`) })).toBeVisible();
    await expect(page.locator('[data-face]')).toHaveCount(0);
    await page.getByRole('button', { name: 'It’s me, show me' }).click();
  };
  await takeDevice('Lina');
  await table.play(...LAST_LAYS, 'discard KC');
  await table.readSheet();
  await takeDevice('Lina');
  await table.hand.getByRole('button').first().click(CORNER);
  await table.button('button.discard').click();
  await takeDevice('Sami');
  await expect(table.myMove).toBeVisible();
  await expect(table.roundEnd).toBeHidden();
});
