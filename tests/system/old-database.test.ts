// The fixture was written by the first release. Never regenerate it: add another beside it when the format changes.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { SQLITE_FILE } from '../../src/server/store/sqlite.ts';
import { unwrap } from '../support/unwrap.ts';
import { newDevice, openData, serve, tempFolder, visit } from '../support/server.ts';
import { playToEnd, until } from '../support/sessions.ts';

const { finished, playing, rematch, storage } = JSON.parse(readFileSync('tests/fixtures/database-1.json', 'utf8'));

/** Lina comes back with what her browser stored then, on the day that it was written, so that nothing has expired. */
async function comeBack({ id }) {
  const data = tempFolder();
  copyFileSync('tests/fixtures/database-1.db', join(data, SQLITE_FILE));
  const [{ at }] = await (await openData(data)).store.read(id, 0);
  vi.useFakeTimers({ now: at + 60_000, toFake: ['Date'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const device = newDevice();
  for (const [key, value] of Object.entries(storage)) device.setItem(key, value);
  return visit({ server: (await serve({ data })).url, id }, device);
}

describe('a database of format 1', () => {
  it('gives the same record of a finished game, whose proof holds', async () => {
    const lina = await comeBack(finished);
    expect(unwrap(await lina.record())).toBe(finished.record);
    expect(unwrap(await lina.verify()).proof.contributions).toHaveLength(1);
  });

  it('lets a game go on to its end', async () => {
    const lina = await comeBack(playing);
    expect([lina.getSnapshot().seat, lina.getSnapshot().history.length]).toEqual([1, playing.entries]);
    await playToEnd(lina);
    expect((await lina.verify()).ok).toBe(true);
  });

  it('still has her seat at the rematch', async () => {
    const lina = await comeBack(rematch);
    await until(lina, ({ info }) => info.status === 'playing');
    expect(lina.getSnapshot().info.seats[0]).toMatchObject({ kind: 'person', name: 'لينا' });
  });
});
