import { dirname, join } from "node:path";
import { codeOf, isInside, SkillyardError } from "@skillyard/core";
import { realPathOf } from "@skillyard/core/internal";
import { askGit } from "@skillyard/exec/internal";

/** The top of the repository that holds a folder. */
export async function repositoryOf(dir: string): Promise<string> {
  const top = await git(
    dir,
    ["rev-parse", "--show-toplevel"],
    "Run this in a git repository, or leave out --changed-since.",
  );
  return top.replace(/\n$/, "");
}

/** The files that differ from where the branch left `ref`, committed or not, and those that git does not track yet. */
export async function filesChangedSince(repository: string, ref: string): Promise<string[]> {
  const fix =
    "Give a branch, tag or commit. A shallow clone must fetch it first; in GitHub Actions, set fetch-depth: 0.";
  const base = (await git(repository, ["merge-base", "--end-of-options", ref, "HEAD"], fix)).trim();
  const lists = await Promise.all([
    git(repository, ["diff", "--name-only", "-z", "--no-renames", "--ignore-submodules=none", base, "--"], fix),
    git(repository, ["ls-files", "-z", "--others", "--exclude-standard"], fix),
  ]);
  return lists.flatMap((list) => list.split("\0").filter(Boolean)).map((file) => join(repository, file));
}

/** Makes the test of whether any of some files is part of the skill with this main file, or a submodule or link that holds it. */
export function touchedBy(files: readonly string[]): (mainFile: string) => boolean {
  const changed = [...new Set([...files, ...files.map(realPathOf)])];
  return (mainFile) => {
    const [dir, main] = [realPathOf(dirname(mainFile)), realPathOf(mainFile)];
    return changed.some((file) => file === main || isInside(dir, file) || isInside(file, dir));
  };
}

async function git(dir: string, args: readonly string[], fix: string): Promise<string> {
  const { exitCode, stopped, stdout, stderr } = await askGit(["-C", dir, ...args]).catch((cause: unknown) => {
    if (codeOf(cause) !== "spawn-failed") throw cause;
    throw new SkillyardError("git-missing", "Git cannot be started.", {
      fix: "Install git, and put it on PATH.",
      cause,
    });
  });
  if (exitCode === 0 && !stopped) return stdout;
  const why = stopped ?? (stderr.trim().split("\n")[0] || "the two have no commit in common");
  throw new SkillyardError("git-failed", `Git cannot say what has changed (${why}).`, { file: dir, fix });
}
