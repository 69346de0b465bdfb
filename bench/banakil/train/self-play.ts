import { bestOf, candidatesAt, type Candidate, type Judge } from '../../../src/bots/banakil/expert/decision.ts';
import { QUICK_LOOK } from '../../../src/bots/banakil/expert/plans.ts';
import { positionOf } from '../../../src/bots/banakil/expert/position.ts';
import { outcomeOf, type Outcome } from '../../../src/bots/banakil/expert/win-chance.ts';
import type { Bot } from '../../../src/bots/bot.ts';
import { pick, type Random } from '../../../src/core/random.ts';
import { allSeats, type Seat } from '../../../src/core/seat.ts';
import { applyMove } from '../../../src/games/banakil/apply.ts';
import { banakil, type Banakil } from '../../../src/games/banakil/game.ts';
import type { BanakilMove } from '../../../src/games/banakil/move.ts';
import { scoresByPlayer, sideOf, type BanakilOptions } from '../../../src/games/banakil/options.ts';
import { isInPlay, type BanakilState } from '../../../src/games/banakil/state.ts';
import { tellMove, viewOf, type BanakilTold } from '../../../src/games/banakil/view.ts';
import { examplesAt } from './inference.ts';

/** The learner, which explores and is learned from; an earlier network; or a bot of another style. */
export type Player = { readonly judge: Judge; readonly learns: boolean } | Bot<Banakil>;

/** A position that the learner chose, and how much better its best choice looked. */
interface Step {
  readonly inputs: readonly number[];
  readonly regret: Outcome;
}

export type RowWriter = (row: readonly number[]) => void;

/** Where a game's examples go, for whichever network is being trained. */
export interface Writers {
  /** Takes a position's inputs, the regret, the round's outcome, how many of the seat's follow, and their weight. */
  readonly value?: RowWriter;
  readonly inference?: RowWriter;
}

/** Where rounds swing less, each says more, and a point is worth more. These are the ratios of their variances. */
const WEIGHTS = { rulebook: 1, rarelyDoubled: 2, byPlayer: 3 };

function weightOf(options: BanakilOptions): number {
  if (scoresByPlayer(options)) return WEIGHTS.byPlayer;
  return options['double-hand'] === 'opponents-down' ? WEIGHTS.rulebook : WEIGHTS.rarelyDoubled;
}

/** The learner sees each choice's worth with up to this much noise, drawn anew for each decision. */
const NOISES = [0, 0, 0, 1, 1, 2, 2, 4, 8, 25];
const FINEST = 1000;
/** A quick look on most turns costs a little strength, and gives far more games. */
const BREADTHS = [QUICK_LOOK, QUICK_LOOK, QUICK_LOOK, 3];

function explore(candidates: readonly Candidate[], random: Random): Candidate {
  const noise = pick(NOISES, random);
  const worths = candidates.map(({ merit }) => merit + (noise * random.below(FINEST)) / FINEST);
  return candidates[worths.indexOf(Math.max(...worths))];
}

function playRound(state: BanakilState, players: readonly Player[], random: Random, write: Writers): void {
  const before = { options: state.options, scores: state.scores, rounds: state.rounds };
  const history: BanakilTold[] = [];
  const steps = players.map((): Step[] => []);

  function movesOf(seat: Seat): readonly BanakilMove[] {
    const player = players[seat - 1];
    const view = viewOf(state, seat);
    if ('choose' in player) {
      const situation = { view, history, random };
      const move = player.choose(situation);
      if (write.inference && move.type === 'discard') examplesAt(situation, move.card, state).forEach(write.inference);
      return [move];
    }
    const candidates = candidatesAt(positionOf(view, history), { ...player.judge, breadth: pick(BREADTHS, random) });
    const best = bestOf(candidates);
    if (!player.learns || !best.inputs) return best.moves;
    const { moves, outcome, inputs = [] } = explore(candidates, random);
    const regret = { lead: best.outcome.lead - outcome.lead, swing: best.outcome.swing - outcome.swing };
    steps[seat - 1].push({ inputs, regret });
    return moves;
  }

  while (isInPlay(state.phase)) {
    const seat = state.turn;
    for (const move of movesOf(seat)) {
      applyMove(state, move);
      history.push(tellMove(state, seat, move, null));
    }
  }
  for (const seat of allSeats(players.length)) {
    const { lead, swing } = outcomeOf(before, state, sideOf(seat, state.options));
    for (const [index, { inputs, regret }] of steps[seat - 1].entries()) {
      const following = steps[seat - 1].length - 1 - index;
      write.value?.(inputs.concat([regret.lead, regret.swing, lead, swing, following, weightOf(state.options)]));
    }
  }
}

/** Players who learn to stall would otherwise spend the time on one game. */
const MOST_ROUNDS = 14;

/** Plays a game with no referee, since every player is trusted, and gives its last state. */
export function playTrainingGame(
  options: BanakilOptions,
  players: readonly Player[],
  random: Random,
  write: Writers,
): BanakilState {
  const state = banakil.start(options);
  while (state.phase !== 'over' && state.rounds.length < MOST_ROUNDS) {
    banakil.applyChance(state, banakil.makeChance(state, random));
    playRound(state, players, random, write);
  }
  return state;
}
