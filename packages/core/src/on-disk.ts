import { type Dirent, existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { upwardFrom } from "./paths.js";

/** A path without links, as far as it exists. */
export function realPathOf(path: string): string {
  try {
    // A failing call is slow, and most folders that an agent could have are absent.
    if (existsSync(path)) return realpathSync.native(path);
  } catch {
    // It has just gone, and is treated as absent.
  }
  const parent = dirname(path);
  return parent === path ? resolve(path) : join(realPathOf(parent), basename(path));
}

/** What a folder holds; nothing if it cannot be read. */
export function entriesIn(dir: string): Dirent[] {
  try {
    return existsSync(dir) ? readdirSync(dir, { withFileTypes: true }) : [];
  } catch {
    return [];
  }
}

/** The nearest folder with a `.git`, from this one upward. */
export function repositoryAround(dir: string): string | undefined {
  return upwardFrom(dir).find((each) => existsSync(join(each, ".git")));
}
