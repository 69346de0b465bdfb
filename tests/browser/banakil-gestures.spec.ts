import { movesMade, pointerOn, sitAt } from './support/banakil-game.ts';
import { followedBy, MID_ROUND, QUIET_OPPONENT } from './support/banakil-records.ts';
import { CORNER } from './support/banakil.ts';
import { expect, test } from './support/fixtures.ts';
import { SIZES } from './support/layout.ts';

/** A corner of a side's panel where no meld lies. */
const BARE_FELT = { x: 40, y: 12 };

for (const byTouch of [false, true]) {
  test.describe(byTouch ? 'by touch on a phone' : 'with a mouse', () => {
    test.use(byTouch ? { viewport: SIZES.phone, hasTouch: true, isMobile: true } : { viewport: SIZES.desktop });

    test('a whole turn by taps: take, lay, add, swap and discard', async ({ page }) => {
      const table = await sitAt(page, MID_ROUND, { byTouch });
      await table.press(table.discard(3), CORNER);
      expect(await table.read(table.discards.getByRole('button', { pressed: true }))).toBe('9S 6D 3C');
      expect(await movesMade(page, MID_ROUND)).toEqual([]);
      await table.press(page.getByRole('button', { name: 'Take 3' }));
      await expect(table.hand.getByRole('button', { name: /new$/ })).toHaveCount(3);

      await table.select('JS 9S 10S');
      await table.press(table.button('button.lay'));
      await table.select('QD');
      await expect(page.getByRole('button', { name: /takes your selection/ })).toHaveAccessibleName(/^Meld 2,/);
      await table.press(table.meld(2));
      await expect(table.meld(1)).toHaveAccessibleName(/8, joker as 9, 10/);
      await table.play('swap 1 9C');
      expect(await movesMade(page, MID_ROUND)).toEqual(['take 3']);

      await table.play('discard 6D');
      await expect
        .poll(() => movesMade(page, MID_ROUND))
        .toEqual(['take 3', 'run 9S 10S JS', 'add 2 QD', 'swap 1 9C', 'discard 6D']);
    });

    test('a whole turn by dragging alone', async ({ page }) => {
      const table = await sitAt(page, MID_ROUND, { byTouch });
      const { drag, carry, letGo } = await pointerOn(page, byTouch);
      await drag(table.deck, table.hand);
      await expect(table.card('7H')).toHaveAccessibleName('7 of hearts, new');
      for (const card of ['7H', '5H', '6H']) await drag(table.card(card), table.ourSide, BARE_FELT);
      await expect(table.meld(5)).toBeVisible();

      await carry(table.card('QD'), table.meld(2));
      await expect(table.meld(2)).toHaveAccessibleName(/takes your selection/);
      await letGo();
      await expect(table.card('QD')).toHaveCount(0);

      await carry(table.card('4S'), table.discards);
      await expect(page.getByText('Let go to discard')).toBeVisible();
      await letGo();
      await expect.poll(() => movesMade(page, MID_ROUND)).toEqual(['draw', 'run 5H 6H 7H', 'add 2 QD', 'discard 4S']);
    });

    test('discards and a selection are dragged together', async ({ page }) => {
      const table = await sitAt(page, MID_ROUND, { byTouch });
      const { drag } = await pointerOn(page, byTouch);
      await drag(table.discard(3), table.hand);
      await table.layButton.and(page.locator('[aria-disabled="false"]')).waitFor();
      await table.select('AS AH AD');
      await drag(table.card('AH'), table.ourSide, BARE_FELT);
      await expect(table.meld(5)).toHaveAccessibleName(/set: ace of spades, ace of hearts, ace of diamonds/);
      await drag(table.card('4S'), table.card('JS'), CORNER.position);
      await expect.poll(() => table.read(table.hand)).toMatch(/^5S 9S 10S JS 4S 5H/);
    });
  });
}

