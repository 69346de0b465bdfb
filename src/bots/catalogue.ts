import type { GameBots } from './bot.ts';

export type BotLoader = (gameId: string) => Promise<GameBots>;

const LOADERS = new Map<string, () => Promise<GameBots>>([
  ['banakil', async () => (await import('./banakil/bots.ts')).banakilBots],
  ['banana-party', async () => (await import('./banana-party/bots.ts')).partyBots],
]);

/** On demand, so that a browser fetches only the bots of the game being played. */
export async function loadBots(gameId: string): Promise<GameBots> {
  const load = LOADERS.get(gameId);
  if (!load) throw new Error(`There are no bots for the game "${gameId}".`);
  return load();
}
