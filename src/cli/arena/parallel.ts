// Several games at once. Either way they are given in order, and a game depends only on the seed and its number.
import { Piscina } from 'piscina';
import type { Batch } from './batch.ts';
import { GameRunner, type Contest, type Plan, type Played } from './contest.ts';

const WORKER_FILE = new URL('bundle/batch.mjs', import.meta.url).href;
/** Enough work waits in line that no worker idles behind one slow game. */
const JOBS_A_WORKER = 8;
/** Long enough to be worth a message, and short enough to keep the progress bar moving. */
const BATCH_MS = 50;
const LARGEST_BATCH = 200;

/** A job's failure is thrown when its turn comes, and jobs cut short by an early stop are of no interest. */
function queued<Result>(job: Promise<Result>): Promise<Result> {
  job.catch(() => {});
  return job;
}

/** For built-in bots. */
export async function* playOnWorkers(plan: Plan, workers: number): AsyncGenerator<Played> {
  const pool = new Piscina<Batch, Played[]>({ filename: WORKER_FILE, minThreads: workers, maxThreads: workers });
  const started = performance.now();
  const longestLine = workers * JOBS_A_WORKER;
  const line: Promise<Played[]>[] = [];
  let sent = 0;
  let done = 0;

  function send(): void {
    const byPace = (done * BATCH_MS) / (performance.now() - started) / workers;
    const count = Math.max(1, Math.floor(Math.min(byPace, (plan.games - sent) / longestLine, LARGEST_BATCH)));
    line.push(queued(pool.run({ plan, first: sent, count })));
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

/**
 * For outside bots, which think in processes of their own. Each set of them gets every so-manyth game, whichever
 * finishes first, so that a bot that remembers its games can still be run again with the same result.
 */
export async function* playSideBySide(contest: Contest, sets: number): AsyncGenerator<Played> {
  const runners = Array.from({ length: sets }, () => new GameRunner(contest));
  const latest = runners.map((): Promise<unknown> => Promise.resolve());
  const line: Promise<Played>[] = [];
  let hasStopped = false;

  function send(index: number): void {
    const set = index % sets;
    const game = latest[set].then(() => {
      if (hasStopped) throw new Error('The run has stopped.');
      return runners[set].play(index);
    });
    latest[set] = game;
    line.push(queued(game));
  }

  try {
    for (let sent = 0, done = 0; done < contest.games; done++) {
      while (line.length < sets * JOBS_A_WORKER && sent < contest.games) send(sent++);
      const [next] = line.splice(0, 1);
      yield await next;
    }
  } finally {
    hasStopped = true;
    await Promise.all(runners.map((runner) => runner.close()));
  }
}
