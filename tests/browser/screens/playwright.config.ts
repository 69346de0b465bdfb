import { defineConfig } from '@playwright/test';
import base from '../../../playwright.config.ts';

/** Every screen at every size in both languages: too long for `npm test`, which checks a sample. */
export default defineConfig({
  ...base,
  testDir: '.',
  outputDir: '../../../test-results',
  projects: [
    { name: 'layout', testMatch: 'layout.sweep.ts' },
    { name: 'screenshots', testMatch: 'screenshots.sweep.ts' },
    { name: 'pictures', testMatch: 'pictures.sweep.ts' },
  ],
});
