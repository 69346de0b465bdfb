import { banakilBots } from '../bots/banakil/bots.ts';
import { partyBots } from '../bots/banana-party/bots.ts';
import type { GameBots } from '../bots/bot.ts';
import type { Game, GameTypes } from '../core/game.ts';
import { quote } from '../core/refusal.ts';
import { banakil } from '../games/banakil/game.ts';
import { bananaParty } from '../games/banana-party/game.ts';
import { expectText, refusalError } from './arguments.ts';
import { describeBanakil } from './banakil-view.ts';
import { describeParty } from './party-view.ts';
import type { GameId, View } from './types.ts';

/** One game as the library offers it. */
export interface Offer<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly bots: GameBots<T>;
  /** Copies the engine's view into the public one. */
  describe(view: T['view']): View;
}

const OFFERS: Record<GameId, Offer> = {
  banakil: { game: banakil, bots: banakilBots, describe: describeBanakil },
  'banana-party': { game: bananaParty, bots: partyBots, describe: describeParty },
};

export function expectGame(id: unknown): Offer {
  const name = expectText(id, 'game');
  if (Object.hasOwn(OFFERS, name)) return OFFERS[name as GameId];
  throw refusalError({ code: 'unknown-game', details: { name: quote(name), known: Object.keys(OFFERS).join(', ') } });
}
