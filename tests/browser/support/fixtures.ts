import { test as base, expect, type BrowserContext, type BrowserContextOptions, type Page } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ServerProcess } from '../../support/server-process.ts';

export { expect };

interface Fixtures {
  /** Another person's browser, which shares nothing with the first. */
  newDevice: (options?: BrowserContextOptions) => Promise<Page>;
  /** Fails any test in which a page throws, or asks another host for something. */
  watch: (context: BrowserContext) => void;
}

export const test = base.extend<Fixtures, { server: ServerProcess; serverFlags: string }>({
  serverFlags: ['--allow-listing', { scope: 'worker', option: true }],

  server: [
    async ({ serverFlags }, provide) => {
      const data = mkdtempSync(join(tmpdir(), 'bananakil-browser-'));
      const server = new ServerProcess(['--data', data, '--bot-delay', '0', ...serverFlags.split(' ')]);
      await server.start();
      await provide(server);
      await server.kill();
      rmSync(data, { recursive: true, force: true });
      expect(server.crashes).toEqual([]);
    },
    { scope: 'worker' },
  ],

  baseURL: ({ server }, provide) => provide(server.url),

  // Caching the whole app for every test would only slow them down. The offline tests turn it back on.
  serviceWorkers: 'block',

  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async watch({}, provide) {
    const faults: string[] = [];
    await provide((context) => {
      context.on('weberror', (error) => faults.push(String(error.error().stack)));
      context.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url());
        const isOurs = ['localhost', '127.0.0.1'].includes(hostname) || hostname.endsWith('.test');
        if (protocol.startsWith('http') && !isOurs) faults.push(`A request to ${request.url()}`);
      });
    });
    expect(faults).toEqual([]);
  },

  async context({ context, watch }, provide) {
    watch(context);
    await provide(context);
  },

  async newDevice({ browser, watch }, provide) {
    const contexts: BrowserContext[] = [];
    await provide(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watch(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
