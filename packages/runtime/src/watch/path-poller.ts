import { realpathSync, statSync } from "node:fs";
import { codeOf } from "@skillyard/core";
import { isSettled, stampText } from "../store/scan/stamp.js";

const INTERVAL_MS = 250;

/** Looks at a few paths now and then. */
export interface PathPoller {
  /** Replaces the paths, and says whether any is new. */
  set(paths: readonly string[]): boolean;
  close(): void;
}

/** Polls, since a system watch on a path that is absent, or behind links, would need one on each busy folder above it. */
export function pollPaths(onChange: () => void): PathPoller {
  let states = new Map<string, string>();
  const timer = setInterval(() => {
    const before = states;
    states = new Map([...before.keys()].map((path) => [path, stateOf(path)]));
    if ([...states].some(([path, state]) => state !== before.get(path))) onChange();
  }, INTERVAL_MS);

  return {
    set(paths) {
      const before = states;
      states = new Map(paths.map((path) => [path, before.get(path) ?? stateOf(path)]));
      return paths.some((path) => !before.has(path));
    },
    close: () => clearInterval(timer),
  };
}

/** Changes when a file is written, or when a path comes to name another folder; not with what is in a folder. */
export function stateOf(path: string): string {
  const now = Date.now();
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return "absent";
    // A second write within one tick leaves no trace, so a file counts as changed once more when it has settled.
    if (!stats.isDirectory()) return `${stampText(stats)}:${isSettled(stats, now)}`;
    // Inode numbers are reused at once.
    return `${realpathSync.native(path)}:${stats.dev}:${stats.ino}:${stats.birthtimeMs}:${stats.mode}`;
  } catch (error) {
    return codeOf(error) ?? "unreachable";
  }
}
