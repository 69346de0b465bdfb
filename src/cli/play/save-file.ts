import { existsSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';

/** Why a file could not be written, as the system names it: `EEXIST`, `EACCES`… */
export function causeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? String(error);
}

/** The file that a game is kept in. Nothing that was in a file before is ever lost to it. */
export class SaveFile {
  readonly path: string;
  /** Through any symbolic link, which a rename would otherwise replace. */
  readonly #realPath: string;

  private constructor(path: string) {
    this.path = path;
    this.#realPath = realpathSync(path);
  }

  /** Throws if the file cannot be made, or holds anything but the start of this very record. */
  static at(path: string, record: string): SaveFile {
    if (!SaveFile.canContinue(path, record)) writeFileSync(path, record, { flag: 'wx' });
    const file = new SaveFile(path);
    file.write(record);
    return file;
  }

  /** `banakil-1.txt` in the working folder, or the first such name that is free. */
  static fresh(gameId: string, record: string): SaveFile {
    let number = 1;
    while (existsSync(`${gameId}-${number}.txt`)) number++;
    return SaveFile.at(`${gameId}-${number}.txt`, record);
  }

  static canContinue(path: string, record: string): boolean {
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found?.isFile() || found.size > Buffer.byteLength(record)) return false;
    return record.startsWith(readFileSync(path, 'utf8'));
  }

  /** Whole or not at all, so that being killed in mid-write leaves the record as it was a move ago. */
  write(record: string): void {
    const draft = `${this.#realPath}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, record, { flush: true });
      renameSync(draft, this.#realPath);
    } catch (error) {
      rmSync(draft, { force: true });
      throw error;
    }
  }
}
