import { hasEnded, isMyMove, until } from '../seat.ts';
import { legalMoves, promptCommands, type PromptCommand } from './commands.ts';
import type { Presenter } from './presenter.ts';
import type { Screen } from './screen.ts';

const SYNONYMS = new Map([
  ['?', 'help'],
  ['q', 'quit'],
  ['exit', 'quit'],
  ['legal', 'moves'],
  ['scores', 'score'],
]);

async function obey(line: string, presenter: Presenter, commands: readonly PromptCommand[]): Promise<void> {
  const { session, words } = presenter;
  const [typed] = line.split(/\s/, 1);
  const name = SYNONYMS.get(typed.toLowerCase()) ?? typed.toLowerCase();
  const command = commands.find((each) => each.name === name);
  if (command) return command.run(line.slice(typed.length).trim());
  const moves = line.split(';').filter((move) => move.trim() !== '');
  const refusal = moves.length > 0 ? await session.move(moves) : undefined;
  if (!refusal || hasEnded(session.getSnapshot())) return;
  presenter.warn(words.explain(refusal));
  if (refusal.code === 'unknown-move') presenter.offerHelp();
}

/** Takes moves and commands until the game ends, the player leaves or the input runs out. */
export async function playAsPerson(presenter: Presenter, screen: Screen, own: readonly PromptCommand[]): Promise<void> {
  const { session } = presenter;
  const commands = promptCommands(presenter, own);
  const suggest = (): string[] => [...legalMoves(presenter), ...commands.map(({ name }) => name)];
  void until(session, hasEnded).then(() => screen.close());
  try {
    for (;;) {
      if (!screen.isInteractive) await until(session, (snapshot) => isMyMove(snapshot) || hasEnded(snapshot));
      if (hasEnded(session.getSnapshot())) return;
      const line = await screen.readLine(suggest);
      if (line === undefined) return;
      await obey(line.trim(), presenter, commands);
    }
  } finally {
    screen.close();
  }
}
