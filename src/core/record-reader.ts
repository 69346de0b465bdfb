import { decodeText, linesOf } from './decode.ts';
import { parseEntry } from './entry.ts';
import type { Game } from './game.ts';
import { Match } from './match.ts';
import { isHeaderLine, readHeader, refuseLine, startsHeader, type Line } from './record-header.ts';
import type { GameRecord, LocatedRefusal } from './record.ts';
import { accept, type Result } from './refusal.ts';
import { splitWords } from './words.ts';

const MEGABYTE = 1024 * 1024;
/** A hundred rounds of the slowest legal play come to about half of this. */
export const LARGEST_RECORD_BYTES = 4 * MEGABYTE;
/** A deal, the longest entry, has about 350 characters. */
const LONGEST_LINE = 10_000;
const MOST_HEADER_LINES = 200;

export interface ReplayedRecord {
  readonly record: GameRecord;
  /** The game as it stands after the last entry. */
  readonly match: Match;
  /** The line of the file on which each entry stands. */
  readonly entryLines: readonly number[];
}

/** The lines from the header on, less blanks and comments. Words are split only as far as a line may run. */
function* meaningfulLines(text: string, games: readonly Game[]): Generator<Line, undefined> {
  let number = 0;
  let started = false;
  for (const lineText of linesOf(text)) {
    number++;
    if (lineText.trim() === '') continue;
    const line = { number, text: lineText, words: splitWords(lineText.slice(0, LONGEST_LINE)) };
    started ||= startsHeader(line, games);
    if (started && line.words.length > 0 && !line.words[0].startsWith('#')) yield line;
  }
}

function refuseLongLine(line: Line): Result<never, LocatedRefusal> {
  return refuseLine(line.number, 'line-too-long', { most: LONGEST_LINE });
}

/** Reads a record forgivingly and referees every entry. It never throws, whatever the input. */
export function parseRecord(
  input: string | Uint8Array,
  games: readonly Game[],
): Result<ReplayedRecord, LocatedRefusal> {
  if (input.length > LARGEST_RECORD_BYTES) {
    return refuseLine(0, 'record-too-large', { megabytes: LARGEST_RECORD_BYTES / MEGABYTE });
  }
  const lines = meaningfulLines(typeof input === 'string' ? input : decodeText(input), games);

  const headerLines: Line[] = [];
  let line = lines.next().value;
  if (!line) return refuseLine(0, 'no-header', { known: games.map((game) => game.id).join(', ') });
  for (; line && isHeaderLine(line); line = lines.next().value) {
    if (line.text.length > LONGEST_LINE) return refuseLongLine(line);
    if (headerLines.push(line) > MOST_HEADER_LINES) {
      return refuseLine(line.number, 'header-too-long', { most: MOST_HEADER_LINES });
    }
  }
  const header = readHeader(headerLines, games, line?.number ?? 0);
  if (!header.ok) return header;

  const match = new Match(header.value.game, header.value.options);
  const entryLines: number[] = [];
  for (; line; line = lines.next().value) {
    if (line.text.length > LONGEST_LINE) return refuseLongLine(line);
    if (isHeaderLine(line)) return refuseLine(line.number, 'header-after-entry', { word: line.words[0] });
    const entry = parseEntry(match.game, line.text);
    const refusal = entry.ok ? match.play(entry.value) : entry.refusal;
    if (refusal) return refuseLine(line.number, refusal.code, refusal.details);
    entryLines.push(line.number);
  }
  return accept({ record: { ...header.value, entries: match.entries.slice() }, match, entryLines });
}
