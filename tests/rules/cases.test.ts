import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseRecord } from '../../src/core/record-reader.ts';
import { GAMES } from '../../src/games/catalogue.ts';

const folder = new URL('../cases/', import.meta.url);
/** Computed by a separate referee program. */
const expected = JSON.parse(readFileSync(new URL('expected.json', folder), 'utf8'));

it.each(readdirSync(folder).filter((name) => name.endsWith('.txt')))('gives the expected answer for %s', (name) => {
  const read = parseRecord(readFileSync(new URL(name, folder)), GAMES);
  if (!read.ok) {
    expect(read.refusal.line).toBe(expected[name].error?.line);
    return;
  }
  const { match } = read.value;
  expect({ game: match.game.id, ...match.standing(), legalCount: match.legal().length }).toEqual(expected[name]);
});
