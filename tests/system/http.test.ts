import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { precompress } from '../../scripts/precompress.js';
import { createTable, fetchListedTables, fetchServerInfo, fetchSummary } from '../../src/client/api.ts';
import { unwrap } from '../support/unwrap.ts';
import { serve, SHORT_PARTY, sitAt, startGame, tempFolder } from '../support/server.ts';

function post(server, body, headers = {}) {
  return fetch(`${server}/api/tables`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
}

function serveApp(options = {}) {
  const webRoot = tempFolder();
  mkdirSync(join(webRoot, 'assets'));
  writeFileSync(join(webRoot, 'index.html'), '<head><meta property="og:title" content="Home" /></head>the app');
  writeFileSync(join(webRoot, 'assets', 'app-1234.js'), 'hashed');
  writeFileSync(join(webRoot, 'sw.js'), 'worker');
  precompress(webRoot);
  return serve({ webRoot, ...options });
}

describe('making a table', () => {
  it('gives its id and link, with the number of players set by the seats', async () => {
    const { url } = await serve();
    const response = await post(url, { game: 'banakil', options: { rounds: 2 }, seats: ['open', 'easy', 'open'] });
    const { id, url: link } = await response.json();
    expect([response.status, id, link]).toEqual([201, expect.stringMatching(/^[0-9a-f]{24}$/), `${url}/t/${id}`]);
    expect(unwrap(await fetchSummary(url, id))).toMatchObject({
      status: 'lobby',
      options: { players: '3', rounds: '2' },
      settings: { turnSeconds: null },
      seats: [{ kind: 'open' }, { level: 'easy' }, { kind: 'open' }],
    });
  });

  it('says what is wrong with a bad request', async () => {
    const { url } = await serve();
    const cases = [
      [{ game: 'chess' }, 400, 'no game called “chess”'],
      [{ game: 'banakil', seats: ['open'] }, 400, 'players cannot be “1”'],
      [{ game: 'banakil', seats: ['open', 'exec:ls'] }, 400, 'seats.1'],
      [{ game: 'banakil', seats: ['open', 'open'], options: { players: 4 } }, 400, 'number of seats'],
      [{ game: 'banakil', options: { speed: 1 } }, 400, 'no option “speed”'],
      [{ game: 'banakil', colour: 'red' }, 400, 'colour'],
      [{ game: 'banakil', listed: true }, 403, 'does not list'],
      ['{"game":', 400, 'JSON'],
      [{ game: 'x'.repeat(20_000) }, 413, 'larger'],
    ];
    for (const [body, status, words] of cases) {
      const response = await post(url, body);
      expect([response.status, (await response.json()).error.message]).toEqual([
        status,
        expect.stringContaining(words),
      ]);
    }
  });

  it('is refused as unreachable where no server answers', async () => {
    const server = await serve();
    await server.close();
    expect(await createTable(server.url, SHORT_PARTY)).toEqual({ ok: false, refusal: { code: 'unreachable' } });
  });
});

describe('the list for strangers', () => {
  it('holds the tables that asked for it, until they are full', async () => {
    const server = await serve({ allowListing: true });
    await server.table();
    const address = await server.table({ ...SHORT_PARTY, listed: true });
    expect(unwrap(await fetchListedTables(server.url))).toMatchObject([{ id: address.id }]);
    await startGame(address);
    expect(unwrap(await fetchListedTables(server.url))).toEqual([]);
  });
});

describe('the address in invitations', () => {
  const PROXIED = { 'x-forwarded-host': 'cards.example', 'x-forwarded-proto': 'https' };
  const linkFrom = async ({ url }) => (await (await post(url, SHORT_PARTY, PROXIED)).json()).url;

  it('is only local by default, whatever a client’s headers claim', async () => {
    const server = await serve();
    expect(unwrap(await fetchServerInfo(server.url))).toMatchObject({ url: server.url, reach: 'device' });
    expect(await linkFrom(server)).toContain(`${server.url}/t/`);
  });

  it('is a trusted proxy’s', async () => {
    expect(await linkFrom(await serve({ trustProxy: 1 }))).toMatch(/^https:\/\/cards.example\/t\//);
  });

  it('is the public URL where there is one', async () => {
    const server = await serve({ publicUrl: 'https://Family.example/', trustProxy: 1 });
    expect(await linkFrom(server)).toMatch(/^https:\/\/family.example\/t\//);
    expect(unwrap(await fetchServerInfo(server.url)).reach).toBe('internet');
  });
});

describe('the web app', () => {
  it('answers for every page, but not for a missing file or route', async () => {
    const { url } = await serveApp();
    const get = async (path) => {
      const response = await fetch(url + path);
      return [response.status, (await response.text()).includes('the app')];
    };
    for (const page of ['/', '/rules/banakil?x=1.5']) expect(await get(page)).toEqual([200, true]);
    expect(await get('/t/nowhere')).toEqual([404, true]);
    for (const path of ['/assets/old.js', '/api/nothing', '/api/tables/nowhere/record', '/..%2fpackage.json']) {
      expect(await get(path)).toEqual([404, false]);
    }
  });

  it('is sent compressed, with only hashed files cached for ever', async () => {
    const { url } = await serveApp();
    const asset = await fetch(`${url}/assets/app-1234.js`, { headers: { 'accept-encoding': 'gzip' } });
    expect([asset.headers.get('content-encoding'), await asset.text()]).toEqual(['gzip', 'hashed']);
    expect(asset.headers.get('cache-control')).toContain('immutable');
    expect((await fetch(`${url}/sw.js`)).headers.get('cache-control')).toBe('no-cache');
  });

  it('has security headers that let plain HTTP work', async () => {
    const { headers } = await fetch((await serveApp()).url);
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'self';(?!.*upgrade-insecure)/);
    expect(headers.get('referrer-policy')).toBe('no-referrer');
    expect(headers.get('strict-transport-security')).toBeNull();
  });

  it('previews an invitation in its maker’s language, with the host’s name as text', async () => {
    const server = await serveApp();
    const address = await server.table({ game: 'banakil', language: 'ar' });
    await sitAt(address, '"><b>$& {{game}}');
    const page = await (await fetch(`${server.url}/t/${address.id}`)).text();
    expect(page.match(/og:title" content="([^"]*)"/g)).toEqual([
      'og:title" content="دعوة من \u2068&#34;&#62;&#60;b&#62;$&#38; {{game}}\u2069 للعب بناكل"',
    ]);
  });
});
