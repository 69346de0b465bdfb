import type { Page } from '@playwright/test';
import { HUNG, partyRecord } from '../support/party.ts';
import { banakilRecord, MID_ROUND } from './support/banakil-records.ts';
import { expect, test } from './support/fixtures.ts';
import { openLocalGame } from './support/local-game.ts';
import { button, endGame, makeTable, sit, startGame } from './support/online.ts';
import { openApp } from './support/storage.ts';
import { sentence } from './support/words.ts';

const result = (page: Page, headline: string) => page.getByRole('dialog', { name: sentence(headline) });

test('a game resigned against bots is lost, is found again by Back, and replays to its resignation', async ({
  page,
}) => {
  await openLocalGame(page, banakilRecord(MID_ROUND));
  const address = page.url();
  await endGame(page, 'Resign');
  await expect(result(page, 'Simsim and Mishmish win')).toContainText(sentence('Lina resigned'));
  await page.getByRole('dialog').getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: 'My games' }).click();
  await expect(page.getByRole('link', { name: /Lost.*By resignation/ })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Play now' })).toHaveCount(2);
  await expect(page.getByText('Carry on playing')).toBeHidden();
  await page.goBack();
  await expect(result(page, 'Simsim and Mishmish win')).toBeVisible();

  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Play now' })).toHaveCount(2);
  await page.goto(address);
  await expect(page).toHaveURL(/replay\/mine/);
  await page.getByRole('slider').press('End');
  await expect(page.getByText(sentence('Lina resigned'))).toBeVisible();
});

test('three on one device can only abandon, which nobody wins, and a double tap plays again once', async ({ page }) => {
  const record = partyRecord('option players 3', 'first 1');
  await openLocalGame(page, record, { people: [2, 3] });
  await button(page, 'It’s me').click();
  await button(page, 'Settings').click();
  await button(page, 'End this game').click();
  await expect(page.getByRole('dialog').getByRole('radio')).toHaveCount(1);
  await expect(button(page, 'End the game')).toBeDisabled();
  await button(page, 'Play on').click();
  await endGame(page, 'Stop with no winner');
  await expect(result(page, 'no winner')).toBeVisible();

  await button(page, 'Play again').dblclick();
  await expect(page.getByText('Who last saw a monkey?').first()).toBeVisible();
  await expect(page.getByRole('alert')).toBeEmpty();
  await page.goto('/games');
  await expect(page.getByRole('link', { name: /Stopped/ })).toHaveCount(1);
});

test('a shared game is ended from its curtain, with no hand shown', async ({ page }) => {
  await openLocalGame(page, banakilRecord(MID_ROUND), { people: [1, 2] });
  await button(page, 'End this game').click();
  await page.getByRole('radio', { name: 'Stop with no winner' }).check();
  await expect(page.locator('[data-face]')).toHaveCount(0);
  await button(page, 'End the game').click();
  await expect(result(page, 'no winner')).toBeVisible();
});

test('Banana Party for two can be resigned on this device', async ({ page }) => {
  await openLocalGame(page, partyRecord('player 1 Lina', ...HUNG));
  await endGame(page, 'Resign');
  await expect(result(page, 'Simsim wins')).toBeVisible();
});

test('a partner turns a resignation down and then agrees, and the game still proves itself fair', async ({
  page,
  newDevice,
}) => {
  const partner = await newDevice();
  const path = await makeTable(page, { game: 'banakil', seats: ['open', 'easy', 'open', 'easy'] });
  await sit(page, path, 'Lina');
  await sit(partner, path, 'Sami');
  await endGame(page, 'Resign');
  await expect(page.getByText(sentence('resign. Waiting for Sami'))).toBeVisible();
  await expect(partner.getByText(sentence('Lina asks to resign'))).toBeVisible();
  await button(partner, 'Play on').click();
  await expect(page.getByRole('alert')).toHaveText(sentence('Sami wants to play on'));

  await endGame(page, 'Resign');
  await button(partner, 'Agree').click();
  for (const each of [page, partner]) {
    await expect(result(each, 'Simsim and Mishmish win')).toContainText('the luck was fair');
  }
});

test('the result tells of a lost signal and a waiting rematch, whose link leads to the kept seat', async ({
  page,
  newDevice,
  server,
}) => {
  const friend = await newDevice();
  await startGame(page, friend);
  await endGame(friend, 'Resign');
  await expect(result(friend, 'Lina wins')).toContainText('the luck was fair');
  await server.kill();
  await expect(result(friend, 'Lina wins')).toContainText('No connection');
  await server.start();
  await button(page, 'Play again').dblclick();
  await expect(result(friend, 'Lina wins')).toContainText('A rematch is waiting');
  await expect(button(page, 'Start without Sami')).toBeVisible();
  await expect(page.getByRole('alert')).toBeEmpty();

  const stranger = await newDevice();
  await openApp(stranger, page.url());
  await expect(stranger.getByText('These seats are kept')).toBeVisible();
  await friend.goto(page.url());
  for (const each of [page, friend]) await expect(button(each, 'Surprise me')).toBeVisible();
});

test('a rematch starts without a friend only once the host has said so, and the seat stays theirs', async ({
  page,
  newDevice,
}) => {
  const friend = await newDevice();
  await startGame(page, friend);
  await endGame(friend, 'Resign');
  await button(page, 'Play again').click();
  await button(page, 'Start without Sami').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Start the game' }).click();
  await expect(button(page, 'Surprise me')).toBeVisible();
  await expect(page.getByRole('alert')).toBeEmpty();

  await friend.goto(page.url());
  await button(friend, 'I’m back').click();
  await expect(page.getByRole('alert')).toHaveText(sentence('Sami is back'));
});
