import { bananaParty, type BananaParty } from '../../games/banana-party/game.ts';
import type { GameBots } from '../bot.ts';
import { randomBot } from '../random.ts';

const random = randomBot(bananaParty);

export const partyBots: GameBots<BananaParty> = {
  levels: { random, easy: random, normal: random, expert: random },
  coach: { hint: (situation) => ({ move: random.choose(situation), reason: { code: 'any' } }), judge: () => undefined },
};
