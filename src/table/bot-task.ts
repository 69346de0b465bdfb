import { loadBots, type BotLoader } from '../bots/catalogue.ts';
import { seededRandom } from '../core/random.ts';
import type { BotTask } from './ports.ts';

/** Makes a bot's decision on this thread. A worker exposes this function, and is then a `BotRunner`. */
export async function runBotTask(task: BotTask, load: BotLoader = loadBots): Promise<unknown> {
  const { game, level, view, history, seed, effort } = task;
  const { levels } = await load(game);
  return levels[level].choose({ view, history, random: seededRandom(seed), effort });
}
