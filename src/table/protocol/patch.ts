type Primitive = string | number | boolean | null;

/**
 * How one JSON value became another:
 * - a primitive, or `[value]`, replaces it;
 * - `[start, removed, ...added]` splices a list;
 * - `{ key: patch }` changes some of an object's fields or a list's items.
 */
export type Patch = Primitive | readonly unknown[] | { readonly [key: string]: Patch };

type Fields = Record<string, unknown>;

function isCompound(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

/** Every move compares dozens of objects, and `Object.keys` would make a list for each. */
function countFields(fields: Fields): number {
  let count = 0;
  for (const _ in fields) count++;
  return count;
}

/** Whether two JSON values are the same, in any order of fields. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isCompound(a) || !isCompound(b)) return false;
  if (Array.isArray(a) || Array.isArray(b)) return Array.isArray(a) && Array.isArray(b) && areListsEqual(a, b);
  for (const key in a) if (!isEqual(a[key], b[key]) || !(key in b)) return false;
  return countFields(a) === countFields(b);
}

function areListsEqual(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (!isEqual(a[index], b[index])) return false;
  return true;
}

function splice(before: readonly unknown[], after: readonly unknown[]): Patch {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && isEqual(before[start], after[start])) start++;
  let kept = 0;
  while (start + kept < shorter && isEqual(before.at(-1 - kept), after.at(-1 - kept))) kept++;
  return [start, before.length - start - kept, ...after.slice(start, after.length - kept)];
}

type Changes = Record<string, Patch> | undefined;

function diffLists(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  if (before.length !== after.length) return splice(before, after);
  let changes: Changes;
  for (let index = 0; index < after.length; index++) {
    if (before[index] === after[index]) continue;
    const change = diff(before[index], after[index]);
    if (change !== undefined) (changes ??= {})[index] = change;
  }
  return changes;
}

function diffFields(before: Fields, after: Fields): Patch | undefined {
  let changes: Changes;
  let unmatched = countFields(before);
  for (const key in after) {
    const old = before[key];
    if (old === undefined && !(key in before)) return [after];
    unmatched--;
    const change = diff(old, after[key]);
    if (change !== undefined) (changes ??= {})[key] = change;
  }
  return unmatched === 0 ? changes : [after];
}

/** `undefined` when nothing changed. The patch depends on the two values alone, so it tells no more than they do. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!isCompound(after)) return (after ?? null) as Primitive;
  if (!isCompound(before)) return [after];
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after);
  return Array.isArray(before) || Array.isArray(after) ? [after] : diffFields(before, after);
}

/** A new value that shares with `before` all that did not change. */
export function applyPatch<Value>(before: Value, patch: Patch | undefined): Value {
  if (patch === undefined) return before;
  if (!isCompound(patch)) return patch as Value;
  if (Array.isArray(patch)) {
    if (patch.length === 1) return patch[0] as Value;
    const [start, removed, ...added] = patch as unknown as [number, number, ...unknown[]];
    return (before as unknown[]).toSpliced(start, removed, ...added) as Value;
  }
  const after = (Array.isArray(before) ? before.slice() : { ...before }) as Fields;
  for (const [key, change] of Object.entries(patch)) after[key] = applyPatch(after[key], change as Patch);
  return after as Value;
}
