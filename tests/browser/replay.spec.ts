import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { banakilRecord, MID_ROUND } from './support/banakil-records.ts';
import { chooseFile, finishOnlineGame, openRecord, press, readSample, scrubTo } from './support/extras.ts';
import { expect, test } from './support/fixtures.ts';
import { localRecord } from './support/local-game.ts';
import { openApp } from './support/storage.ts';

test.use({ reducedMotion: 'reduce' });

const RECORD = readSample('fixtures/record-1.txt');
const PARTY = readSample('cases/party-three-players.txt');
const entriesOf = (record: string) => record.split('\n').filter((line) => /^(\d|deal)/.test(line));
const ENTRIES = entriesOf(RECORD);
const SECOND_ROUND = ENTRIES.findLastIndex((entry) => entry.startsWith('deal')) + 1;

const controls = (page: Page) => page.getByRole('region', { name: 'Replay controls' });
const expectMove = (page: Page, move: number) => expect(page.getByRole('slider')).toHaveValue(String(move));

test('a UTF-16 file is stepped, scrubbed, played and downloaded, and a reload keeps the place', async ({ page }) => {
  await openRecord(page, Buffer.from(`\uFEFF${RECORD}`, 'utf16le'));
  await press(page, 'Next move');
  await expect(controls(page).getByRole('status')).toContainText('discarded the queen of hearts');
  await press(page, 'Next round');
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', `Round 2 · move ${SECOND_ROUND}`);
  await page.keyboard.press('ArrowLeft');
  await expectMove(page, SECOND_ROUND - 1);
  await page.keyboard.press('PageUp');
  await expectMove(page, 1);

  await scrubTo(page, ENTRIES.length - 3);
  await press(page, 'Play');
  await expect(page).toHaveURL(`/replay/opened?move=${ENTRIES.length}`);
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await page.reload();
  await expectMove(page, ENTRIES.length);
  await expect(page.getByText(/Lina.* and .*أبو سامي.* win!/)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Verified' })).toBeVisible();

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download the record')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(RECORD);
});

test('one seat’s view hides what the others hold and draw', async ({ page }) => {
  await openRecord(page, RECORD);
  await scrubTo(page, ENTRIES.indexOf('4 draw') + 1);
  const caption = controls(page).getByRole('status');
  const faces = page.locator('main [data-face]');
  await expect(caption).toContainText(/ of (spades|hearts|diamonds|clubs)/);
  const withAllHands = await faces.count();
  await page.getByRole('combobox').selectOption('1');
  await expect(caption).not.toContainText(/ of (spades|hearts|diamonds|clubs)/);
  // Seats 2, 3 and 4 hold 18, 10 and 19 cards here.
  await expect(faces).toHaveCount(withAllHands - 47);
});

test('a bad record shows its line and the cause, and one that was tampered with fails its proof', async ({ page }) => {
  await openApp(page, '/replay');
  await page.getByLabel('Or paste its text').fill(RECORD.replace('2 discard QH', '2 discard 5S'));
  await press(page, 'Watch it');
  const fault = page.getByRole('main').getByRole('alert');
  await expect(fault).toContainText('Line 23: 5S is not in the hand.');
  await expect(fault).toContainText('2 discard 5S');
  await chooseFile(page, 'Choose a file', Buffer.alloc(5_000_000, 'x'));
  await expect(fault).toContainText('larger than 4 MB');

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], 'game.txt'));
      return dropped;
    },
    RECORD.replace('contribution 1 7a', 'contribution 1 7b'),
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await press(page, 'Proof fails');
  await expect(page.getByRole('dialog')).toContainText('Line 22: This deal or roll is not the one');
});

test('a seat that changed hands is told at its move, and in the log', async ({ page }) => {
  const remark = '# seat 2 after entry 3: Lina removed <b>Sami</b>';
  await openRecord(page, banakilRecord(MID_ROUND).replace('\ndeal', `\n${remark}\ndeal`));
  const words = /Seat 2: .Lina removed <b>Sami<\/b>/;
  await expect(page.getByText(words)).toHaveCount(0);
  await scrubTo(page, 3);
  await expect(page.getByText(words)).toBeVisible();
  await page.getByRole('button', { name: 'Log' }).click();
  await expect(page.getByRole('dialog').getByText(words)).toContainText('move 3');
});

