import { expectAccessible, expectSoundLayout, SIZES } from '../support/layout.ts';
import { SCREENS } from './index.ts';
import { visitScreens } from './visit.ts';

for (const language of ['en', 'ar'] as const) {
  visitScreens(SCREENS, language, SIZES.phone, async (page) => {
    for (const [name, size] of Object.entries(SIZES)) {
      await page.setViewportSize(size);
      await expectSoundLayout(page, `layout on a ${name}`);
      await expectAccessible(page, `axe on a ${name}`);
    }
  });
}
