import { BOT_LEVELS, type Bot } from '../../bots/bot.ts';
import { BotGame } from '../../bots/bot-game.ts';
import { loadBots } from '../../bots/catalogue.ts';
import { pairingOf, resultOf, TWO_RIVALS, type GameResult, type Pairing } from '../../bots/series.ts';
import type { Game } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import { parseOptions, type OptionInput } from '../../core/options.ts';
import { formatRecord } from '../../core/record.ts';
import { quote } from '../../core/refusal.ts';
import { allSeats } from '../../core/seat.ts';
import { GAMES } from '../../games/catalogue.ts';
import { explainRefusal } from '../../locales/refusal-words.ts';
import { EXIT_USAGE, Failure } from '../failure.ts';
import { BOT_CHOICES } from '../flags.ts';
import { isOutsideBot, OutsideBot } from '../outside-bot.ts';
import { encodeDecisions, hasDecisions } from './decisions.ts';

/** A bot under the name that it was given by. With no `bot`, the name is an `exec:` command. */
export interface Entrant {
  readonly name: string;
  readonly bot?: Bot;
}

export interface Contest {
  readonly game: Game;
  readonly options: { readonly players: number };
  /** A and B, who take alternate seats, or one for each seat of the first game. */
  readonly entrants: readonly Entrant[];
  readonly games: number;
  readonly seed: string;
  readonly keepsRecords: boolean;
  readonly keepsDecisions?: boolean;
}

/** A contest as the command line names it: plain data, which can be sent to a worker. */
export interface Plan extends Omit<Contest, 'game' | 'options' | 'entrants'> {
  readonly game: string;
  readonly options: OptionInput;
  readonly bots: readonly string[];
}

function usage(message: string): Failure {
  return new Failure(message, EXIT_USAGE);
}

/** Looks the game and its bots up in the catalogues. */
export async function contestOf(plan: Plan): Promise<Contest> {
  const game = GAMES.find(({ id }) => id === plan.game.toLowerCase());
  if (!game) {
    const details = { name: quote(plan.game), known: GAMES.map(({ id }) => id).join(', ') };
    throw usage(explainRefusal({ code: 'unknown-game', details }));
  }
  const options = parseOptions(game.options, plan.options);
  if (!options.ok) throw usage(explainRefusal(options.refusal));
  const { players } = options.value;
  if (plan.bots.length !== TWO_RIVALS && plan.bots.length !== players) {
    const orEach = players > TWO_RIVALS ? `, or one for each of the ${players} seats` : '';
    throw usage(`Name exactly two bots${orEach}, as in: --bot expert --bot normal`);
  }
  if (plan.keepsDecisions && game.id !== 'banakil') throw usage('Only Banakil’s decisions can be written.');

  const { levels } = await loadBots(game.id);
  const entrants = plan.bots.map((name): Entrant => {
    if (isOutsideBot(name)) return { name };
    const level = BOT_LEVELS.find((each) => each === name.toLowerCase());
    if (level) return { name, bot: levels[level] };
    throw usage(`There is no bot called “${quote(name)}”. A bot is ${BOT_CHOICES}.`);
  });
  return { ...plan, game, options: options.value, entrants };
}

/** With an entrant for each seat, every side is a rival. */
export function rivalCount({ game, options, entrants }: Contest): number {
  if (entrants.length === TWO_RIVALS) return TWO_RIVALS;
  return new Set(allSeats(options.players).map((seat) => game.sideOf(seat, options))).size;
}

export interface Played {
  readonly outcome: GameResult;
  readonly record?: string;
  readonly decisions?: Uint8Array;
}

/** A bot's failure, with the record of its game up to the move that it owed. */
export class GameFailure extends Failure {
  readonly record: string;

  constructor(message: string, record: string) {
    super(message);
    this.record = record;
  }
}

/** Plays any of a contest's games, one at a time, and keeps its outside bots from one to the next. */
export class GameRunner {
  readonly #contest: Contest;
  readonly #rivals: number;
  /** For each entrant, as many outside bots as it has seats in one game, each started when first needed. */
  readonly #outsideBots: OutsideBot[][];

  constructor(contest: Contest) {
    this.#contest = contest;
    this.#rivals = rivalCount(contest);
    this.#outsideBots = contest.entrants.map(() => []);
  }

  /** `index` counts the contest's games from 0. */
  async play(index: number): Promise<Played> {
    const { game, options, seed, keepsRecords, keepsDecisions } = this.#contest;
    const pairing = pairingOf(seed, index, options.players, this.#rivals);
    const botGame = new BotGame(game, options, pairing);
    const { match } = botGame;
    try {
      await this.#playOut(botGame, pairing);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      const message = `${error.message} The run stopped in game ${index + 1} of seed ${seed}.`;
      throw new GameFailure(message, this.#recordOf(match, pairing));
    }
    return {
      outcome: resultOf(match, pairing),
      record: keepsRecords ? this.#recordOf(match, pairing) : undefined,
      decisions: keepsDecisions && hasDecisions(match) ? encodeDecisions(match, index + 1) : undefined,
    };
  }

  async close(): Promise<void> {
    await Promise.all(this.#outsideBots.flat().map((bot) => bot.close()));
  }

  /** The index of each seat's entrant. The first seat's is also the first seat's rival. */
  #seating({ rivals }: Pairing): number[] {
    return rivals.map((_, index) => (rivals[0] + index) % this.#contest.entrants.length);
  }

  #seatPlayers(pairing: Pairing): (Bot | OutsideBot)[] {
    const { game, entrants } = this.#contest;
    const seated = entrants.map(() => 0);
    return this.#seating(pairing).map((entrant) => {
      const { name, bot } = entrants[entrant];
      return bot ?? (this.#outsideBots[entrant][seated[entrant]++] ??= new OutsideBot(name, game));
    });
  }

  async #playOut(botGame: BotGame, pairing: Pairing): Promise<void> {
    const players = this.#seatPlayers(pairing);
    const outsiders = players.flatMap((bot, index) => (bot instanceof OutsideBot ? [{ bot, seat: index + 1 }] : []));
    for (const { bot, seat } of outsiders) bot.begin(this.#contest.options, seat);
    for (let seat = botGame.advance(); seat !== undefined; seat = botGame.advance()) {
      const player = players[seat - 1];
      // Only outside bots are awaited, since a wait at every move would slow the quick ones badly.
      if (player instanceof OutsideBot) {
        botGame.playOrThrow({ seat, move: await player.choose(botGame.situation(seat)) });
      } else {
        botGame.playBot(seat, player);
      }
    }
    for (const { bot, seat } of outsiders) bot.end(botGame.history(seat));
  }

  #recordOf({ entries }: Match, pairing: Pairing): string {
    const { game, options, entrants } = this.#contest;
    const names = this.#seating(pairing).map((entrant) => entrants[entrant].name);
    return formatRecord({ game, options, names, proof: [], entries });
  }
}

/** Plays a contest's games in order on this thread, from the one numbered `first`, counting from 0. */
export async function* playContest(contest: Contest, first = 0): AsyncGenerator<Played> {
  const runner = new GameRunner(contest);
  try {
    for (let index = first; index < contest.games; index++) yield await runner.play(index);
  } finally {
    await runner.close();
  }
}
