import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { isIgnoredName, LIMITS } from "@skillyard/core";
import { statsOf } from "../scan/stamp.js";
import type { SkillLocation } from "../scan/walk.js";

/** Each thread compiles the rules anew, which pays from about this much work. */
const BYTES_PER_THREAD = 8_000_000;
/** Finding and parsing a skill takes as long as auditing this much. */
const BYTES_PER_SKILL = 8000;
const MOST_THREADS = 4;

/** How many threads these skills are worth. It looks at no more of them than it takes to tell. */
export function threadsFor(places: readonly SkillLocation[], cores = availableParallelism()): number {
  const enough = Math.min(MOST_THREADS, cores) * BYTES_PER_THREAD;
  let bytes = places.length * BYTES_PER_SKILL;
  for (const { path } of places) {
    if (bytes >= enough) break;
    bytes += bytesIn(dirname(path));
  }
  return Math.max(1, Math.floor(Math.min(bytes, enough) / BYTES_PER_THREAD));
}

function bytesIn(dir: string): number {
  const folders = [dir];
  let [bytes, entries] = [0, 0];
  try {
    for (const folder of folders) {
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        if (isIgnoredName(entry.name)) continue;
        // Nothing is read of a skill that is past a limit.
        if (++entries > 2 * LIMITS.skillFiles) return 0;
        const path = join(folder, entry.name);
        if (entry.isDirectory()) folders.push(path);
        // One file keeps no more than one thread busy.
        else bytes += Math.min(statsOf(path)?.size ?? 0, BYTES_PER_THREAD);
      }
    }
  } catch {
    // Reading the skill reports the cause.
  }
  return bytes;
}
