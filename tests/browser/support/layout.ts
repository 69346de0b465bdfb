import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { findLayoutFaults } from './layout-faults.ts';

export const SIZES = {
  phone: { width: 360, height: 640 },
  landscape: { width: 740, height: 360 },
  tablet: { width: 820, height: 1180 },
  desktop: { width: 1440, height: 900 },
};

/** Waits until fonts are in, and whatever measures the window has drawn again. */
export async function settle(page: Page) {
  await page.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

export async function expectSoundLayout(page: Page, where = 'layout') {
  await settle(page);
  expect.soft(await page.evaluate(findLayoutFaults), where).toEqual([]);
}

/** WCAG 2.2 AA and axe's best practices. It passes a page that exposes nothing, so this asks for a heading too. */
export async function expectAccessible(page: Page, where = 'axe') {
  await expect(page.getByRole('heading').first()).toBeAttached();
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'])
    .analyze();
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
  );
  expect.soft(faults, where).toEqual([]);
}
