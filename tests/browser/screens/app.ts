import type { Page } from '@playwright/test';
import { openApp } from '../support/storage.ts';
import type { Screen } from './screen.ts';

async function show(page: Page, path: string) {
  await openApp(page, path);
  await page.getByRole('heading', { level: 1 }).waitFor();
}

export const APP_SCREENS: readonly Screen[] = [
  { name: 'home', isSampled: true, open: ({ page }) => show(page, '/') },
  { name: 'not-found', open: ({ page }) => show(page, '/play/nothing') },
];
