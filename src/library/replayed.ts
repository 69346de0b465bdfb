import { parseRecord, type ReplayedRecord } from '../core/record-reader.ts';
import { GAMES } from '../games/catalogue.ts';
import { badArgument, valueOrThrow } from './arguments.ts';

export function expectRecord(record: unknown): ReplayedRecord {
  if (typeof record !== 'string' && !(record instanceof Uint8Array)) {
    throw badArgument('record', 'a string or a Uint8Array', record);
  }
  return valueOrThrow(parseRecord(record, GAMES));
}
