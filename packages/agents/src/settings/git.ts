import { readFile } from "node:fs/promises";
import { dirname, join, relative, resolve, sep } from "node:path";
import { mainWorkTreeOf } from "@skillyard/config/internal";
import { writeFileAtomic } from "@skillyard/core";
import { repositoryAround } from "@skillyard/core/internal";
import { askGit } from "@skillyard/exec/internal";

const NOTE = "# Skillyard's entries here are for this machine only";

/** Whether git tracks a file, so that what we write into it would be committed. */
export async function isTracked(file: string): Promise<boolean> {
  const top = repositoryAround(dirname(file));
  return top !== undefined && Boolean(await git(top, "--literal-pathspecs", "ls-files", "--", relative(top, file)));
}

/** Has git ignore a project's file while it is among those that hold our entries. A repository's work trees share the list. */
export async function keepOutOfGit(file: string, used: ReadonlySet<string>, home: string): Promise<void> {
  const top = repositoryAround(dirname(file));
  // Whoever keeps their home folder in git decides for themselves what goes there.
  const path =
    top === undefined || top === home ? undefined : await git(top, "rev-parse", "--git-path", "info/exclude");
  if (top === undefined || !path) return;
  const exclude = resolve(top, path);
  const placeOf = (each: string, tree = repositoryAround(dirname(each))): string | undefined =>
    tree && join(mainWorkTreeOf(tree), relative(tree, each));
  const isWanted = [...used].some((each) => placeOf(each) === placeOf(file));
  const text = await readFile(exclude, "latin1").catch(() => "");
  const pattern = relative(top, file)
    .replaceAll(sep, "/")
    .replace(/[\\*?[\] \n]/g, (sign) => (sign === "\n" ? "?" : `\\${sign}`));
  const lines = Buffer.from(`${NOTE}\n/${pattern}\n`).toString("latin1");
  const shouldHave = isWanted && !(await isTracked(file));
  if (text.includes(lines) === shouldHave) return;
  const next = shouldHave ? `${text}${/(?:^|\n)$/.test(text) ? "" : "\n"}${lines}` : text.replace(lines, "");
  await writeFileAtomic(exclude, Buffer.from(next, "latin1"));
}

/** Without git, or in a folder that it does not take for a repository, nothing gets committed. */
async function git(top: string, ...args: string[]): Promise<string | undefined> {
  const result = await askGit(["--git-dir", join(top, ".git"), "-C", top, ...args]).catch(() => undefined);
  return result?.exitCode === 0 ? result.stdout.trim() : undefined;
}
