import { BOT_LEVELS } from '../../bots/bot.ts';
import { loadBots } from '../../bots/catalogue.ts';
import { parseOptions, type OptionInput } from '../../core/options.ts';
import { quote } from '../../core/refusal.ts';
import { GAMES } from '../../games/catalogue.ts';
import { explainRefusal } from '../../locales/refusal-words.ts';
import { EXIT_USAGE, Failure } from '../failure.ts';
import { isOutsideBot } from '../outside-bot.ts';
import type { Contest, Entrant } from './contest.ts';

/** A contest as the command line names it: plain data, which can be sent to a worker. */
export interface Plan extends Pick<Contest, 'games' | 'seed' | 'keepsRecords'> {
  readonly game: string;
  readonly options: OptionInput;
  readonly bots: readonly string[];
}

/** Looks the game and its bots up in the catalogues. */
export async function contestOf(plan: Plan): Promise<Contest> {
  const game = GAMES.find(({ id }) => id === plan.game.toLowerCase());
  if (!game) {
    const details = { name: quote(plan.game), known: GAMES.map(({ id }) => id).join(', ') };
    throw new Failure(explainRefusal({ code: 'unknown-game', details }), EXIT_USAGE);
  }
  const options = parseOptions(game.options, plan.options);
  if (!options.ok) throw new Failure(explainRefusal(options.refusal), EXIT_USAGE);

  const { levels } = await loadBots(game.id);
  const entrants = plan.bots.map((name): Entrant => {
    if (isOutsideBot(name)) return { name };
    const level = BOT_LEVELS.find((each) => each === name.toLowerCase());
    if (level) return { name, bot: levels[level] };
    const known = `${BOT_LEVELS.join(', ')} or exec:COMMAND`;
    throw new Failure(`There is no bot called “${quote(name)}”. A bot is ${known}.`, EXIT_USAGE);
  });
  return { ...plan, game, options: options.value, entrants };
}
