import { setTimeout as sleep } from "node:timers/promises";

/**
 * Repeats an attempt for as long as `waitAfter` gives milliseconds to wait, and returns the last outcome. Retry libraries
 * choose the wait themselves, and here the outcome does: a server says when to come back.
 */
export async function retry<Outcome>(
  attempt: () => Promise<Outcome>,
  waitAfter: (outcome: Outcome, retries: number) => number | undefined,
  signal?: AbortSignal,
): Promise<Outcome> {
  for (let retries = 0; ; retries++) {
    const outcome = await attempt();
    const wait = waitAfter(outcome, retries);
    if (wait === undefined) return outcome;
    await sleep(wait, undefined, { signal });
  }
}

/** The seconds that an answer asks its client to wait, which it may give as a number or as a date. */
export function retryAfterOf(headers: { get(name: string): string | null }): number | undefined {
  const value = headers.get("retry-after") ?? headers.get("ratelimit-reset") ?? "";
  const seconds = /^\d+(\.\d+)?$/.test(value) ? Number(value) : (Date.parse(value) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, Math.ceil(seconds));
}
