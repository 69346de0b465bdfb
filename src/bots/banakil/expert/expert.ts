import type { Random } from '../../../core/random.ts';
import type { Banakil } from '../../../games/banakil/game.ts';
import type { Bot, Situation } from '../../bot.ts';
import { cheapest } from '../choice.ts';
import { Guesser } from './guesser.ts';
import { outlookOf, type Outlook } from './outlook.ts';
import { countedDiscards, dilemmaOf, DOUBT, type Plan } from './plans.ts';
import { search } from './search.ts';
import { tryOut } from './trial.ts';
import { winChance } from './worth.ts';

export interface Decision {
  readonly outlook: Outlook;
  readonly plan: Plan;
  /** Whether the playouts overruled the expert's first thought. */
  readonly isSurprise: boolean;
}

/** Going out is given up only if it loses the game on every one of this many guesses. */
const GUESSES_TO_BE_SURE = 24;

function losesTheGame(plan: Plan, { view, readings, style }: Outlook, random: Random): boolean {
  const guesser = new Guesser(view, readings, style);
  for (let count = 0; count < GUESSES_TO_BE_SURE; count++) {
    if (winChance(tryOut(plan.moves, guesser.guess(random)), view.turn) > 0) return false;
  }
  return true;
}

export function decide(situation: Situation<Banakil>): Decision {
  const { view, random, effort = 1 } = situation;
  const outlook = outlookOf(situation);
  const dilemma = dilemmaOf(outlook);
  let plan = search(dilemma, outlook, effort, random);
  if (plan.goesOut && view.hand.length > 1 && losesTheGame(plan, outlook, random)) {
    const stayIn: Plan = { moves: [cheapest(countedDiscards(outlook)).move], hunch: plan.hunch };
    plan = search({ plans: [plan, stayIn], doubt: DOUBT.holdOrLay }, outlook, effort, random);
  }
  return { outlook, plan, isSurprise: plan !== dilemma.plans[0] };
}

export const expert: Bot<Banakil> = { choose: (situation) => decide(situation).plan.moves[0] };
