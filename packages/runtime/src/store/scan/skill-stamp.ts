import { readdirSync } from "node:fs";
import { dirname, sep } from "node:path";
import { isIgnoredName, LIMITS } from "@skillyard/core";
import { destinationOf, type Stamp, stampOf, stampText, statsOf } from "./stamp.js";

const MOST_ENTRIES = 2 * LIMITS.skillFiles;
/** Each entry has a path, a stamp and, if it is a link, a destination. */
const FIELDS = 3;

/**
 * A text that any later change below a folder will change, but for one to the plain file at `except`. It names all
 * that it covers, so that `isStillTrue` can check it without listing a folder, which costs five times a `stat`.
 */
export function folderStamp(dir: string, except?: string): string | undefined {
  const fields: string[] = [];
  const note = (path: string, isLink: boolean): boolean => {
    const stamp = stampOf(dir + path);
    // Where a link leads decides whether it is part of the skill.
    if (stamp) fields.push(path, stampText(stamp), isLink ? destinationOf(dir + path) : "");
    return stamp !== undefined && fields.length <= FIELDS * MOST_ENTRIES;
  };
  const folders = [""];
  try {
    for (const folder of folders) {
      if (!note(folder, false)) return undefined;
      for (const entry of readdirSync(dir + folder, { withFileTypes: true })) {
        const path = folder + sep + entry.name;
        if (isIgnoredName(entry.name) || (dir + path === except && entry.isFile())) continue;
        if (entry.isDirectory()) folders.push(path);
        else if (!note(path, entry.isSymbolicLink())) return undefined;
      }
    }
  } catch {
    // Without a stamp the skill is read, which reports the cause.
    return undefined;
  }
  return fields.join("\0");
}

/** A skill's main file, with the stamp that it had at the scan. */
interface MainFile {
  readonly path: string;
  readonly stamp: Stamp | undefined;
}

/** A text that any later change to a skill will change. */
export function skillStamp({ path, stamp }: MainFile): string | undefined {
  const others = stamp && folderStamp(dirname(path), path);
  return others && `${stampText(stamp)}\0${others}`;
}

/** Whether a skill would get this `skillStamp` again. The scan has looked at its main file already. */
export function isStillTrue(earlier: string, { path, stamp }: MainFile): boolean {
  const own = stamp && `${stampText(stamp)}\0`;
  if (!own || !earlier.startsWith(own)) return false;
  const dir = path.slice(0, path.lastIndexOf(sep));
  let end = own.length - 1;
  // `split` would leave the fast path for the C++ runtime, once for each skill.
  const nextField = (): string => {
    const start = end + 1;
    end = earlier.indexOf("\0", start);
    return earlier.slice(start, end < 0 ? undefined : end);
  };
  while (end >= 0) {
    const entry = dir + nextField();
    const stats = statsOf(entry);
    if (!stats || stampText(stats) !== nextField()) return false;
    const destination = nextField();
    if (destination !== "" && destinationOf(entry) !== destination) return false;
  }
  return true;
}
