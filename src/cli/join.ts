import { InvalidArgumentError, type Command } from 'commander';
import { parseLink, type TableAddress } from '../client/links.ts';
import { BOT_CHOICES, languageFlag, parseBot, parseCount } from './flags.ts';
import type { JoinFlags } from './join/run.ts';

const EXAMPLES = `
It prints your private seat link. Give that as the URL to return to your seat.

Examples:
  bananakil join https://cards.example/t/3f9c1a --name Lina
  bananakil join https://cards.example/t/3f9c1a --bot "exec:python3 my_bot.py"`;

function parseUrl(text: string): TableAddress {
  const address = parseLink(text);
  if (!address) throw new InvalidArgumentError('A table’s link looks like https://cards.example/t/3f9c1a.');
  // Taken for an invitation, a seat link that was cut short would cost a second seat.
  if (!address.token && text.includes('#seat')) throw new InvalidArgumentError('This seat link is not whole.');
  return address;
}

export function addJoin(program: Command): void {
  program
    .command('join')
    .description('Take a seat at a server’s table, yourself or with a bot.')
    .argument('<url>', 'an invitation, or a private seat link', parseUrl)
    .option('--bot <bot>', `let a bot play: ${BOT_CHOICES}`, parseBot)
    .option('--name <name>', 'the name that the others see')
    .option('--seat <n>', 'the seat to take (default: the first free one)', parseCount)
    .addOption(languageFlag())
    .addHelpText('after', EXAMPLES)
    .action(async (address: TableAddress, flags: JoinFlags) => (await import('./join/run.ts')).join(address, flags));
}
