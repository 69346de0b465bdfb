import { banakil, type Banakil } from '../../games/banakil/game.ts';
import type { Bot, GameBots } from '../bot.ts';
import { randomBot } from '../random.ts';
import { easy } from './easy.ts';
import { NORMAL } from './hold-back.ts';
import { sightOfView } from './sight.ts';
import { nextMove } from './turn.ts';

const normal: Bot<Banakil> = { choose: ({ view }) => nextMove(sightOfView(view), NORMAL) };

export const banakilBots: GameBots<Banakil> = {
  levels: { random: randomBot(banakil), easy, normal, expert: normal },
  coach: {
    hint: (situation) => ({ move: normal.choose(situation), reason: { code: 'best-odds' } }),
    judge: () => undefined,
  },
};
