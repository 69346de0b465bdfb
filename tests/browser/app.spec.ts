import type { Page } from '@playwright/test';
import { HUNG, partyRecord } from '../support/party.ts';
import { ALL_AT_ONCE, banakilRecord, followedBy, LAST_LAYS, MID_ROUND } from './support/banakil-records.ts';
import { BanakilTable } from './support/banakil.ts';
import { expect, test } from './support/fixtures.ts';
import { localRecord, openLocalGame } from './support/local-game.ts';
import { PartyTable } from './support/party.ts';
import { openApp, store, stored } from './support/storage.ts';
import { sentence } from './support/words.ts';

function tile(page: Page, game: string) {
  return page.getByRole('region', { name: game });
}

async function botsIn(page: Page) {
  const saved = await stored<{ summary: { seats: { level: string }[] } }>(
    page,
    `local/${page.url().split('/').at(-1)}`,
  );
  return saved.summary.seats.map(({ level }) => level);
}

test('one tap starts Banakil against normal bots, and the home page then offers to carry on', async ({ page }) => {
  await openApp(page);
  await tile(page, 'Banakil').getByRole('link', { name: 'Play now' }).click();
  await new BanakilTable(page).awaitTurn();
  expect(await botsIn(page)).toEqual([null, 'normal', 'normal', 'normal']);
  const [address, record] = [page.url(), await localRecord(page)];

  await page.goBack();
  await page.getByRole('link', { name: /Normal bot.* 4 players/ }).click();
  await expect(page).toHaveURL(address);
  expect(await localRecord(page)).toContain(record);

  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('button', { name: /^Remove the Banakil game/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByRole('heading', { name: 'Carry on playing' })).toBeHidden();
  await page.goto(address);
  await expect(page.getByRole('heading', { name: 'That game is not here' })).toBeVisible();
});

test('one tap starts a Banana Party of 12 bananas against an easy bot', async ({ page }) => {
  await openApp(page);
  await tile(page, 'Banana Party').getByRole('link', { name: 'Short game' }).click();
  await expect(page.getByText('Who last saw a monkey?').first()).toBeVisible();
  expect(await localRecord(page)).toContain('option bananas 12');
  expect(await botsIn(page)).toEqual([null, 'easy']);
});

test('Play now keeps to the rules last used, and says which they are', async ({ page }) => {
  const playNow = tile(page, 'Banakil').getByRole('link', { name: 'Play now' });
  await openApp(page);
  await expect(playNow).toContainText('Rulebook');
  await tile(page, 'Banakil').getByRole('link', { name: 'Custom game' }).click();
  await page.getByRole('button', { name: 'House rules' }).click();
  await page.getByRole('textbox', { name: 'Most rounds' }).fill('3');
  await page.getByRole('button', { name: 'Done' }).click();
  await page.getByRole('switch', { name: 'Help with the cards' }).click();
  await page.getByRole('button', { name: 'Start the game' }).click();
  await expect(page).toHaveURL(/play/);

  await page.goto('/');
  await expect(playNow).toContainText('House rules · Most rounds · No help');
  await playNow.click();
  await expect(page).toHaveURL(/play/);
  expect(await localRecord(page)).toContain('option rounds 3');
  const saved = await stored(page, `local/${page.url().split('/').at(-1)}`);
  expect(saved).toMatchObject({ summary: { settings: { help: false } } });
});

test('set-up takes seats and house rules, and refuses a die that makes no game', async ({ page }) => {
  await openApp(page, '/new/banana-party/bots');
  await page.getByRole('radio', { name: '3 players' }).check();
  await page.getByLabel('Name of player 1').fill('<b>لينا</b>');
  await page.getByLabel('Who plays seat 3').selectOption('Expert bot');
  await page.getByRole('button', { name: 'House rules' }).click();
  await page.getByRole('textbox', { name: /^Bananas in/ }).fill('٧');
  await page.getByRole('button', { name: 'More: Two limbs' }).click();
  await expect(page.getByText(/must add up to 6/)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Done' })).toBeDisabled();
  await page.getByRole('button', { name: 'Less: Three limbs' }).click();
  await page.getByRole('button', { name: 'Done' }).click();
  await page.getByRole('button', { name: 'Start the game' }).click();

  await expect(page.getByText('<b>لينا</b>').first()).toBeVisible();
  expect(await localRecord(page)).toMatch(/players 3\noption bananas 7\n.*\noption die 3,0,2,1/);
  expect(await botsIn(page)).toEqual([null, 'easy', 'expert']);
});

test.describe(() => {
  test.use({ locale: 'ar-JO' });

  test('the language follows the browser until the player chooses', async ({ page }) => {
    await page.goto('/');
    await expect(page.getByRole('heading', { name: 'حفلة الموز' })).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
    await page.getByRole('button', { name: 'English' }).click();
    await expect(page.locator('html')).toHaveAttribute('dir', 'ltr');
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Banana Party' })).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });
});

test('a game with the highest target counts its rounds instead', async ({ page }) => {
  const moves = [...LAST_LAYS, 'discard KC'].map((move) => `1 ${move}`).join(';');
  const options = { players: 2, target: 9999, rounds: 4 };
  await openLocalGame(page, banakilRecord(followedBy({ ...ALL_AT_ONCE, options }, moves)));
  await new BanakilTable(page).readSheet();
  await expect(page.getByText('round 2/4', { exact: true })).toBeVisible();
  for (const [name, words] of [
    ['Rules', /Points to winNo limit.*after round 4 wins/],
    ['Scores', /Round by round/],
  ] as const) {
    await page.getByRole('button', { name, exact: true }).click();
    await expect(page.getByRole('dialog')).toContainText(words);
    await expect(page.locator('body')).not.toContainText('9999');
    await page.keyboard.press('Escape');
  }
});

test('a portrait is chosen at the table, and kept for the next game', async ({ page }) => {
  const openChoice = async () => {
    await page.goto('/start/banakil');
    await new BanakilTable(page).awaitTurn();
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByRole('button', { name: 'Your picture' }).click();
  };
  const third = page.getByRole('dialog', { name: 'Your picture' }).getByRole('radio').nth(2);
  await openApp(page);
  await openChoice();
  await third.click();
  await expect(third).toBeChecked();
  await openChoice();
  await expect(third).toBeChecked();
});

test('each of the bar’s dialogs gives the focus back, and moves are told and logged', async ({ page }) => {
  await openLocalGame(page, banakilRecord(MID_ROUND));
  const before = await localRecord(page);
  for (const name of ['Rules', 'Scores', 'Log', 'Settings']) {
    const button = page.getByRole('banner').getByRole('button', { name });
    await button.press('Enter');
    await expect(page.getByRole('dialog', { name })).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(button).toBeFocused();
  }
  expect(await localRecord(page)).toBe(before);

  await new BanakilTable(page).play('draw');
  await expect(page.getByRole('log')).toContainText(/drew.*7 of hearts/);
  await page.getByRole('button', { name: 'Log' }).click();
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toContainText(/drew.*7 of hearts/);
});

test('a turn vibrates once and shows in the title, and the screen is kept awake', async ({ page }) => {
  const calls: string[] = [];
  await page.exposeFunction('note', (call: string) => calls.push(call));
  await page.addInitScript(`
    navigator.vibrate = () => note('vibrate');
    navigator.wakeLock.request = async () => { note('awake'); return { release() {} }; };`);
  await openLocalGame(page, partyRecord('option die 0,0,0,6', ...HUNG));
  await expect(page).toHaveTitle('Your turn · Banana Party · Bananakil');
  await page.getByRole('button', { name: 'Log' }).click();
  await page.keyboard.press('Escape');
  expect(calls).toContain('awake');
  calls.length = 0;
  await new PartyTable(page).die.click();
  await expect(page.getByRole('log').getByText('Your turn', { exact: true })).toHaveCount(2);
  await expect.poll(() => calls).toEqual(['vibrate']);
});

test('a shared device hides each hand behind a curtain, after a reload and after a round’s sheet too', async ({
  page,
}) => {
  const table = new BanakilTable(page);
  const passTo = async (name: RegExp) => {
    await expect(page.getByRole('heading', { name })).toBeVisible();
    await expect(page.locator('[data-face]')).toHaveCount(0);
    await page.getByRole('button', { name: 'It’s me' }).click();
  };
  await openLocalGame(page, banakilRecord(ALL_AT_ONCE), { people: [1, 2] });
  await passTo(sentence('Pass to Lina'));
  await page.reload();
  await passTo(sentence('Pass to Lina'));
  await table.play(...LAST_LAYS, 'discard KC');
  await table.readSheet();
  // Lina opens the next round, but everyone has just been looking at the screen.
  await passTo(sentence('Pass to Lina'));
  await table.playTurn();
  await passTo(sentence('Pass to Sami'));
  await expect(table.hand.getByRole('button')).toHaveCount(18);
});

test('a finished game shows its result, and one tap starts another', async ({ page }) => {
  const lastRound = { ...ALL_AT_ONCE, options: { players: 2, rounds: 1 } };
  await openLocalGame(page, banakilRecord(followedBy(lastRound, LAST_LAYS.map((lay) => `1 ${lay}`).join(';'))));
  const table = new BanakilTable(page);
  await table.play('discard KC');
  await table.readSheet();
  await expect(page.getByRole('dialog', { name: 'You win!' })).toBeVisible();
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(page.getByRole('dialog', { name: 'You win!' })).toBeHidden();
  await table.awaitTurn();
  expect(await localRecord(page)).toContain('option rounds 1');
  expect(await localRecord(page)).not.toContain('2 discard QS\n1 draw\n1 run 3H');
});

test('a game moved on in another tab steps aside in this one', async ({ page, context }) => {
  await openLocalGame(page, banakilRecord(MID_ROUND));
  const other = await context.newPage();
  await other.goto(page.url());
  await new BanakilTable(other).play('draw');
  await page.getByRole('button', { name: 'Play here' }).click();
  await expect(new BanakilTable(page).card('7H')).toBeVisible();
});

test('a browser that forbids storage can still play, and is told that nothing is saved', async ({ page }) => {
  await page.addInitScript(`Object.defineProperty(window, 'localStorage', { get() { throw new Error('Denied'); } })`);
  await page.goto('/');
  await tile(page, 'Banana Party').getByRole('link', { name: 'Play now' }).click();
  await expect(page.getByRole('alert')).toContainText('will not save the game');
  await expect(page.getByText('Who last saw a monkey?').first()).toBeVisible();
});

test('damaged storage spoils only what is damaged', async ({ page }) => {
  await store(page, {
    settings: { speed: 'warp', language: 7 },
    'local/a': { id: 'a', game: 'banakil', log: [{ seq: 'x' }], summary: {} },
    'online/b': null,
    'rules/banakil': { options: 'all' },
    'memory/setup/banakil/bots': { players: 9, occupants: null },
  });
  await page.goto('/new/banakil/bots');
  await expect(page.getByRole('radio', { name: '4 players' })).toBeChecked();
  await page.goto('/play/a');
  await expect(page.getByRole('heading', { name: 'This saved game cannot be opened' })).toBeVisible();
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(tile(page, 'Banakil')).toBeVisible();
});

test('words that cannot be fetched leave the app in the language that it has', async ({ page }) => {
  await openApp(page);
  await expect(tile(page, 'Banakil')).toBeVisible();
  await page.route('/assets/app-*.js', (route) => route.abort());
  await page.getByRole('button', { name: 'العربية' }).click();
  await expect(page.getByRole('alert')).toContainText('could not be fetched');
  await expect(page.getByRole('link', { name: 'Play now' })).toHaveCount(2);
});
