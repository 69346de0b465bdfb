import { settle, SIZES } from '../support/layout.ts';
import { SCREENS } from './index.ts';
import { visitScreens } from './visit.ts';

for (const language of ['en', 'ar'] as const) {
  visitScreens(SCREENS, language, SIZES.phone, async (page, screen) => {
    const fullPage = (await page.getByRole('dialog').count()) === 0;
    for (const [name, size] of Object.entries(SIZES)) {
      await page.setViewportSize(size);
      await settle(page);
      await page.screenshot({ path: `screenshots/${screen.name}-${language}-${name}.png`, fullPage });
    }
  });
}
