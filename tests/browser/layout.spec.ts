import { SCREENS } from './screens/index.ts';
import { visitScreens } from './screens/visit.ts';
import { expect, test } from './support/fixtures.ts';
import { findLayoutFaults } from './support/layout-faults.ts';
import { expectAccessible, expectSoundLayout, SIZES } from './support/layout.ts';

const sample = SCREENS.filter((screen) => screen.isSampled);

for (const [language, size] of [
  ['ar', SIZES.phone],
  ['en', SIZES.landscape],
] as const) {
  visitScreens(sample, language, size, async (page) => {
    await expectSoundLayout(page);
    await expectAccessible(page);
  });
}

test('the layout check finds each kind of fault', async ({ page }) => {
  await page.setContent(`
    <style>button, p { position: absolute; margin: 0; width: 80px; height: 40px; white-space: nowrap }</style>
    <button style="top: 0">Under</button><button style="top: 0">Over</button>
    <button style="top: 100px; left: -30px">Off</button>
    <button style="top: 200px">Far too many words to fit</button>
    <p style="top: 300px; overflow: hidden">Far too many words to show</p>
    <div style="width: 5000px; height: 1px"></div>`);
  expect(await page.evaluate(findLayoutFaults)).toEqual(
    expect.arrayContaining([
      expect.stringContaining('too wide'),
      'The control “Under” is hidden',
      '“Under” overlaps “Over”',
      'The control “Off” is cut off',
      'The words “Far too many words to fit” spill out of their control',
      'The words “Far too many words to show” are cut off',
    ]),
  );
});
