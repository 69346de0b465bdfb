import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { launch, run } from '../support/command.ts';
import { tempFolder } from '../support/server.ts';

const FINISHED = 'tests/fixtures/record-1.txt';
const ESCAPE = '\u001B';

describe('bananakil', () => {
  it('has help with an example for every command, and a page that names them all', async () => {
    const { stdout } = await run(['--help']);
    const commands = [...stdout.matchAll(/^ {2}(\w+) \[options\]/gm)].map(([, name]) => name);
    expect(commands).toEqual(expect.arrayContaining(['serve', 'play', 'join', 'replay', 'arena', 'verify']));
    const page = readFileSync('docs/command-line.md', 'utf8');
    const helps = await Promise.all(commands.map((command) => run([command, '--help'])));
    for (const [index, command] of commands.entries()) {
      const example = new RegExp(`Examples?:\\n +bananakil ${command} `);
      expect(helps[index]).toMatchObject({ status: 0, stdout: expect.stringMatching(example) });
      expect(page).toContain(`## ${command}\n`);
    }
  });

  it('tells its version', async () => {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(await run(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  });

  it('serves by default, but not on a mistyped command', async () => {
    const flags = ['--port', '0', '--data', tempFolder()];
    await launch(flags).sees(/Bananakil is ready/);
    expect(await run(['plya', ...flags])).toMatchObject({ status: 2, stderr: expect.stringContaining('plya') });
  });
});

describe('replay', () => {
  it('tells a game’s story and score sheet', async () => {
    const { status, stdout } = await run(['replay', FINISHED]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^easy 4 +drew 3S, laid QC KC AC, laid 10S JS QS, discarded 3S$/m);
    expect(stdout).toMatch(/^ {2}easy 2 & easy 4 +35 +-8\.5 +0 +26\.5 +26\.5$/m);
    expect(stdout).toMatch(/^ {2}Total +109 +57\n\nWon by Lina & أبو سامي\.\n$/m);
  });

  it('lists legal moves when asked, and goes on after a file whose line and cause it reports', async () => {
    const [bad, good] = ['tests/cases/party-two-a-wall.txt', 'tests/cases/party-own-monkey-holds-on.txt'];
    expect(await run(['replay', bad, good, '--legal'])).toEqual({
      status: 1,
      stderr: `${bad}:4: A wall holds only two monkeys.\n`,
      stdout: expect.stringMatching(/Waiting for Player 2\.\n\nLegal moves:\n2 roll\n$/),
    });
  });

  it('colours only where colour is wanted, and lets no name steer the terminal', async () => {
    const file = join(tempFolder(), 'named.txt');
    const name = `${ESCAPE}[8m${ESCAPE}]0;x\u0007\u009B2J`;
    writeFileSync(file, readFileSync(FINISHED, 'utf8').replace('Lina', name));
    const { stdout } = await run(['replay', file], { env: { FORCE_COLOR: '1' } });
    expect(stdout).toContain(`${ESCAPE}[31mQ♥`);
    expect(stdout).not.toContain(`${ESCAPE}[8m`);
    expect(stdout.replaceAll(new RegExp(`${ESCAPE}\\[\\d+m|\\n`, 'g'), '')).not.toMatch(/\p{Cc}/u);
  });

  it('stops quietly when its reader does', async () => {
    const replay = launch(['replay', ...Array.from({ length: 30 }, () => FINISHED)]);
    replay.child.stdout.destroy();
    expect(await replay.ended).toMatchObject({ status: 0, stderr: '' });
  });
});
