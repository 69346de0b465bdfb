// A new version waits until every window of the app has closed, or until the player asks for it away from any game.
import { useEffect } from 'react';
import { createStore, useStore } from '../ui/store.ts';

const GAME_OPEN_LOCK = 'bananakil:game-open';

const isUpdateWaiting = createStore(false);
/**
 * The player has asked for the new version. Chromium switches only once the old worker is idle, and any request that
 * overlaps the switch puts it off until none has come for a while. So pages must not poll meanwhile.
 */
export const isSwitching = createStore(false);
let registration: ServiceWorkerRegistration | undefined;

/** Makes the app work offline. Browsers allow that only over HTTPS and on the device that serves it. */
export async function keepOffline(): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  registration = await navigator.serviceWorker.register('/sw.js').catch(() => undefined);
  const look = (): void => isUpdateWaiting.set(Boolean(registration?.waiting && navigator.serviceWorker.controller));
  const watch = (): void => registration?.installing?.addEventListener('statechange', look);
  registration?.addEventListener('updatefound', watch);
  watch();
  look();
}

export function useIsUpdateWaiting(): boolean {
  return useStore(isUpdateWaiting);
}

/** Lets the app's other windows see that this one has a game open. */
export function useUpdatesHeld(): void {
  useEffect(() => {
    if (!('locks' in navigator)) return undefined;
    let release = (): void => undefined;
    const closed = new Promise<void>((resolve) => (release = resolve));
    navigator.locks.request(GAME_OPEN_LOCK, { mode: 'shared' }, () => closed).catch(() => undefined);
    return release;
  }, []);
}

export async function isAnyGameOpen(): Promise<boolean> {
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  return held.some((lock) => lock.name === GAME_OPEN_LOCK);
}

/** Reloads this window, and no other, in the newest version. */
export async function applyUpdate(): Promise<void> {
  isSwitching.set(true);
  // A version that is here already must not wait on a network that may never answer.
  if (!registration?.waiting) await registration?.update().catch(() => undefined);
  const next = registration?.installing ?? registration?.waiting;
  if (!next) return location.reload();
  const proceed = (): void => {
    if (next.state === 'installed') next.postMessage({ type: 'SKIP_WAITING' });
    if (next.state === 'activated' || next.state === 'redundant') location.reload();
  };
  next.addEventListener('statechange', proceed);
  proceed();
}