test('the hand sorts and groups, and its order survives the others’ moves and a reload', async ({ page }) => {
  const table = await sitAt(page, QUIET_OPPONENT);
  const arrange = async (key: string) => {
    await table.button('button.arrange').click();
    await table.button(`arrange.${key}`).click();
    return table.read(table.hand);
  };
  expect(await arrange('by.rank')).toMatch(/^3H 3C 3D 4H 4C 4D/);
  expect(await arrange('by.suit')).toMatch(/^9S 3H 4H/);
  expect(await arrange('by.melds')).toMatch(/ 9S KC$/);
  await table.card('KC').click(CORNER);
  const arranged = await arrange('left');
  expect(arranged).toMatch(/ KC 9S$/);

  await table.play('draw', 'discard QC');
  await table.button('button.draw').and(page.locator('[aria-disabled="false"]')).waitFor();
  expect(await table.read(table.hand)).toBe(arranged);
  await page.reload();
  await expect.poll(() => table.read(table.hand)).toBe(arranged);
});

test('each ambiguous lay is put to the player, as cards', async ({ page }) => {
  const deal = followedBy(MID_ROUND, '1 draw; 1 run 5H 6H 7H');
  const table = await sitAt(page, deal);
  const options = page.getByRole('dialog').getByRole('button', { name: /: / });
  const offered = async (selection: string) => {
    await table.select(selection);
    await table.button('button.lay').click();
    await options.first().waitFor();
    return Promise.all((await options.all()).map((option) => table.read(option)));
  };

  await test.step('run or set', async () => {
    expect(await offered('JK AS 2S')).toEqual(['2S JK AS', 'JK 2S AS', 'AS 2S JK']);
    await page.keyboard.press('Escape');
    await expect(table.meld(6)).toHaveCount(0);
    await table.card('AS').press('Escape');
  });
  await test.step('which end a wild takes', async () => {
    expect(await offered('4S 5S 2S')).toEqual(['2S 4S 5S', '4S 5S 2S']);
    await options.last().click();
  });
  await test.step('where a displaced 2 goes', async () => {
    expect(await offered('6C')).toEqual(['2H 5C 6C 7C', '5C 6C 7C 2H']);
    await options.first().click();
  });
  await test.step('add or swap', async () => {
    await table.play('set AS AH JK');
    expect(await offered('AD')).toEqual(['AS AH AD JK', 'AS AH AD']);
    await options.filter({ hasText: 'Swap' }).click();
  });
  await test.step('which meld', async () => {
    expect(await offered('JK')).toEqual(expect.arrayContaining(['JK 9D 10D JD', '5H 6H 7H JK', 'AS AH AD JK']));
    await options.filter({ hasText: 'joker as 8, 9, 10, jack' }).click();
  });

  await table.play('discard KD');
  await expect
    .poll(() => movesMade(page, deal))
    .toEqual(['run 4S 5S 2S', 'add 3 6C low', 'set AS AH JK', 'swap 7 AD', 'add 2 JK low', 'discard KD']);
});

test('a card travels from the deck to the hand, unless motion is reduced', async ({ page }) => {
  await page.addInitScript(() => {
    // oxlint-disable-next-line typescript/unbound-method -- it is called with its own element
    const { animate } = Element.prototype;
    Element.prototype.animate = function (this: HTMLElement, ...given) {
      const { dataset } = document.body;
      if (this.dataset.showing) dataset.flown = `${dataset.flown ?? ''} ${this.dataset.face}`;
      return animate.apply(this, given);
    };
  });
  const table = await sitAt(page, MID_ROUND, { settings: { speed: 'fast' } });
  await table.play('draw');
  const face = await table.card('7H').locator('[data-face]').getAttribute('data-face');
  await expect(page.locator('body')).toHaveAttribute('data-flown', new RegExp(` ${face}\\b`));

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();
  await table.play('run 5H 6H 7H');
  await expect(table.meld(5)).toBeVisible();
  await expect(page.locator('body')).not.toHaveAttribute('data-flown');
});
