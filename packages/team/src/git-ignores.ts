import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { codeOf, isIgnoredName, LIMITS, SkillyardError } from "@skillyard/core";
import { repositoryAround } from "@skillyard/core/internal";
import type { ExecuteResult } from "@skillyard/exec";
import { askGit } from "@skillyard/exec/internal";

/** Of these paths in a folder, the ones that are ignored. */
type Rules = (paths: readonly string[]) => Promise<Set<string>>;

/**
 * The files and whole folders that git ignores in the real folder `root`, relative to it. A folder that is in no
 * repository, or in one that ignores all of it, counts as a repository of its own.
 */
export async function findIgnored(root: string): Promise<Set<string>> {
  const tracked = await askGit(["-C", root, "ls-files", "-z"]).catch((error: unknown) => {
    if (codeOf(error) !== "spawn-failed") throw error;
  });
  if (!tracked) return walk(root, withoutGit(root));

  if (!tracked.stderr.includes("not a git repository")) {
    const rules = rulesOf(["-C", root], pathsIn(tracked, root), root);
    const top = (await readdir(root)).filter((name) => !isIgnoredName(name));
    if ((await rules(top)).size < top.length) return walk(root, rules);
  }
  const scratch = await mkdtemp(join(tmpdir(), "skillyard-ignores-"));
  try {
    pathsIn(await askGit(["init", "--quiet", "--template=", scratch]), root);
    return await walk(root, rulesOf(["-C", root, `--git-dir=${join(scratch, ".git")}`, "--work-tree=."], [], root));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Asks level by level, so that an ignored folder is never entered, however large it is. No link is followed. */
async function walk(root: string, rules: Rules): Promise<Set<string>> {
  const ignored = new Set<string>();
  let entered = 0;
  for (let prefixes = [""]; prefixes.length > 0; ) {
    const level: { path: string; isFolder: boolean }[] = [];
    for (const prefix of prefixes) {
      // A folder that cannot be listed is reported when the skill is read.
      for (const entry of await readdir(join(root, prefix), { withFileTypes: true }).catch(() => []))
        if (!isIgnoredName(entry.name)) level.push({ path: prefix + entry.name, isFolder: entry.isDirectory() });
    }
    for (const path of await rules(level.map(({ path }) => path))) ignored.add(path);
    prefixes = level.filter(({ path, isFolder }) => isFolder && !ignored.has(path)).map(({ path }) => `${path}/`);
    entered += prefixes.length;
    // So is a skill past its limit, of which nothing is then read.
    if (entered > LIMITS.skillFiles) break;
  }
  return ignored;
}

function rulesOf(repository: readonly string[], tracked: readonly string[], root: string): Rules {
  // No rule applies to a tracked file, and its folders must be entered.
  const kept = new Set<string>();
  for (const file of tracked) for (let path = file; path !== "."; path = dirname(path)) kept.add(path);
  return async (paths) => {
    // With its index, git refuses paths in submodules. Without "./", it reads a first colon as an instruction.
    const input = paths.map((path) => `./${path}\0`).join("");
    const result = await askGit([...repository, "check-ignore", "--no-index", "-z", "--stdin"], input);
    const matched = result.exitCode === 1 && !result.stopped ? [] : pathsIn(result, root);
    return new Set(matched.map((path) => path.slice(2)).filter((path) => !kept.has(path)));
  };
}

/** Where git is not installed, only a skill that no rule could apply to is taken. */
function withoutGit(root: string): Rules {
  return async (paths) => {
    if (!repositoryAround(root) && !paths.some((path) => /(?:^|\/)\.gitignore$/.test(path))) return new Set();
    throw new SkillyardError("git-missing", "Leaving out what git ignores needs git, which cannot be started.", {
      file: root,
      fix: "Install git (https://git-scm.com/downloads) and put it on PATH.",
    });
  };
}

function pathsIn({ exitCode, stopped, stdout, stderr }: ExecuteResult, root: string): string[] {
  if (exitCode === 0 && !stopped) return stdout.split("\0").filter(Boolean);
  const why = stopped ?? stderr.replace(/[\s\p{Cc}\p{Cf}]+/gu, " ").trim();
  throw new SkillyardError("git-failed", `Git cannot say which files it ignores (${why}). Nothing was sent.`, {
    file: root,
    fix: "Make `git status` work in the skill's folder, and publish again.",
  });
}
