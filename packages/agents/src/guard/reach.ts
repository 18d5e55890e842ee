import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { stateDirOf } from "@skillyard/config/internal";
import { findSkillFile } from "@skillyard/core";
import { AGENTS, upwardFrom } from "@skillyard/core/internal";

/** A folder of which every file is read, or with filters each that fits one. */
export interface Search {
  path: string;
  filters: readonly string[];
}

/** What a tool call or a prompt would do that concerns skills. Paths are absolute. */
export interface Reach {
  /** The skills that it loads by name. */
  names: readonly string[];
  /** The files and folders that it reads. */
  reads: readonly string[];
  searches: readonly Search[];
  /** Those of `reads` that it may run. */
  runs: readonly string[];
  /** What it would decide in the user's place. */
  decision?: string | undefined;
  /** A person asks for it, and not the model. */
  isByUser?: boolean;
}

/** That of most calls. */
export const NOTHING_REACHED: Reach = { names: [], reads: [], searches: [], runs: [] };

/** The names of the folders that hold skills, or those folders. */
const HOLDERS = new Set([
  ...AGENTS.flatMap(({ folder, skills }) => [
    basename(folder.name),
    ...skills.project.flatMap((path) => path.split("/")),
  ]),
  "plugins",
  "extensions",
]);

/** Whether a skill may be concerned. It lists the folders above each path, and reads no file. */
export function touchesSkills({ names, reads, searches }: Reach): boolean {
  return (
    names.length > 0 ||
    reads.some((path) => skillFoldersOf(path).length > 0) ||
    searches.some(({ path }) => holdsSkills(path))
  );
}

/** The folders with a `SKILL.md` that a path lies in, as it is written and behind its links. */
export function skillFoldersOf(path: string): string[] {
  const there = upwardFrom(path).find((each) => existsSync(each)) ?? path;
  const dirs = new Set([there, realpathSync.native(there)].flatMap(upwardFrom));
  return [...dirs].filter(isSkillFolder);
}

function isSkillFolder(dir: string): boolean {
  try {
    return findSkillFile(readdirSync(dir)) !== undefined;
  } catch {
    // A file, or a folder that cannot be listed, from which no skill is loaded either.
    return false;
  }
}

/** Whether a folder is one for skills. A search of a whole project is ordinary work, and is let through. */
export function holdsSkills(path: string): boolean {
  const isNamed = HOLDERS.has(basename(path)) || HOLDERS.has(basename(dirname(path)));
  return isNamed && existsSync(path) && statSync(path).isDirectory();
}

/** Skillyard's own files hold what the user has allowed, approved and trusted. */
export function decisionIn(paths: readonly string[]): string | undefined {
  const stateDir = stateDirOf();
  const isOwn = paths.some((path) => dirname(path) === stateDir && path.endsWith(".json"));
  return isOwn ? "touching Skillyard's own settings and approvals" : undefined;
}
