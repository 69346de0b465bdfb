import type { BotLevel } from '../../bots/bot.ts';
import type { Game, GameTypes } from '../../core/game.ts';
import type { Seat } from '../../core/seat.ts';
import type { Scene } from './scene.ts';

/** One entry in words. */
export interface Narration {
  /** What a player did, without their name. A player's deeds in a row are told as one sentence. */
  readonly deed?: { readonly seat: Seat; readonly text: string };
  /** News for the whole table, ready to print after the deed. */
  readonly news?: readonly string[];
}

/** A game's whole face in the terminal. Every line fits 80 columns. */
export interface TerminalGame<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly defaultBot: BotLevel;
  /** An example of each move, and what it does. */
  moves(scene: Scene): [example: string, meaning: string][];
  table(view: T['view'], scene: Scene): string[];
  scores(view: T['view'], scene: Scene): string[];
  /** What the viewer, who owes a move, can do now. */
  task(view: T['view'], scene: Scene): string;
  /** The view is the one just after the entry. */
  narrate(told: T['told'], view: T['view'], scene: Scene): Narration;
}
