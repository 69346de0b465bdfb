import { Argument, type Command } from 'commander';
import { GAMES } from '../games/catalogue.ts';
import { BOT_CHOICES, houseRuleFlag, languageFlag, parseBot, parseCount } from './flags.ts';
import type { PlayFlags } from './play/plan.ts';

const EXAMPLES = `
The game is saved as a record after every move. Type "help" during play for the moves.

Examples:
  bananakil play banakil --bot expert --option rounds=3
  bananakil play banana-party --option players=3 --save monkeys.txt
  bananakil play --resume monkeys.txt`;

function addBot(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, parseBot(text)];
}

export function addPlay(program: Command): void {
  program
    .command('play')
    .description('Play a game against bots in the terminal.')
    .addArgument(new Argument('[game]', 'needed unless resuming').choices(GAMES.map(({ id }) => id)))
    .option('--bot <bot>', `${BOT_CHOICES}; once for all the other seats, or once for each`, addBot)
    .addOption(houseRuleFlag().conflicts('resume'))
    .option('--seat <n>', 'your seat (default: 1, or yours in the record)', parseCount)
    .option('--name <name>', 'your name in the record')
    .option('--seed <text>', 'the same seed and moves give the same game')
    .option('--save <file>', 'where to keep the record (default: a new file in this folder)')
    .option('--resume <file>', 'go on from the end of a record')
    .addOption(languageFlag())
    .addHelpText('after', EXAMPLES)
    .action(async (game: string | undefined, flags: PlayFlags) => (await import('./play/run.ts')).play(game, flags));
}
