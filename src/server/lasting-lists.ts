// A view's list of finished rounds grows all game, yet changes only between rounds. Copying it to a bot's thread item
// by item would make each move dearer than the last. So it crosses as one text, which the thread parses once.

/** A shorter list is as quick to copy. */
const SHORTEST = 4;
/** How many parsed lists a thread keeps: about one for each long game with bots. */
const MOST_KEPT = 500;

interface ListText {
  readonly id: number;
  readonly json: string;
}

export interface SplitView {
  /** With `null` in place of each of the `lists`. */
  readonly view: unknown;
  readonly lists: readonly (readonly [field: string, list: ListText])[];
}

/** `null` for a list that has been in one view only, as most are made afresh for each. Views are never changed. */
const texts = new WeakMap<readonly unknown[], ListText | null>();
let lastId = 0;

function textIfLasting(value: unknown): ListText | null {
  if (!Array.isArray(value) || value.length < SHORTEST || typeof value[0] !== 'object') return null;
  const text = texts.has(value) ? (texts.get(value) ?? { id: ++lastId, json: JSON.stringify(value) }) : null;
  texts.set(value, text);
  return text;
}

/** On the server's thread. */
export function takeOutLists(view: unknown): SplitView {
  const lists: [string, ListText][] = [];
  let rest = view;
  for (const [field, value] of Object.entries(view ?? {})) {
    const text = textIfLasting(value);
    if (!text) continue;
    lists.push([field, text]);
    rest = { ...(rest as object), [field]: null };
  }
  return { view: rest, lists };
}

/** The least recently used first. */
const parsed = new Map<number, unknown>();

function parseOnce({ id, json }: ListText): unknown {
  const list: unknown = parsed.get(id) ?? JSON.parse(json);
  parsed.delete(id);
  parsed.set(id, list);
  const [oldest] = parsed.keys();
  if (parsed.size > MOST_KEPT) parsed.delete(oldest);
  return list;
}

/** On a bot's thread: the view as it was. */
export function putBackLists({ view, lists }: SplitView): unknown {
  if (lists.length === 0) return view;
  return { ...(view as object), ...Object.fromEntries(lists.map(([field, text]) => [field, parseOnce(text)])) };
}
