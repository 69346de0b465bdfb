import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { COMMAND } from '../../scripts/checkout.js';
import { LARGEST_RECORD_BYTES } from '../../src/core/record-reader.ts';

const folder = mkdtempSync(join(tmpdir(), 'bananakil-replay-'));
afterAll(() => rmSync(folder, { recursive: true }));

function bananakil(...args: string[]) {
  return spawnSync(process.execPath, ['--max-old-space-size=128', COMMAND, ...args], { encoding: 'utf8' });
}

function answersIn(stdout: string) {
  const lines = stdout.trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line));
}

function saved(name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

describe('replay --json', () => {
  it('prints the expected line for each case, in order, going on after the bad ones', () => {
    const expected = JSON.parse(readFileSync('tests/cases/expected.json', 'utf8'));
    const names = readdirSync('tests/cases').filter((name) => name.endsWith('.txt'));
    const { stdout, status } = bananakil('replay', '--json', '--legal', ...names.map((name) => `tests/cases/${name}`));
    const answers = answersIn(stdout).map(({ legal, ...rest }) => ({ ...rest, legalCount: legal?.length }));
    const located = (line: number) => ({ error: { line, code: expect.any(String), message: expect.any(String) } });
    expect(answers).toEqual(
      names.map((name) => (expected[name].error ? located(expected[name].error.line) : expected[name])),
    );
    expect(status).toBe(1);
  });

  it('lists legal moves as entries, and only when asked', () => {
    const file = 'tests/cases/party-own-monkey-holds-on.txt';
    const standing = '{"game":"banana-party","finished":false,"scores":[2,0],"winners":[],"waiting":[2]';
    expect(bananakil('replay', file, '--json')).toMatchObject({ status: 0, stdout: `${standing}}\n` });
    expect(bananakil('replay', file, '--json', '--legal').stdout).toBe(`${standing},"legal":["2 roll"]}\n`);
  });

  it('explains a missing file and a folder', () => {
    const { stdout } = bananakil('replay', '--json', join(folder, 'none.txt'), folder);
    expect(answersIn(stdout)).toMatchObject([
      { error: { line: 0, code: 'file-missing' } },
      { error: { line: 0, code: 'file-is-folder' } },
    ]);
  });

  it('reads or refuses the heaviest files in a 128 MB heap', () => {
    const filled = (start: string, piece: string) =>
      start + piece.repeat(Math.floor((LARGEST_RECORD_BYTES - start.length) / piece.length));
    const party = 'game banana-party\nfirst 1\n1 hang A1=1 A2=1 B1=2 B2=2\n2 hang A1=1 A2=1 B1=2 B2=2\n';
    const files = [
      saved('large.txt', 'x'.repeat(LARGEST_RECORD_BYTES + 1)),
      saved('blank.txt', filled('game banakil', '\n')),
      saved('one-line.txt', filled('game banakil\n1 run ', '3S ')),
      saved('endless.txt', filled(party, '1 roll\ndie two-limbs\n1 pass\n2 roll\ndie two-limbs\n2 pass\n')),
    ];
    const answers = answersIn(bananakil('replay', '--json', ...files).stdout);
    expect(answers.map((answer) => answer.error?.code)).toEqual([
      'record-too-large',
      undefined,
      'line-too-long',
      undefined,
    ]);
  });

  it('exits with 2 on wrong usage', () => {
    expect(bananakil('replay').status).toBe(2);
    expect(bananakil('replay', 'game.txt', '--jsno').status).toBe(2);
  });
});

describe('verify', () => {
  const file = 'tests/fixtures/record-1.txt';
  const text = readFileSync(file, 'utf8');
  const commitment = /^proof commitment (\w+)$/m.exec(text)?.[1] ?? '';

  it('passes a record of format 1 against the commitment that a player saw', () => {
    const { status, stdout } = bananakil('verify', file, '--commitment', commitment.toUpperCase());
    expect(status).toBe(0);
    expect(stdout).not.toContain('agrees with itself');
  });

  it('says how little it shows without the commitment', () => {
    expect(bananakil('verify', file)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('agrees with itself'),
    });
  });

  it('fails on another commitment, and on one that is no hash', () => {
    expect(bananakil('verify', file, '--commitment', 'ab'.repeat(32)).status).toBe(1);
    expect(bananakil('verify', file, '--commitment', 'abc').status).toBe(2);
  });

  it('catches a changed card that play never reached', () => {
    const changed = saved('changed.txt', text.replace(/^(deal .*) (\S+) (\S+)$/m, '$1 $3 $2'));
    const line = text.split('\n').findIndex((each) => each.startsWith('deal')) + 1;
    expect(bananakil('replay', '--json', changed).status).toBe(0);
    expect(bananakil('verify', changed)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`.txt:${line}: `),
    });
  });
});
