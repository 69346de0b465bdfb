// What a table needs from the world around it. The server, the browser and the terminal each pass in their own.
import type { BotLevel } from '../bots/bot.ts';

export interface Clock {
  now(): number;
  /** Returns a function that cancels the call. */
  after(milliseconds: number, callback: () => void): () => void;
}

/** That many unguessable bytes, in hexadecimal. */
export type RandomHex = (bytes: number) => string;

/** One decision for a bot, as plain data that can cross to a worker. */
export interface BotTask {
  readonly game: string;
  readonly level: BotLevel;
  readonly view: unknown;
  readonly history: readonly unknown[];
  readonly seed: string;
  readonly effort?: number;
}

/** Resolves with the bot's move. */
export type BotRunner = (task: BotTask) => Promise<unknown>;
