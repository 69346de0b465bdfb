import type { Refusal } from './types.ts';

/** The rules or the notation said no. An argument of the wrong kind throws a `TypeError` instead. */
export class RefusalError extends Error implements Refusal {
  override readonly name = 'RefusalError';
  readonly code: string;
  /** Where a record was refused: its line, from 1, or 0 for the record as a whole. */
  readonly line: number | undefined;

  constructor(refusal: Refusal, line?: number) {
    super(line ? `Line ${line}: ${refusal.message}` : refusal.message);
    this.code = refusal.code;
    this.line = line;
  }
}
