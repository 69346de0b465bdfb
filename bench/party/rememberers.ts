// Two-player opponents for the ladder: other ways to remember bare limbs than `normal`'s.
import type { Bot, Situation } from '../../src/bots/bot.ts';
import { cluesAbout, type Clue } from '../../src/bots/banana-party/clues.ts';
import { hideAnywhere } from '../../src/bots/banana-party/hide.ts';
import { ENDS, type End } from '../../src/bots/banana-party/layout.ts';
import { botWith, seatOf } from '../../src/bots/banana-party/turn.ts';
import { pick, type Random } from '../../src/core/random.ts';
import { nextSeat } from '../../src/core/seat.ts';
import type { BananaParty } from '../../src/games/banana-party/game.ts';

/** With two players, a limb and the neighbour's end of it have the same number. */
export function neighbourClues({ view, history }: Situation<BananaParty>): Clue[] {
  return cluesAbout(nextSeat(seatOf(view), view.options.players), history, view.options);
}

function notTurnedSinceHang(clues: readonly Clue[]): End[] {
  const recent = clues.slice(clues.findLastIndex((clue) => clue.type === 'hang'));
  return ENDS.filter((end) => !recent.some((clue) => clue.type === 'rotate' && clue.end === end));
}

function longestUnturned(clues: readonly Clue[], random: Random): End {
  const turned = ENDS.map((end) => clues.findLastIndex((clue) => clue.type === 'rotate' && clue.end === end));
  const stalest = ENDS.filter((end) => turned[end] === Math.min(...turned));
  return pick(stalest, random);
}

function rememberer(seek: (clues: Clue[], situation: Situation<BananaParty>) => End): Bot<BananaParty> {
  return botWith({ hide: hideAnywhere, seek: (situation) => seek(neighbourClues(situation), situation) });
}

export const REMEMBERERS: Readonly<Record<string, Bot<BananaParty>>> = {
  'plain rememberer': rememberer((clues, { random }) => pick(notTurnedSinceHang(clues), random)),
  'in-order rememberer': rememberer((clues) => notTurnedSinceHang(clues)[0]),
  'round-robin rememberer': rememberer((clues, { random }) => longestUnturned(clues, random)),
};
