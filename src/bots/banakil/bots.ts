import { banakil, type Banakil } from '../../games/banakil/game.ts';
import type { GameBots } from '../bot.ts';
import { randomBot } from '../random.ts';

const random = randomBot(banakil);

export const banakilBots: GameBots<Banakil> = {
  levels: { random, easy: random, normal: random, expert: random },
  coach: { hint: (situation) => ({ move: random.choose(situation), reason: { code: 'any' } }), judge: () => undefined },
};
