import { realpathSync, type Stats, statSync } from "node:fs";
import { sep } from "node:path";
import { codeOf } from "@skillyard/core";

const FINE_TICK_MS = 50;
/** FAT counts in steps of two seconds. */
const COARSE_TICK_MS = 2000 + FINE_TICK_MS;

/** A file's identity. It holds the ctime, which a program cannot put back as it can the mtime, and which a `chmod` moves. */
export type Stamp = Readonly<Pick<Stats, "ino" | "size" | "mtimeMs" | "ctimeMs">>;

/** A stamp as text. */
export function stampText({ ino, size, mtimeMs, ctimeMs }: Stamp): string {
  // Whole microseconds are much quicker to print than fractions.
  return `${ino}:${size}:${microseconds(mtimeMs)}:${microseconds(ctimeMs)}`;
}

/** Whether the file system's clock has moved on since the last write, so that another would change the stamp. */
export function isSettled({ ctimeMs, mtimeMs }: Stamp, now: number): boolean {
  const tick = ctimeMs % 10 === 0 ? COARSE_TICK_MS : FINE_TICK_MS;
  return now - ctimeMs > tick && Math.abs(now - mtimeMs) > tick;
}

/** What any change to a file since `since` will have changed; undefined if that cannot be promised. */
export function stampOf(path: string, since = Date.now()): Stamp | undefined {
  const stats = statsOf(path);
  if (!stats || !isSettled(stats, since)) return undefined;
  const { ino, size, mtimeMs, ctimeMs } = stats;
  return { ino, size, mtimeMs, ctimeMs };
}

/** Whether a file still has a stamp. */
export function hasStamp(path: string, stamp: Stamp | undefined): boolean {
  const stats = stamp && statsOf(path);
  return (
    stats !== undefined &&
    stats.ctimeMs === stamp?.ctimeMs &&
    stats.mtimeMs === stamp.mtimeMs &&
    stats.size === stamp.size &&
    stats.ino === stamp.ino
  );
}

/** Where a link leads, or why it leads nowhere. */
export function destinationOf(link: string): string {
  try {
    const real = realpathSync.native(link);
    return statSync(real).isDirectory() ? real + sep : real;
  } catch (error) {
    return `nowhere: ${codeOf(error)}`;
  }
}

function microseconds(ms: number): string {
  return `${Math.floor(ms / 1e6)}.${Math.floor((ms % 1e6) * 1000)}`;
}

/** A `stat` that gives undefined for any failure. */
export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    // Without a stamp the file is read, which reports the cause.
    return undefined;
  }
}
