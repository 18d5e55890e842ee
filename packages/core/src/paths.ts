import { homedir } from "node:os";
import { dirname, isAbsolute, join, relative, sep } from "node:path";

/** Whether `path` is `folder` or lies below it. Links are not followed: pass real paths. */
export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route !== ".." && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** What stands for the home folder of a user who has none, as on Debian. */
export const NO_HOME = join(sep, "nonexistent");

/** The user's home folder, or `NO_HOME`. */
export function homeFolder(): string {
  try {
    return homedir() || NO_HOME;
  } catch {
    // A container's user may have neither HOME nor an entry in the password file.
    return NO_HOME;
  }
}

/** Replaces a leading `~` by the home folder. After `~\`, backslashes divide folders on every system. */
export function expandHome(path: string, home: string): string {
  if (path.startsWith("~\\")) return join(home, path.slice(1).replaceAll("\\", "/"));
  return path === "~" || path.startsWith("~/") ? join(home, path.slice(1)) : path;
}

const SKILL_FILE = /^skills?\.md$/i;

/** Picks a skill's main file from the names in a folder: `SKILL.md`, else another spelling of it. */
export function findSkillFile(names: readonly string[]): string | undefined {
  if (names.includes("SKILL.md")) return "SKILL.md";
  // Sorted, so that `skill.md` is preferred to ClawHub's `skills.md` whatever the order of the listing.
  return names.filter((name) => SKILL_FILE.test(name)).sort((a, b) => a.length - b.length || (a < b ? -1 : 1))[0];
}

/** A skill's main file among its files. */
export function mainFileOf<File extends { path: string }>(files: readonly File[]): File | undefined {
  const name = findSkillFile(files.map(({ path }) => path));
  return files.find(({ path }) => path === name);
}

/** A path and every folder above it. */
export function upwardFrom(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...upwardFrom(dirname(path))];
}
