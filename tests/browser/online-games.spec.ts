import type { Page } from '@playwright/test';
import { BanakilTable } from './support/banakil.ts';
import { expect, test } from './support/fixtures.ts';
import { inviteFriends, makeTable, sit } from './support/online.ts';
import { PartyTable } from './support/party.ts';
import { sentence } from './support/words.ts';

async function recordOf(page: Page) {
  return (await page.request.get(`/api/tables/${page.url().split('/').at(-1)}/record`)).text();
}

test('two people and two bots play Banakil to its end, through a reload and a server restart', async ({
  page,
  newDevice,
  server,
}) => {
  const link = await inviteFriends(page, 'Banakil', 'Lina');
  await page.getByRole('button', { name: 'House rules' }).click();
  await page.getByRole('textbox', { name: 'Most rounds' }).fill('1');
  await page.getByRole('button', { name: 'Done' }).click();
  const friend = await newDevice();
  await sit(friend, link, 'Sami');
  await expect(friend.getByRole('term')).toHaveText('Most rounds');
  await friend.getByRole('button', { name: 'Sit here, in seat 3' }).click();
  await expect(page.getByRole('button', { name: sentence('Change seat 3: Sami') })).toBeVisible();
  await page.getByRole('button', { name: 'Start, with bots' }).click();

  const tables = [new BanakilTable(page), new BanakilTable(friend)];
  // Once either of the two is awaited, the game stands still.
  await expect
    .poll(async () => (await Promise.all(tables.map((table) => table.myMove.or(table.roundEnd).count()))).some(Boolean))
    .toBe(true);
  const hand = await tables[1].read(tables[1].hand);
  await server.kill();
  await expect(page.getByText('No connection')).toBeVisible();
  await server.start();
  await friend.reload();
  await expect(page.getByText('No connection')).toBeHidden();
  await expect.poll(() => tables[1].read(tables[1].hand)).toBe(hand);

  await Promise.all(tables.map((table) => table.playRound()));
  for (const each of [page, friend])
    await expect(each.getByRole('dialog').getByText('the luck was fair')).toBeVisible();
  expect(await recordOf(page)).toMatch(/player 1 Lina\n.*\nplayer 3 Sami/);

  const finished = page.url();
  await page.getByRole('button', { name: 'Play again' }).click();
  await friend.getByRole('button', { name: 'Join the rematch' }).click();
  for (const table of tables) {
    await expect(table.page).not.toHaveURL(finished);
    await expect(table.hand).toBeAttached();
  }
  expect(friend.url()).toBe(page.url());
});

test('Banana Party is shared and played to its end over plain HTTP', async ({ newDevice, server }) => {
  const baseURL = `http://home-network.test:${new URL(server.url).port}`;
  const [host, friend] = [await newDevice({ baseURL }), await newDevice({ baseURL })];
  await inviteFriends(host, 'Banana Party', 'Lina');
  expect(await host.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([false, false]);
  await host.getByRole('button', { name: 'House rules' }).click();
  await host.getByRole('textbox', { name: /^Bananas in/ }).fill('2');
  await host.getByRole('button', { name: 'Done' }).click();
  await host.getByRole('button', { name: 'Copy link' }).click();
  await expect(host.getByRole('alert')).toHaveText('Link copied.');
  await sit(friend, await host.getByLabel('Invitation link').inputValue(), 'Sami');
  await host.getByRole('button', { name: 'Start the game' }).click();

  await host.getByRole('button', { name: 'Pick for us' }).click();
  await expect(friend.getByRole('button', { name: 'Pick for us' })).toBeHidden();
  await Promise.all([host, friend].map((page) => new PartyTable(page).playToEnd()));
  for (const page of [host, friend]) await expect(page.getByText('the luck was fair')).toBeVisible();
});

test('a record that is not the game that was played fails the fairness check', async ({ page }) => {
  await page.route('**/record', async (route) => {
    const record = await (await route.fetch()).text();
    await route.fulfill({ body: record.replace(/(proof contribution 1 )\w+/, `$1${'0'.repeat(64)}`) });
  });
  const options = { bananas: 1, die: '0,0,0,6' };
  await sit(page, await makeTable(page, { game: 'banana-party', options, seats: ['open', 'easy'] }), 'Lina');
  await new PartyTable(page).playToEnd();
  await expect(page.getByText('failed the fairness check')).toBeVisible();
});
