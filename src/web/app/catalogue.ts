import i18next from 'i18next';
import type { ComponentType } from 'react';
import type { BotLevel } from '../../bots/bot.ts';
import type { GameModule } from '../ui/game-module.ts';
import { REFUSAL_NAMESPACES } from '../ui/refusal-text.ts';

const COVERS = import.meta.glob<ComponentType>('../*/cover.tsx', { import: 'default', eager: true });
const MODULES = import.meta.glob<GameModule>('../*/module.{ts,tsx}', { import: 'default' });
const moduleOf = (id: string): Promise<GameModule> =>
  (MODULES[`../${id}/module.ts`] ?? MODULES[`../${id}/module.tsx`])();

/** What the app knows of a game before loading it. Its name and tagline are worded under `game.ID`. */
export interface GameCard {
  readonly id: 'banakil' | 'banana-party';
  readonly Cover: ComponentType;
  readonly defaultBot: BotLevel;
  /** The options of a shorter game that the home page offers too. */
  readonly short?: Readonly<Record<string, string>>;
  readonly load: () => Promise<GameModule>;
}

export const GAME_CARDS: readonly GameCard[] = [
  {
    id: 'banakil',
    Cover: COVERS['../banakil/cover.tsx'] ?? (() => null),
    defaultBot: 'normal',
    load: () => moduleOf('banakil'),
  },
  {
    id: 'banana-party',
    Cover: COVERS['../banana-party/cover.tsx'] ?? (() => null),
    defaultBot: 'easy',
    short: { bananas: '12' },
    load: () => moduleOf('banana-party'),
  },
];

export function findCard(gameId: string): GameCard | undefined {
  return GAME_CARDS.find((card) => card.id === gameId);
}

export function gameName(gameId: string): string {
  const card = findCard(gameId);
  return card ? i18next.t(`game.${card.id}.name`) : gameId;
}

const loading = new Map<string, Promise<GameModule>>();

async function loadWithWords(gameId: string): Promise<GameModule> {
  const card = findCard(gameId);
  if (!card) throw new Error(`This version of the app has no game "${gameId}".`);
  const [module] = await Promise.all([card.load(), i18next.loadNamespaces([gameId, ...REFUSAL_NAMESPACES])]);
  return module;
}

/** The same promise each time, as React's `use` requires. */
export function loadGame(gameId: string): Promise<GameModule> {
  const promise = loading.get(gameId) ?? loadWithWords(gameId);
  loading.set(gameId, promise);
  return promise;
}
