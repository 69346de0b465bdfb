export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;

/** So many uses in a period, for each key: a token bucket, which lets a burst through and then refills steadily. */
export class Allowance {
  readonly #most: number;
  readonly #period: number;
  readonly #buckets = new Map<string, { left: number; at: number }>();

  constructor(most: number, period: number) {
    this.#most = most;
    this.#period = period;
  }

  take(key: string, now: number = Date.now()): boolean {
    const bucket = this.#buckets.get(key) ?? { left: this.#most, at: now };
    this.#buckets.set(key, bucket);
    bucket.left = Math.min(this.#most, bucket.left + (Math.max(0, now - bucket.at) * this.#most) / this.#period);
    bucket.at = now;
    if (bucket.left < 1) return false;
    bucket.left--;
    return true;
  }

  /** Forgets the keys whose buckets have filled again. */
  prune(now: number = Date.now()): void {
    for (const [key, { at }] of this.#buckets) if (now - at >= this.#period) this.#buckets.delete(key);
  }
}
