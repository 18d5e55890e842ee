import { lstatSync, type Stats } from "node:fs";
import { basename, dirname, join } from "node:path";
import { codeOf } from "@skillyard/core";
import { realPathOf } from "@skillyard/core/internal";

/** A place that skills are installed to. All paths are absolute. */
export interface Site {
  /** The workspace, or the home folder for a global site. */
  root: string;
  skillsDir: string;
  lockFile: string;
  backupsDir: string;
  /** Where this machine remembers what it installed. Without it, any difference from the lock is a local edit. */
  receiptsDir?: string | undefined;
  /** Lists of patterns. A skill may come only from a place that each list has a pattern for. */
  allowSources?: readonly (readonly string[])[] | undefined;
  global: boolean;
  home: string;
  env: Readonly<Record<string, string | undefined>>;
}

/** Where changes are staged: on the skills' file system, but outside the folder that agents search. */
export function stagingDirOf(site: Site): string {
  const skillsDir = realPathOf(site.skillsDir);
  return join(dirname(skillsDir), `.skillyard-staging-${basename(skillsDir)}`);
}

/** Like `realPathOf`, but a link at the end stays itself. */
export function placeOf(path: string): string {
  return join(realPathOf(dirname(path)), basename(path));
}

/** What is at a path, if anything; a link is not followed. */
export function entryAt(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (codeOf(error) === "ENOTDIR") return undefined;
    throw error;
  }
}
