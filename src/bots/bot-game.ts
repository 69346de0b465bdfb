import { formatEntry } from '../core/entry.ts';
import type { Entry, Game, GameTypes } from '../core/game.ts';
import { Match } from '../core/match.ts';
import { seededRandom, type Random } from '../core/random.ts';
import type { Refusal } from '../core/refusal.ts';
import { allSeats, type Seat } from '../core/seat.ts';
import { movesOf, type Bot, type Situation } from './bot.ts';

/** Games with one `chance` seed get the same deals or rolls, whatever is played in them. */
export interface Seeds {
  readonly chance: string;
  readonly bots: string;
}

/** A refereed game between bots. It plays chance itself, and keeps what each seat has been told. */
export class BotGame<T extends GameTypes = GameTypes> {
  readonly match: Match<T>;
  readonly #chance: Random;
  readonly #streams: Random[];
  readonly #histories: T['told'][][];

  constructor(game: Game<T>, options: T['options'], seeds: Seeds) {
    const seats = allSeats(options.players);
    this.match = new Match(game, options);
    this.#chance = seededRandom('chance', seeds.chance);
    this.#streams = seats.map((seat) => seededRandom('bot', seeds.bots, seat));
    this.#histories = seats.map(() => []);
  }

  /** Plays any chance that is due, and gives the seat to move, or nothing once the game is over. */
  advance(): Seat | undefined {
    for (;;) {
      const seat = this.match.waiting().at(0);
      if (seat !== undefined || this.match.isOver) return seat;
      this.playOrThrow(this.match.makeChance(this.#chance));
    }
  }

  history(seat: Seat): readonly T['told'][] {
    return this.#histories[seat - 1];
  }

  situation(seat: Seat): Situation<T> {
    return { view: this.match.view(seat), history: this.history(seat), random: this.#streams[seat - 1] };
  }

  play(entry: Entry<T>): Refusal | undefined {
    const refusal = this.match.play(entry);
    if (refusal) return refusal;
    for (let seat = 1; seat <= this.#histories.length; seat++) {
      this.#histories[seat - 1].push(this.match.lastTold(seat));
    }
    return undefined;
  }

  /** Plays what a bot in this process chooses for the seat, refereeing each move. */
  playBot(seat: Seat, bot: Bot<T>): void {
    for (const move of movesOf(bot, this.situation(seat))) this.playOrThrow({ seat, move });
  }

  /** For chance and built-in bots, where a refusal is a bug. */
  playOrThrow(entry: Entry<T>): void {
    const refusal = this.play(entry);
    if (refusal) throw new Error(`The referee refused "${formatEntry(this.match.game, entry)}": ${refusal.code}.`);
  }
}

/** Plays a whole game with one bot a seat. */
export function playGame<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  bots: readonly Bot<T>[],
  seeds: Seeds,
): Match<T> {
  const botGame = new BotGame(game, options, seeds);
  for (let seat = botGame.advance(); seat !== undefined; seat = botGame.advance()) {
    botGame.playBot(seat, bots[seat - 1]);
  }
  return botGame.match;
}
