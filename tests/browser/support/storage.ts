import type { Page } from '@playwright/test';
import type { Settings } from '../../../src/web/ui/settings.ts';

export const QUICK: Partial<Settings> = { speed: 'instant', sound: false };

/** Writes the app's own storage, from a file on its origin that runs no script. */
export async function store(page: Page, values: Record<string, unknown>) {
  await page.goto('/icon.svg');
  await page.evaluate((entries) => {
    for (const [name, value] of entries)
      localStorage.setItem(`bananakil:${name}`, JSON.stringify({ version: 1, value }));
  }, Object.entries(values));
}

export function stored<Value>(page: Page, name: string): Promise<Value> {
  return page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? '{}').value, `bananakil:${name}`);
}

/** Opens a page of the app with no delays and no sound, unless the settings say otherwise. */
export async function openApp(page: Page, path = '/', settings: Partial<Settings> = {}) {
  await store(page, { settings: { ...QUICK, ...settings } });
  await page.goto(path);
}
