import { existsSync } from "node:fs";
import { join, relative, sep } from "node:path";

/** The way from a folder to a path, with forward slashes on every system. */
export function routeFrom(folder: string, path: string): string {
  return relative(folder, path).split(sep).join("/");
}

/** Whether a folder is a git repository without a checkout. */
export function isBareRepository(dir: string): boolean {
  return ["HEAD", "objects", "refs"].every((name) => existsSync(join(dir, name)));
}

/** The endings that people give to archives. */
export const ARCHIVE_ENDING = /\.(?:zip|skill|tar|tgz|tbz2?|tar\.gz|tar\.bz2)$/i;
