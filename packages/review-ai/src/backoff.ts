import { retry } from "@skillyard/core/internal";
import type { Failure } from "./failure.js";
import { unreviewed } from "./unreviewed.js";

/** What one request gives. */
export type Outcome<Answer> = { answer: Answer } | Failure;

const FIRST_STEP_MS = 1000;
const LONGEST_STEP_MS = 30_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Repeats a request while its failure may pass and there is time, and otherwise says why it stopped. */
export async function withBackoff<Answer>(
  request: (signal: AbortSignal) => Promise<Outcome<Answer>>,
  timeoutSeconds: number,
  signal: AbortSignal | undefined,
): Promise<Answer> {
  const limitMs = Math.min(Math.ceil(timeoutSeconds * 1000), LONGEST_TIMER_MS);
  const limit = `${timeoutSeconds} s (review.ai.timeoutSeconds)`;
  const [timeout, end] = [AbortSignal.timeout(limitMs), performance.now() + limitMs];
  const either = signal ? AbortSignal.any([signal, timeout]) : timeout;
  let earlier = "";

  function waitAfter(outcome: Outcome<Answer>, retries: number): number | undefined {
    if ("answer" in outcome) return undefined;
    // A server that was there a moment ago may be restarting. One that never was is not worth a wait.
    if (outcome.kind !== "passing" && !(outcome.kind === "unreachable" && retries > 0)) return undefined;
    const { reason, retryAfterMs = 0 } = outcome;
    const half = Math.min(FIRST_STEP_MS * 2 ** retries, LONGEST_STEP_MS) / 2;
    // The random part keeps reviews that failed together from coming back together.
    const wait = Math.max(retryAfterMs, half) + Math.random() * half;
    earlier = ` Before that: ${reason}`;
    if (performance.now() + wait < end) return wait;
    const tries = retries === 0 ? "1 try" : `${retries + 1} tries`;
    const why =
      retryAfterMs > half ? `the wait of ${Math.ceil(retryAfterMs / 1000)} s that it asks for` : "another wait";
    throw unreviewed(`${reason} Gave up after ${tries}, since ${why} would pass the limit of ${limit}.`);
  }

  const outcome = await retry(() => request(either), waitAfter, either).catch((error: unknown) => {
    throw timeout.aborted ? unreviewed(`The model timed out after ${limit}.${earlier}`) : error;
  });
  if ("answer" in outcome) return outcome.answer;
  throw unreviewed(outcome.reason);
}
