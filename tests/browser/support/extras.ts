import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { joinTable } from '../../../src/client/remote-session.ts';
import { playToEnd, until } from '../../support/sessions.ts';
import { expect } from './fixtures.ts';
import { openApp, store } from './storage.ts';
import { wordsIn } from './words.ts';

const english = wordsIn('en');

/** A file under `tests/`. */
export function readSample(path: string): string {
  return readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
}

export function press(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true }).click();
}

/** Gives the page a file through the button that opens the device's picker. */
export async function chooseFile(page: Page, button: string, content: string | Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, button)]);
  await chooser.setFiles({ name: 'from-a-friend', mimeType: 'text/plain', buffer: Buffer.from(content) });
}

export async function openRecord(page: Page, record: string | Buffer, t = english) {
  await openApp(page, '/replay');
  await chooseFile(page, t('replay:open.choose'), record);
  await expect(page.getByRole('slider')).toBeVisible();
}

export function tableCaughtUp(page: Page) {
  return expect(page.locator('[aria-busy=true]')).toHaveCount(0);
}

export async function scrubTo(page: Page, move: number) {
  await page.getByRole('slider').fill(String(move));
  await tableCaughtUp(page);
}

/** Opens My games with the fixture's four games in it. */
export async function openMyGames(page: Page, t = english) {
  await openApp(page, '/games');
  await chooseFile(page, t('my-games:transfer.import'), readSample('fixtures/my-games-export-1.json'));
  await expect(page.getByText(t('my-games:import.added', { count: 4 }))).toBeVisible();
}

export const STORED_PAD = JSON.parse(readSample('fixtures/score-pad-1.json')).value;

export async function openPad(page: Page, pad: unknown = STORED_PAD) {
  await store(page, { 'score-pad': pad });
  await page.goto('/pad');
  await page.getByRole('heading', { level: 1 }).waitFor();
}

/** Plays a short game on the server from outside the browser, and gives its table's id. */
export async function finishOnlineGame(page: Page): Promise<string> {
  const data = { game: 'banana-party', options: { bananas: 3 }, seats: ['open', 'open'] };
  const { id, url } = await (await page.request.post('/api/tables', { data })).json();
  const players = ['Lina', 'Sami'].map(async (name) => {
    const session = joinTable({ server: new URL(url).origin, id });
    await until(session, ({ info }) => info);
    await session.sit(name);
    await playToEnd(session);
    session.close();
  });
  await Promise.all(players);
  return id;
}