test('play goes on from any position, in a chosen seat', async ({ page }) => {
  await openRecord(page, RECORD);
  await page.keyboard.press('End');
  await press(page, 'Play on');
  await expect(page.getByRole('dialog')).toContainText('The game is over here.');
  await press(page, 'Close');
  await scrubTo(page, 3);
  await press(page, 'Play on');
  await page.getByRole('radio', { name: 'أبو سامي' }).check();
  await press(page, 'Start the game');
  await expect(page).toHaveTitle(/Your turn/);
  expect(entriesOf(await localRecord(page))).toEqual(ENTRIES.slice(0, 3));
});

test('an online game’s link opens at the shared move on another device', async ({ page, newDevice }) => {
  const id = await finishOnlineGame(page);
  await openApp(page, `/replay/t/${id}`);
  await scrubTo(page, 5);
  await page.getByRole('combobox').selectOption('2');
  await press(page, 'Share');
  const link = await page.getByLabel('Link to the replay').inputValue();

  const friend = await newDevice();
  await friend.goto(link);
  await expectMove(friend, 5);
  await expect(friend.getByRole('combobox')).toHaveValue('2');
  await expect(friend.getByRole('button', { name: 'Verified' })).toBeVisible();

  const unfinished = await (await page.request.post('/api/tables', { data: { game: 'banakil' } })).json();
  await friend.goto(new URL(`/replay/t/${unfinished.id}`, link).href);
  await expect(friend.getByRole('link', { name: 'Go to the table' })).toBeVisible();
});

test('a review shows progress, can be stopped, and leads to its costliest decision', async ({ page, context }) => {
  await openRecord(page, PARTY);
  const workerScript = /assets\/worker-/;
  await context.route(workerScript, () => undefined);
  await press(page, 'Review');
  await expect(page.getByRole('progressbar', { name: 'Decisions judged' })).toBeVisible();
  await press(page, 'Stop the review');
  await expect(page.getByRole('progressbar')).toBeHidden();
  await context.unroute(workerScript);

  await press(page, 'Start the review');
  const worst = page.getByRole('dialog').getByRole('listitem').first();
  await expect(worst).toContainText(/about [\d.]+ banana/);
  const move = Number(/\d+/.exec(await worst.getByRole('heading').innerText()));
  const played = await worst.getByRole('paragraph').first().innerText();
  const better = await worst.getByRole('strong').innerText();
  await worst.getByRole('button').click();
  // The table stands just before the move that the review names.
  await expectMove(page, move - 1);
  await expect(page.getByText(better)).toBeVisible();
  await expect(page.getByRole('combobox')).toHaveValue('1');

  await scrubTo(page, move);
  await expect(page.getByText(played, { exact: true })).toBeVisible();

  await scrubTo(page, move - 3);
  await expect(page.getByText(better)).toBeHidden();
  await press(page, 'Play');
  await expect(page.getByText(better)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
});

test('a review of Banakil charts the chance of winning, and leads to any turn on it', async ({ page }) => {
  await openRecord(page, RECORD);
  await press(page, 'Review');
  const chart = page.getByRole('region', { name: 'Chance of winning' });
  const turns = chart.getByRole('slider');
  await expect(turns).toHaveAttribute('aria-valuetext', /^Round 1 · move \d+: \d\d?% at this turn$/);
  await turns.press('End');
  await expect(chart).toContainText(/The game was (won|lost)/);
  await turns.press('ArrowLeft');
  const move = Number(/move (\d+)/.exec(await chart.innerText())?.[1]);
  expect(ENTRIES.slice(move - 1, move + 1).map((entry) => entry[0])).toEqual(['4', '1']);
  await chart.getByRole('button', { name: 'Show' }).click();
  await expectMove(page, move);
});
