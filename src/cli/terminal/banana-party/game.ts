import { pick, seededRandom } from '../../../core/random.ts';
import { bananaParty, type BananaParty } from '../../../games/banana-party/game.ts';
import type { PartyView } from '../../../games/banana-party/view.ts';
import type { Scene } from '../scene.ts';
import type { TerminalGame } from '../terminal-game.ts';
import { narrate } from './story.ts';
import { drawScores, drawTable } from './table.ts';

function task(view: PartyView, { t }: Scene): string {
  const legal = bananaParty.legal(view);
  if (view.owed.length > 0) {
    // The example changes as the game goes on, so that copying it does not become a habit for others to learn.
    const example = bananaParty.notation.formatMove(pick(legal, seededRandom(JSON.stringify(view))));
    return t('party.task.hang', { example });
  }
  if (view.phase === 'roll') return t('party.task.roll');
  return t('party.task.rotate', { count: view.rotationsLeft, example: bananaParty.notation.formatMove(legal[0]) });
}

export const partyInTerminal: TerminalGame<BananaParty> = {
  game: bananaParty,
  defaultBot: 'easy',
  moves: ({ t }) => [
    ['hang A1=1 B3=2', t('party.help.hang')],
    ['roll', t('party.help.roll')],
    ['rotate A3', t('party.help.rotate')],
    ['pass', t('party.help.pass')],
  ],
  table: drawTable,
  scores: drawScores,
  task,
  narrate,
};
