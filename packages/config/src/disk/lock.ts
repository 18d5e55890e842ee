import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { causeOf, codeOf, SkillyardError } from "@skillyard/core";
import { realPathOf } from "./files.js";

const STALE_MS = 10_000;
// Longer than a lock takes to go stale, so that a crashed writer holds nobody up for good.
const PATIENCE_MS = 30_000;

/** Runs an action while no other process or call holds the lock on a file, which need not exist. */
export async function withLock<T>(file: string, action: () => Promise<T>): Promise<T> {
  const release = await acquire(realPathOf(file) ?? file);
  try {
    return await action();
  } finally {
    // A lock that cannot be removed goes stale by itself, and the action's outcome matters more.
    await release().catch(() => undefined);
  }
}

async function acquire(file: string): Promise<() => Promise<void>> {
  const { default: lockfile } = await import("proper-lockfile");
  const deadline = Date.now() + PATIENCE_MS;
  // The library's own retries would also wait out errors that never pass, such as a read-only folder.
  for (;;) {
    try {
      await mkdir(dirname(file), { recursive: true });
      // By default a lost lock throws from a timer, which would end the host program.
      return await lockfile.lock(file, { realpath: false, stale: STALE_MS, onCompromised: () => undefined });
    } catch (cause) {
      if (codeOf(cause) !== "ELOCKED") {
        const fix = "Make its folder writable, and try again.";
        throw new SkillyardError("write-failed", `The file cannot be written: ${causeOf(cause)}.`, {
          file,
          fix,
          cause,
        });
      }
      if (Date.now() > deadline) {
        const fix = `Try again. If no other Skillyard is running, remove ${file}.lock.`;
        throw new SkillyardError("file-locked", "Another process keeps the file locked.", { file, fix, cause });
      }
    }
    await sleep(5 + Math.random() * 45);
  }
}
