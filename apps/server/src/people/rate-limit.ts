import { LRUCache } from "lru-cache";
import { HttpError } from "../http.js";

const WINDOW_MS = 60_000;

/** A refusal that says when to come back. */
export class RateLimited extends HttpError {
  readonly seconds: number;

  constructor(what: string, limit: number, seconds: number) {
    super(429, "rate-limited", `Too many ${what}: the limit is ${limit} a minute.`, `Try again in ${seconds} s.`);
    this.seconds = seconds;
  }
}

/** Counts events for each key, a minute at a time. */
export interface RateLimit {
  /** Throws `RateLimited` if the key has used up its minute. */
  check(key: string): void;
  /** Checks, and counts one event. */
  take(key: string): void;
}

/** Makes a limit for at most `maxKeys` keys. Strangers choose them, and rate-limiter-flexible would keep any number. */
export function createRateLimit(what: string, limit: number, maxKeys = 50_000): RateLimit {
  const counts = new LRUCache<string, number>({ max: maxKeys, ttl: WINDOW_MS, ttlResolution: 0, perf: Date });

  function check(key: string): number {
    const left = counts.getRemainingTTL(key);
    const count = left > 0 ? (counts.peek(key) ?? 0) : 0;
    if (count >= limit) throw new RateLimited(what, limit, Math.ceil(left / 1000));
    return count;
  }

  function take(key: string): void {
    const count = check(key);
    counts.set(key, count + 1, { noUpdateTTL: count > 0 });
  }

  return { check, take };
}
