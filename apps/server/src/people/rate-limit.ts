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

/**
 * Makes a limit that remembers at most `maxKeys` keys, and forgets the oldest first. Not by rate-limiter-flexible, which
 * keeps any number of keys, each with a timer: here strangers choose the keys.
 */
export function createRateLimit(what: string, limit: number, maxKeys = 50_000): RateLimit {
  const windows = new Map<string, { count: number; endsAt: number }>();

  function check(key: string): void {
    const window = windows.get(key);
    if (!window) return;
    const left = window.endsAt - Date.now();
    if (left <= 0) windows.delete(key);
    else if (window.count >= limit) throw new RateLimited(what, limit, Math.ceil(left / 1000));
  }

  function take(key: string): void {
    check(key);
    const window = windows.get(key);
    if (window) {
      window.count += 1;
      return;
    }
    const now = Date.now();
    for (const [oldest, { endsAt }] of windows) {
      if (endsAt > now && windows.size < maxKeys) break;
      windows.delete(oldest);
    }
    windows.set(key, { count: 1, endsAt: now + WINDOW_MS });
  }

  return { check, take };
}
