// Updates as shorter text, for clients with the feature `packing`: JSON whose commonest strings are one character each.
import type { Update } from './messages.ts';

/** None of these occurs in JSON outside a string. The first stands for the first word, and so on. */
const CODES = "ABCDEFGHIJKLMNOPQRSTUVWXYZbcdghijkmopqvwxyz!#$%&'()*/;<=>?@^_|~`";
const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
const STRING_OR_CODE = new RegExp(`${STRING}|[${CODES}]`, 'g');

const KEYS = `0 1 2 3 info seats standInAt deadline waiting made steps seat move type card cards meld end count drawn
  taken hand phase turn handSizes deckSize discards melds down barred idle idleTurns allAtOnce kind owner suit low high
  two twoAt jokerAt limb fall icon rotationsLeft supply gangs bananas`.split(/\s+/);
const VALUES = 'draw take run set add discard lay pick-up roll rotate die'.split(' ');

/** A welcome carries this list, so it may change freely. It is a matter of size alone. */
export const WORDS: readonly string[] = [...KEYS.map((key) => `"${key}":`), ...VALUES.map((value) => `"${value}"`)];

const KEY_CODES = new Map(KEYS.map((key, index) => [key, CODES[index]]));
const VALUE_CODES = new Map(VALUES.map((value, index) => [value, CODES[KEYS.length + index]]));

function packList(list: readonly unknown[]): string {
  let text = '';
  for (let index = 0; index < list.length; index++) text += (index > 0 ? ',' : '') + packValue(list[index]);
  return `[${text}]`;
}

function packFields(fields: Readonly<Record<string, unknown>>): string {
  let text = '';
  for (const key in fields) {
    const value = fields[key];
    if (value === undefined) continue;
    if (text !== '') text += ',';
    text += (KEY_CODES.get(key) ?? `${JSON.stringify(key)}:`) + packValue(value);
  }
  return `{${text}}`;
}

function packValue(value: unknown): string {
  if (typeof value === 'number') return Number.isFinite(value) ? `${value}` : 'null';
  if (typeof value === 'string') return VALUE_CODES.get(value) ?? JSON.stringify(value);
  if (typeof value === 'boolean') return `${value}`;
  if (typeof value !== 'object' || value === null) return 'null';
  return Array.isArray(value) ? packList(value) : packFields(value as Record<string, unknown>);
}

export function pack({ info, own, made, steps }: Update): string {
  return packFields({ info, own, made, steps });
}

export function unpack(packed: string, words: readonly string[]): Update {
  const json = packed.replace(STRING_OR_CODE, (found) => (found.length === 1 ? words[CODES.indexOf(found)] : found));
  return { type: 'update', ...(JSON.parse(json) as Omit<Update, 'type'>) };
}
