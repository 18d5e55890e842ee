import { lstatSync, readFileSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { causeOf, codeOf, formatBytes, isInside, SkillyardError } from "@skillyard/core";

const MAX_CONFIG_BYTES = 2 * 1024 * 1024;
const MAX_LINKS = 40;

/** Whether anything has this name, a broken link included. */
export function exists(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}

/** Whether there is no such file to read. If its own folder cannot be entered, there may be one. */
export function isAbsent(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) === undefined;
  } catch (error) {
    // A service account often runs with a HOME that is not its own, and so has no config.
    return codeOf(error) === "ENOTDIR" || !exists(dirname(path));
  }
}

/** Reads a regular file. A pipe or device is refused before it is opened, since reading it might never end. */
export function readRegularFile(file: string, limit = MAX_CONFIG_BYTES): Buffer {
  const refuse = (reason: string, fix: string, code = "config-unreadable"): SkillyardError =>
    new SkillyardError(code, `The file cannot be read: ${reason}.`, { file, fix });
  try {
    const stats = statSync(file);
    if (!stats.isFile()) {
      throw refuse(stats.isDirectory() ? "it is a folder" : "it is a pipe, socket or device", "Use a regular file.");
    }
    if (stats.size > limit) {
      throw refuse(`it is larger than ${formatBytes(limit)}, the limit`, "Make the file smaller.", "config-limit");
    }
    // The endless files under /proc claim to be empty.
    return stats.size === 0 ? Buffer.alloc(0) : readFileSync(file);
  } catch (error) {
    if (error instanceof SkillyardError) throw error;
    if (codeOf(error) !== "ENOENT") throw refuse(causeOf(error), "Check the path and its permissions.");
    if (exists(file)) throw refuse("it links to a file that does not exist", "Repair or remove the link.");
    throw refuse(causeOf(error), "Check the path, or create the file.", "config-not-found");
  }
}

/** Where a path leads once all links are followed, even if nothing is there yet; undefined if they form a loop. */
export function endOfLinks(path: string): string | undefined {
  let links = 0;
  const follow = (current: string): string | undefined => {
    try {
      return realpathSync.native(current);
    } catch {
      if (dirname(current) === current) return current;
    }
    const parent = follow(dirname(current));
    if (parent === undefined) return undefined;
    const here = join(parent, basename(current));
    const target = linkTarget(here);
    if (target === undefined) return here;
    // `join` would cancel a `..` against the name before it, which may be a link.
    return ++links > MAX_LINKS ? undefined : follow(isAbsolute(target) ? target : parent + sep + target);
  };
  return follow(path);
}

/** Whether a path, with its links followed, lies in a folder that is given by its real path. */
export function liesInside(folder: string, path: string): boolean {
  const real = endOfLinks(path);
  return real !== undefined && isInside(folder, real);
}

function linkTarget(path: string): string | undefined {
  try {
    return readlinkSync(path);
  } catch {
    return undefined;
  }
}
