import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { COMMAND } from '../../scripts/checkout.js';
import { findPostgres } from '../../scripts/postgres.js';
import type { ServerOptions } from '../../src/server/server.ts';
import { hasPostgres, startPostgres } from '../support/postgres.ts';
import { ONE_ROUND, serve, startGame, tempFolder, visit } from '../support/server.ts';
import { isAwaited, playToEnd } from '../support/sessions.ts';

const bananakil = (...args: string[]) => spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' });

/** Copies a running server in mid-game, then finishes that game on the copy, from the same devices. */
async function expectToPlayOn(options: ServerOptions, copy: (data: string) => Promise<ServerOptions> | ServerOptions) {
  const original = await serve(options);
  const address = await original.table(ONE_ROUND);
  const players = await startGame(address);
  const opener = players.find((player) => isAwaited(player.getSnapshot())) ?? players[0];
  await playToEnd(opener, { most: 1 });

  const restored = await serve(await copy(original.data));
  const back = await Promise.all(players.map(({ device }) => visit({ ...address, server: restored.url }, device)));
  const { seat, view, history } = opener.getSnapshot();
  expect(back[players.indexOf(opener)].getSnapshot()).toMatchObject({ seat, view, history });
  await Promise.all(back.map((player) => playToEnd(player)));
  expect(await back[0].verify()).toMatchObject({ ok: true });
}

it('backs up a running server’s SQLite file, and play goes on from the restored copy', async () => {
  await expectToPlayOn({}, (data) => {
    const file = join(tempFolder(), 'Lina’s "games".db');
    const restored = join(tempFolder(), 'new', 'folder');
    expect(bananakil('backup', file, '--data', data)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/: 1\n/),
    });
    expect(bananakil('restore', file, '--data', restored).status).toBe(0);
    return { data: restored };
  });
});

it('overwrites nothing, and explains a missing database and a file that is no backup', async () => {
  const { data } = await serve();
  const empty = tempFolder();
  const notes = join(tempFolder(), 'notes.txt');
  writeFileSync(notes, 'These are not games, and there are enough words here to fill a header.');
  const failure = (cause: string) => ({ status: 1, stderr: expect.stringContaining(cause) });

  expect(bananakil('backup', notes, '--data', data)).toMatchObject(failure('exists already'));
  expect(bananakil('backup', join(empty, 'copy.db'), '--data', empty)).toMatchObject(failure('no database'));
  expect(bananakil('restore', notes, '--data', data)).toMatchObject(failure('holds a database'));
  expect(bananakil('restore', notes, '--data', empty)).toMatchObject(failure('Is it a Bananakil backup?'));
  expect(readFileSync(notes, 'utf8')).toContain('not games');
  expect(existsSync(join(empty, 'bananakil.db'))).toBe(false);
});

it.runIf(hasPostgres())('goes on from a pg_dump of a running cluster', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const [databaseUrl, copyUrl] = [await postgres.newDatabase(), await postgres.newDatabase()];
  const tool = (name: string) => join(findPostgres() ?? '', name);
  await expectToPlayOn({ databaseUrl }, () => {
    const input = execFileSync(tool('pg_dump'), ['--no-owner', databaseUrl]);
    execFileSync(tool('psql'), ['--single-transaction', '--set=ON_ERROR_STOP=1', '--file=-', copyUrl], { input });
    return { databaseUrl: copyUrl };
  });
});
