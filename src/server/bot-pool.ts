import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Piscina } from 'piscina';
import type { BotTask } from '../bots/catalogue.ts';
import { takeOutLists, type SplitView } from './lasting-lists.ts';

const LEAST_EFFORT = 0.05;
/** So many decisions may wait for each worker before anyone thinks less. */
const EASY_QUEUE = 2;
const IDLE_WORKER_MS = 60_000;
const LONGEST_THOUGHT_MS = 30_000;
const WORKER = new URL(`./bot-worker${extname(import.meta.url)}`, import.meta.url);

class NoThreadError extends Error {}

/** The share of its search that a bot may spend, chosen so that a long queue clears in the time of a short one. */
export function effortFor(pending: number, workers: number): number {
  return Math.max(LEAST_EFFORT, Math.min(1, (EASY_QUEUE * workers) / pending));
}

/** Bots think here, on other threads, so that no search holds up anyone's move. */
export class BotPool {
  readonly #workers: number;
  readonly #pool: Piscina<BotTask & SplitView, unknown>;
  /** The way to call off each decision that is asked for and not yet made. */
  readonly #asked = new Set<AbortController>();

  /** Decisions for tables that nobody is watching: how many have been let in to the threads, and those kept waiting. */
  #unwatched = 0;
  readonly #waiting: (() => void)[] = [];

  constructor(workers: number, onError: (error: unknown) => void, worker: URL = WORKER) {
    this.#workers = workers || Math.max(1, availableParallelism() - 1);
    this.#pool = new Piscina({
      filename: worker.href,
      minThreads: 0,
      maxThreads: this.#workers,
      idleTimeout: IDLE_WORKER_MS,
      recordTiming: false,
    });
    this.#pool.on('error', onError);
    this.#pool.on('workerDestroy', () => setImmediate(() => this.#callOffIfStranded()));
  }

  get pending(): number {
    return this.#asked.size + this.#waiting.length;
  }

  /** People's tables come first: at most one unwatched decision a thread is ever ahead of theirs. */
  async run(task: BotTask): Promise<unknown> {
    if (!task.canWait) return this.#decide(task);
    if (this.#unwatched < this.#workers) this.#unwatched++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await this.#decide(task);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#unwatched--;
    }
  }

  /** A decision that was left with no thread is asked for once more, which starts a new one. */
  async #decide(task: BotTask): Promise<unknown> {
    try {
      return await this.#ask(task);
    } catch (error) {
      if (error instanceof NoThreadError) return this.#ask(task);
      throw error;
    }
  }

  async #ask(task: BotTask): Promise<unknown> {
    const asking = new AbortController();
    this.#asked.add(asking);
    const { effort = effortFor(task.canWait ? this.pending : this.#asked.size, this.#workers) } = task;
    const timer = setTimeout(() => asking.abort(new Error('A bot has thought for too long.')), LONGEST_THOUGHT_MS);
    try {
      return await this.#pool.run({ ...task, effort, ...takeOutLists(task.view) }, { signal: asking.signal });
    } catch (error) {
      throw asking.signal.aborted ? asking.signal.reason : error;
    } finally {
      clearTimeout(timer);
      this.#asked.delete(asking);
    }
  }

  /** Piscina starts a thread only for a new task, so those in its queue would wait in vain once the last has died. */
  #callOffIfStranded(): void {
    if (this.#pool.threads.length > 0) return;
    for (const asking of this.#asked) asking.abort(new NoThreadError('The bots’ thread has died.'));
  }

  close(): Promise<void> {
    this.#waiting.length = 0;
    return this.#pool.destroy();
  }
}
