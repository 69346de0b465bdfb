import { Piscina } from 'piscina';
import type { Played } from './contest.ts';
import type { Plan } from './plan.ts';
import type { Batch } from './worker.ts';

/** Enough batches wait in line that no worker idles behind one slow game. */
const BATCHES_A_WORKER = 8;
/** Long enough to be worth a message, and short enough to keep the progress bar moving. */
const BATCH_MS = 50;
const LARGEST_BATCH = 200;

/** Plays the games on worker threads, and gives them in order. A game depends only on the seed and its number. */
export async function* playOnWorkers(plan: Plan, workers: number): AsyncGenerator<Played> {
  const filename = new URL('./worker.js', import.meta.url).href;
  const pool = new Piscina<Batch, Played[]>({ filename, minThreads: workers, maxThreads: workers });
  const started = performance.now();
  const longestLine = workers * BATCHES_A_WORKER;
  const line: Promise<Played[]>[] = [];
  let sent = 0;
  let done = 0;

  function send(): void {
    const byPace = (done * BATCH_MS) / (performance.now() - started) / workers;
    const count = Math.max(1, Math.floor(Math.min(byPace, (plan.games - sent) / longestLine, LARGEST_BATCH)));
    const batch = pool.run({ plan, first: sent, count });
    // A failure is thrown when its turn comes, and batches cut short by an early stop are of no interest.
    batch.catch(() => {});
    line.push(batch);
    sent += count;
  }

  try {
    while (done < plan.games) {
      while (line.length < longestLine && sent < plan.games) send();
      const batch = (await line.shift()) ?? [];
      done += batch.length;
      yield* batch;
    }
  } finally {
    await pool.destroy();
  }
}
