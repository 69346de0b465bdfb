// The package as its users get it: installed outside the checkout. `npm run test:git-install` runs these same tests on
// an install from the checkout's git URL, which builds the last commit afresh.
import { exec } from 'node:child_process';
import { copyFileSync, cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { runInNewContext } from 'node:vm';
import { build, type Rolldown } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ROOT } from '../../scripts/checkout.js';
import { createTable } from '../../src/client/api.ts';
import { launch, run } from '../support/command.ts';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const folder = mkdtempSync(join(tmpdir(), 'bananakil-package-'));
const project = join(folder, 'project');
const installed = join(project, 'node_modules', 'bananakil');
const script = join(installed, manifest.bin.bananakil);
const shell = (command: string, cwd = project) => promisify(exec)(command, { cwd });

/** Packs a copy with no `prepare` script, which would rebuild `dist` under the other tests. */
async function pack() {
  const copy = join(folder, 'copy');
  for (const name of ['dist', 'docs', 'examples', 'src', 'LICENSE', 'README.md', '.gitignore'].filter(existsSync)) {
    cpSync(name, join(copy, name), { recursive: true });
  }
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  await shell('npm pack', copy);
  return join(copy, `bananakil-${manifest.version}.tgz`);
}

beforeAll(async () => {
  const source =
    process.env.npm_lifecycle_event === 'test:git-install' ? `git+${pathToFileURL(ROOT).href}` : await pack();
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  // npm keeps only what the package depends on, but at the locked versions, so a new release elsewhere changes nothing.
  copyFileSync('package-lock.json', join(project, 'package-lock.json'));
  await shell(`npm install "${source}" --prefer-offline --no-audit --no-fund`);
}, 600_000);

afterAll(() => rmSync(folder, { recursive: true, force: true }));

describe('the installed package', () => {
  it('has its command and notices, and neither sources nor build tools', async () => {
    expect((await shell('npm exec --no -- bananakil --version')).stdout.trim()).toBe(manifest.version);
    expect(readFileSync(join(installed, 'dist/web/notices.txt'), 'utf8')).toContain('SIL OPEN FONT LICENSE');
    const paths = ['LICENSE', 'examples/bot.js', 'src', '../vite', '../react'];
    expect(paths.filter((path) => existsSync(join(installed, path)))).toEqual(['LICENSE', 'examples/bot.js']);
  });

  it('serves the whole app, with bots that think in its workers', async () => {
    const flags = ['--port', '0', '--data', 'data', '--bot-delay', '0', '--log-level', 'warn'];
    const server = launch(flags, { script, cwd: project });
    const [, url] = await server.sees(/ready: (\S+)\n/);
    const get = (path: string) => fetch(new URL(path, url));
    expect(await (await get('/')).text()).toMatch(/<script[^>]+src="\/assets\//);
    const offline = [...(await (await get('/sw.js')).text()).matchAll(/url:"([^"]+)"/g)].map(([, path]) => path);
    expect(offline).toContainEqual(expect.stringMatching(/worker.*\.js$/));
    for (const path of offline) expect([path, (await get(path)).status]).toEqual([path, 200]);

    const table = await createTable(url, { game: 'banakil', options: { rounds: 1 }, seats: ['open', 'normal'] });
    const guest = await run(['join', table.ok ? table.value.url : '', '--bot', 'easy'], { script, cwd: project });
    expect(guest).toMatchObject({ status: 0, stdout: expect.stringContaining('Fair play is proved') });
    server.child.kill();
    // A table plays a random move for a bot whose worker has failed, and only its log tells.
    expect((await server.ended).stderr).toBe('');
  });
});

describe('the installed library', () => {
  const page = readFileSync('docs/library.md', 'utf8');
  const examples = [...page.matchAll(/^```js\n([^]*?)^```/gm)].map(([, code], index) => ({
    code,
    file: `example-${index + 1}.js`,
  }));

  beforeAll(() => {
    for (const { file, code } of examples) writeFileSync(join(project, file), code);
  });

  it.each(examples)('runs $file of the docs, which prints what they say', async ({ file, code }) => {
    const stdout = [...code.matchAll(/\/\/ → (.*\n)/g)].map(([, line]) => line).join('');
    expect(await run([], { script: file, cwd: project })).toEqual({ status: 0, stdout, stderr: '' });
  });

  it('has types that accept the examples, and tell the two games apart', async () => {
    writeFileSync(
      join(project, 'wrong.ts'),
      "import { startGame } from 'bananakil';\nstartGame('banakil').view(1).supply;",
    );
    const flags = ['--noEmit', '--strict', '--checkJs', '--module', 'nodenext', '--pretty', 'false'];
    const tsc = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
    const { stdout } = await run([...flags, 'wrong.ts', ...examples.map(({ file }) => file)], {
      script: tsc,
      cwd: project,
    });
    expect(stdout).toMatch(/^wrong\.ts.*'supply' does not exist on type 'BanakilView'\.\s*$/);
  });

  it('bundles for a browser without the server’s dependencies, and plays there', async () => {
    const lib = { entry: join(project, examples[0].file), formats: ['iife' as const], name: 'example' };
    const built = await build({ root: project, configFile: false, logLevel: 'silent', build: { write: false, lib } });
    const [{ code, moduleIds }] = (built as Rolldown.RolldownOutput[])[0].output;
    const packages = moduleIds.flatMap((id) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1] ?? []);
    expect(new Set(packages)).toEqual(new Set(['bananakil', '@noble/hashes', 'i18next', 'pure-rand']));
    const printed: unknown[] = [];
    runInNewContext(code, { console: { log: printed.push.bind(printed) }, structuredClone, TextEncoder, crypto });
    expect(printed).toEqual([19, true, 'opening-picks-nothing', 1]);
  });

  it('exports exactly what the checked-in listing says', async () => {
    const entries = [manifest.exports['.'].types, manifest.exports['./server'].types];
    const files = new Set(entries.map((entry) => join(installed, entry)));
    const listing = [`// Entry points: ${Object.keys(manifest.exports).join(' ')}\n`];
    // A set's loop also visits what is added meanwhile, so this follows every import.
    for (const file of files) {
      const text = readFileSync(file, 'utf8').replaceAll(/^ *\/\*\*[^]*?\*\/\n/gm, '');
      listing.push(`// ${relative(installed, file).replaceAll('\\', '/')}\n${text}`);
      for (const [, path] of text.matchAll(/['"](\.[^'"]+)\.ts['"]/g)) files.add(join(dirname(file), `${path}.d.ts`));
    }
    await expect(listing.join('\n')).toMatchFileSnapshot('library-api.txt');
  });
});
