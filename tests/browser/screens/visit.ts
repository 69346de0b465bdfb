import type { Page } from '@playwright/test';
import type { Language } from '../../../src/web/ui/settings.ts';
import { test } from '../support/fixtures.ts';
import { wordsIn } from '../support/words.ts';
import type { Screen } from './screen.ts';

/** Declares a test for each screen in a language, which opens the screen and hands it to `inspect`. */
export function visitScreens(
  screens: readonly Screen[],
  language: Language,
  size: { width: number; height: number },
  inspect: (page: Page, screen: Screen) => Promise<void>,
) {
  test.describe(() => {
    test.use({ locale: language, viewport: size, reducedMotion: 'reduce' });
    for (const screen of screens) {
      test(`${screen.name} in ${language}`, async ({ page, newDevice }) => {
        await screen.open({ page, t: wordsIn(language), newDevice: () => newDevice({ locale: 'en' }) });
        await inspect(page, screen);
      });
    }
  });
}
