import type { Command } from 'commander';
import { formatEntry } from '../core/entry.ts';
import type { Match } from '../core/match.ts';
import { explainRefusal } from '../locales/refusal-words.ts';
import { EXIT_FAILURE } from './failure.ts';
import { readRecordFile } from './record-file.ts';

interface ReplayFlags {
  readonly json?: boolean;
  readonly legal?: boolean;
}

function legalEntries(match: Match): string[] {
  return match.legal().map((entry) => formatEntry(match.game, entry));
}

async function replay(files: string[], flags: ReplayFlags): Promise<void> {
  for (const file of files) {
    const read = await readRecordFile(file);
    if (read.ok) {
      const { match } = read.value;
      const legal = flags.legal ? legalEntries(match) : undefined;
      console.log(JSON.stringify({ game: match.game.id, ...match.standing(), legal }));
    } else {
      const { line, code } = read.refusal;
      console.log(JSON.stringify({ error: { line, code, message: explainRefusal(read.refusal) } }));
      process.exitCode = EXIT_FAILURE;
    }
  }
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('Check each record and tell how it stands.')
    .argument('<file...>', 'records to check')
    .option('--json', 'print one line of JSON a file')
    .option('--legal', 'also list every legal move')
    .addHelpText('after', '\nExample:\n  bananakil replay game.txt --json --legal')
    .action(replay);
}
