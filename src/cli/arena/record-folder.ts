import { accessSync, constants, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../failure.ts';
import type { Contest } from './contest.ts';

function attempt(folder: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    throw new Failure(`Records cannot be written to “${folder}” (${(error as NodeJS.ErrnoException).code}).`);
  }
}

/** Makes sure of the folder before any game is played, and gives a way to save each record in turn. */
export function openRecordFolder(folder: string, { game, games }: Contest): (record: string) => void {
  attempt(folder, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  });
  let saved = 0;
  return (record) => {
    const number = String(++saved).padStart(String(games).length, '0');
    attempt(folder, () => writeFileSync(join(folder, `${game.id}-${number}.txt`), record));
  };
}
