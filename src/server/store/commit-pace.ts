const PERIOD_MS = 1000;
/** With this many tables moving in a period, waiting for more rows pays. A family's server never waits. */
const CROWD = 40;
/** Too short for a player to notice, since a screen shows its own move before the answer. */
const BETWEEN_COMMITS_MS = 25;

/** Spaces out a crowded server's commits. A sync to disk costs as much as several moves, so they share one. */
export class CommitPace {
  #tables = new Set<string>();
  #periodStart = -Infinity;
  #wasCrowded = false;
  #committedAt = -Infinity;

  noteCommit(tables: readonly string[], now: number): void {
    if (now - this.#periodStart >= PERIOD_MS) {
      this.#wasCrowded = this.#tables.size >= CROWD;
      this.#tables = new Set();
      this.#periodStart = now;
    }
    for (const table of tables) this.#tables.add(table);
    this.#committedAt = now;
  }

  /** How many milliseconds the next commit should wait for company. */
  wait(now: number): number {
    const isCrowded = this.#wasCrowded || this.#tables.size >= CROWD;
    return isCrowded ? Math.max(0, this.#committedAt + BETWEEN_COMMITS_MS - now) : 0;
  }
}
