// Draws again the pictures that are kept in the repository: the app's icons, a link's preview, and the README's.
import { readFileSync } from 'node:fs';
import { test } from '../support/fixtures.ts';
import { settle } from '../support/layout.ts';
import { openApp } from '../support/storage.ts';

const PUBLIC = 'src/web/public';

test('icons', async ({ page }) => {
  // A launcher cuts its own shape, so the corners are filled.
  await page.setContent(
    `<body style="margin: 0; background: #114434; line-height: 0">${readFileSync(`${PUBLIC}/icon.svg`, 'utf8')}`,
  );
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: `${PUBLIC}/icon-${size}.png` });
  }
});

test('link preview', async ({ page }) => {
  await page.setViewportSize({ width: 1200, height: 630 });
  await openApp(page);
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.addStyleTag({
    content: `
      header > div, footer, main > :not(:has(section)), section > :last-child { display: none !important }
      header { justify-content: center; height: 215px }
      header > * { flex: none !important; font-size: 96px !important }
      section > :first-child { aspect-ratio: 1.6 !important }`,
  });
  await settle(page);
  await page.screenshot({ path: `${PUBLIC}/preview.jpg`, quality: 80 });
});
