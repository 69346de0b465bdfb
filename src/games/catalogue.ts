import type { Game } from '../core/game.ts';
import { banakil } from './banakil/game.ts';
import { bananaParty } from './banana-party/game.ts';

export const GAMES: readonly Game[] = [banakil, bananaParty];
