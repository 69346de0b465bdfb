import type { Game, GameTypes } from '../core/game.ts';
import type { Match } from '../core/match.ts';
import type { Bot } from './bot.ts';
import { playGame } from './bout.ts';
import { outcomeOf, pairingOf, RIVALS, TWINS, type Outcome, type Pairing } from './pairing.ts';
import { Ratio, type Estimate } from './statistics.ts';

export interface Series<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly options: T['options'];
  /** A, then B. */
  readonly bots: readonly Bot<T>[];
  readonly games: number;
  readonly seed: string;
}

export interface RivalSummary {
  /** Shared wins count as fractions. */
  readonly wins: number;
  readonly winRate: Estimate;
  /** A game. */
  readonly points: Estimate;
}

export interface Summary {
  readonly games: number;
  readonly moves: number;
  /** Games whose win A and B shared. */
  readonly shared: number;
  readonly rivals: readonly RivalSummary[];
  /** A's points less B's, a game and, where there are rounds, a round. */
  readonly lead: Estimate;
  readonly leadPerRound: Estimate | null;
}

function total(outcomes: readonly Outcome[], figure: (outcome: Outcome) => number): number {
  return outcomes.reduce((sum, outcome) => sum + figure(outcome), 0);
}

/** Sums up outcomes, given in the order of their games. Twins share their luck, so they count as one sample. */
export class Tally {
  #twins: Outcome[] = [];
  #games = 0;
  #moves = 0;
  #rounds = 0;
  #shared = 0;
  readonly #rivals = RIVALS.map(() => ({ wins: 0, winRate: new Ratio(), points: new Ratio() }));
  readonly #lead = new Ratio();
  readonly #leadPerRound = new Ratio();

  add(outcome: Outcome): void {
    this.#games++;
    this.#moves += outcome.moves;
    this.#rounds += outcome.rounds;
    if (outcome.wins.every((share) => share > 0)) this.#shared++;
    if (this.#twins.push(outcome) === TWINS) this.#addSample();
  }

  /** Ends the tally: an odd last game counts as a sample of its own. */
  finish(): Summary {
    if (this.#twins.length > 0) this.#addSample();
    return {
      games: this.#games,
      moves: this.#moves,
      shared: this.#shared,
      rivals: this.#rivals.map(({ wins, winRate, points }) => ({
        wins,
        winRate: winRate.proportion(),
        points: points.estimate(),
      })),
      lead: this.#lead.estimate(),
      leadPerRound: this.#rounds > 0 ? this.#leadPerRound.estimate() : null,
    };
  }

  #addSample(): void {
    const twins = this.#twins;
    this.#twins = [];
    for (const [rival, sums] of this.#rivals.entries()) {
      const wins = total(twins, (outcome) => outcome.wins[rival]);
      const points = total(twins, (outcome) => outcome.points[rival]);
      sums.wins += wins;
      sums.winRate.add(wins, twins.length);
      sums.points.add(points, twins.length);
    }
    const lead = total(twins, ({ points }) => points[0] - points[1]);
    const rounds = total(twins, (outcome) => outcome.rounds);
    this.#lead.add(lead, twins.length);
    this.#leadPerRound.add(lead, rounds);
  }
}

export function playPairing<T extends GameTypes>(
  { game, options, bots }: Pick<Series<T>, 'game' | 'options' | 'bots'>,
  pairing: Pairing,
): Match<T> {
  const seated = pairing.rivals.map((rival) => bots[rival]);
  return playGame(game, options, seated, pairing);
}

/** Plays a whole series on this thread. */
export function playSeries<T extends GameTypes>(series: Series<T>): Summary {
  const tally = new Tally();
  for (let index = 0; index < series.games; index++) {
    const pairing = pairingOf(series.seed, index, series.options.players);
    tally.add(outcomeOf(playPairing(series, pairing), pairing));
  }
  return tally.finish();
}
