import { Match } from '../../src/core/match.ts';
import { parseRecord } from '../../src/core/record-reader.ts';
import { bananaParty } from '../../src/games/banana-party/game.ts';

/** Two players have hung their monkeys, and seat 1 is to roll. */
export const HUNG = ['first 1', '1 hang A1=1 A3=1 B2=2 B4=2', '2 hang A2=2 A5=1 B3=1 B4=2'];

/** A record of Banana Party, from its `option` lines and its entries. */
export function partyRecord(...lines: string[]): string {
  return ['game banana-party', ...lines].join('\n');
}

export function partyAfter(...lines: string[]) {
  const parsed = parseRecord(partyRecord(...lines), [bananaParty]);
  if (!parsed.ok) throw new Error(`Refused: ${JSON.stringify(parsed.refusal)}`);
  const { options, entries } = parsed.value.record;
  const match = new Match(bananaParty, options);
  for (const entry of entries) match.play(entry);
  return match;
}

/** The last line as one seat lives it. */
export function lastEntry(seat: number, ...lines: string[]) {
  const match = partyAfter(...lines);
  return { told: match.lastTold(seat), before: partyAfter(...lines.slice(0, -1)).view(seat), after: match.view(seat) };
}
