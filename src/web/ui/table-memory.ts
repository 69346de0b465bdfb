import { useCallback, useMemo } from 'react';
import { forget, load, namesStarting, save } from './storage.ts';
import { createStore, useStore } from './store.ts';

type Update<Value> = Value | ((previous: Value) => Value);

/** Like `useState`, but the value (plain JSON) survives a reload. With a `null` key nothing is kept. */
export function useTableMemory<Value>(
  memoryKey: string | null,
  name: string,
  initial: Value,
): [Value, (update: Update<Value>) => void] {
  const storedName = memoryKey === null ? null : `memory/${memoryKey}/${name}`;
  const store = useMemo(() => {
    const stored = storedName === null ? undefined : load<Value>(storedName);
    return createStore(stored === undefined ? initial : stored);
    // oxlint-disable-next-line react/exhaustive-deps -- as with useState, only the first initial value counts
  }, [storedName]);
  const remember = useCallback(
    (update: Update<Value>) => {
      const value = update instanceof Function ? update(store.get()) : update;
      if (storedName !== null) save(storedName, value);
      store.set(value);
    },
    [store, storedName],
  );
  return [useStore(store), remember];
}

/** Memory keys start with their table's id. */
export function forgetTableMemory(tableId: string): void {
  for (const name of namesStarting(`memory/${tableId}/`)) forget(name);
}
