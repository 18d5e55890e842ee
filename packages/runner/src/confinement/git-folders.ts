import { readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { entryAt } from "./real-paths.js";

/** Whether git keeps a repository's data here, or a work tree's. It is told by files that no program can remove. */
export function isGitFolder(dir: string): boolean {
  if (basename(dir) === ".git") return true;
  return /\.git(?:\/|$)/.test(dir) && ["config", "commondir"].some((name) => entryAt(join(dir, name))?.isFile());
}

/** The folder with a checkout's config and objects. In a work tree or a submodule, `.git` is a file that leads there. */
export function gitFolderOf(checkout: string): string {
  const own = join(checkout, ".git");
  const named = entryAt(own)?.isFile() ? /^gitdir: (.+)/.exec(textOf(own))?.[1] : undefined;
  return named === undefined ? own : commonFolderOf(resolve(checkout, named));
}

/** The git folder that a work tree's own shares with the others, or else that one itself. */
export function commonFolderOf(gitFolder: string): string {
  return resolve(gitFolder, textOf(join(gitFolder, "commondir")).trim());
}

/** A file's text. What is no readable file has none: a pipe would never end. */
export function textOf(file: string): string {
  try {
    return statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, "utf8") : "";
  } catch {
    return "";
  }
}
