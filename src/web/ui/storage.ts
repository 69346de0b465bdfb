const PREFIX = 'bananakil:';
/** Written beside every value. A change to any stored shape raises it, and `load` goes on reading the old ones. */
const STORAGE_VERSION = 1;

/** What the browser would not store (a private window, a full disk). It lasts until the page closes. */
const unsaved = new Map<string, string>();

function readText(name: string): string | null {
  try {
    return unsaved.get(name) ?? localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** The stored value, or `undefined` if there is none or it cannot be read. */
export function load<Value>(name: string): Value | undefined {
  try {
    const stored = JSON.parse(readText(name) ?? 'null') as { version?: number; value?: Value } | null;
    return stored?.version === STORAGE_VERSION ? stored.value : undefined;
  } catch {
    return undefined;
  }
}

/** False when the browser refused, so that the value is kept only until the page closes. */
export function save(name: string, value: unknown): boolean {
  const text = JSON.stringify({ version: STORAGE_VERSION, value });
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, text);
    return false;
  }
}

export function forget(name: string): void {
  unsaved.delete(name);
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    // Storage is unavailable, so it holds nothing to remove.
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export function namesStarting(start: string): string[] {
  const ours = storedKeys().filter((key) => key.startsWith(PREFIX));
  const names = new Set([...ours.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...names].filter((name) => name.startsWith(start));
}

/** Calls back when another tab stores a new value under this name. Returns a function that stops listening. */
export function onChangeElsewhere(name: string, listener: () => void): () => void {
  const hear = (event: StorageEvent): void => {
    if (event.key === PREFIX + name && event.newValue !== null) listener();
  };
  addEventListener('storage', hear);
  return () => removeEventListener('storage', hear);
}
