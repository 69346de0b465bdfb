import { BanakilTable, CORNER } from './support/banakil.ts';
import { expect, test } from './support/fixtures.ts';
import { makeTable, sit } from './support/online.ts';

test('a move shows before the server answers, and a move out of turn says whose turn it is', async ({
  page,
  newDevice,
}) => {
  const held: (() => void)[] = [];
  let isHolding = false;
  const people = { Lina: page, Sami: await newDevice() };
  for (const device of Object.values(people)) {
    await device.routeWebSocket(/socket\.io/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((message) => (isHolding ? held.push(() => server.send(message)) : server.send(message)));
    });
  }
  const path = await makeTable(page, { game: 'banakil', seats: ['open', 'open'] });
  for (const [name, device] of Object.entries(people)) await sit(device, path, name);
  const tables = Object.values(people).map((device) => new BanakilTable(device));
  for (const table of tables) await table.hand.getByRole('button').first().waitFor();
  const [opener, other] = (await tables[0].hand.getByRole('button').count()) === 19 ? tables : tables.toReversed();

  await other.deck.click();
  await expect(other.page.getByRole('alert')).toHaveText(/It is .(Lina|Sami).’s turn/);

  isHolding = true;
  const card = await opener.read(opener.hand.getByRole('button').first());
  await opener.hand.getByRole('button').first().click(CORNER);
  await opener.press(opener.button('button.discard'));
  expect(await opener.read(opener.discards)).toBe(card);
  expect(await other.read(other.discards)).toBe('');

  isHolding = false;
  for (const send of held) send();
  await expect(other.myMove).toBeVisible();
  expect([await opener.read(opener.discards), await other.read(other.discards)]).toEqual([card, card]);

  await opener.page.reload();
  await expect(opener.page.getByText(/Waiting for .(Lina|Sami)/)).toBeVisible();
  await expect(opener.hand.getByRole('button')).toHaveCount(18);

  await test.step('a spectator sees the discard and no hand, and has nothing to press', async () => {
    const watcher = new BanakilTable(await newDevice());
    await watcher.page.goto(path);
    await expect.poll(() => watcher.read(watcher.page.getByRole('main'))).toBe(card);
    await expect(watcher.deck).toBeDisabled();
    await expect(watcher.button('button.draw')).toHaveCount(0);
  });
});

test('a turn clock that runs behind a round’s sheet is shown on it', async ({ page }) => {
  const table = new BanakilTable(page);
  await sit(page, await makeTable(page, { game: 'banakil', seats: ['open', 'easy'], turnSeconds: 600 }), 'Lina');
  while (await table.awaitTurn()) await table.playTurn();
  const note = page.getByText('It is your turn, and the clock is running.');
  await expect(note.getByRole('timer')).toBeVisible();
});
