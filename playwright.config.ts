import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  // Limits only catch a hang. They are generous because speed belongs in benchmarks, not in tests.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findChromium(),
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--disable-quic',
        // Browsers treat localhost as secure. Under this name the test server is plain HTTP, as on a home network.
        '--host-resolver-rules=MAP home-network.test 127.0.0.1',
      ],
    },
  },
});
