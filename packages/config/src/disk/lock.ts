import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { causeOf, codeOf, SkillyardError } from "@skillyard/core";
import { retry } from "@skillyard/core/internal";
import { endOfLinks } from "./files.js";

const STALE_MS = 10_000;
// Longer than a lock takes to go stale, so that a crashed writer holds nobody up for good.
const PATIENCE_MS = 30_000;

/** Runs an action while no other process or call holds the lock on a file, which need not exist. */
export function withLock<T>(file: string, action: () => Promise<T>): Promise<T> {
  return withLockWithin(PATIENCE_MS, file, action);
}

/** The same, which throws `file-locked` after waiting this long. */
export async function withLockWithin<T>(patienceMs: number, file: string, action: () => Promise<T>): Promise<T> {
  const release = await acquire(endOfLinks(file) ?? file, patienceMs);
  try {
    return await action();
  } finally {
    // A lock that cannot be removed goes stale by itself, and the action's outcome matters more.
    await release().catch(() => undefined);
  }
}

/** Whether someone holds the lock on a file. */
export async function isLocked(file: string): Promise<boolean> {
  const { default: lockfile } = await import("proper-lockfile");
  return lockfile.check(endOfLinks(file) ?? file, { realpath: false, stale: STALE_MS });
}

async function acquire(file: string, patienceMs: number): Promise<() => Promise<void>> {
  const { default: lockfile } = await import("proper-lockfile");
  const deadline = Date.now() + patienceMs;
  // By default a lost lock throws from a timer, which would end the host program.
  const options = { realpath: false, stale: STALE_MS, onCompromised: () => undefined };
  const attempt = (): Promise<{ release?: () => Promise<void>; cause?: unknown }> =>
    mkdir(dirname(file), { recursive: true })
      .then(async () => ({ release: await lockfile.lock(file, options) }))
      .catch((cause: unknown) => ({ cause }));
  // The last holder may just have removed the empty folder.
  let vanishings = 0;
  // The library's own retries would also wait out errors that never pass, such as a read-only folder.
  const { release, cause } = await retry(attempt, (outcome) => {
    const code = codeOf(outcome.cause);
    const mayPass = code === "ELOCKED" ? Date.now() < deadline : code === "ENOENT" && ++vanishings < 5;
    return mayPass ? 5 + Math.random() * 45 : undefined;
  });
  if (release) return release;
  if (codeOf(cause) === "ELOCKED") {
    const fix = `Try again. If no other Skillyard is running, remove ${file}.lock.`;
    throw new SkillyardError("file-locked", "Another process keeps the file locked.", { file, fix, cause });
  }
  const fix = "Make its folder writable, and try again.";
  throw new SkillyardError("write-failed", `The file cannot be written: ${causeOf(cause)}.`, { file, fix, cause });
}
