import { lstatSync, readFileSync } from "node:fs";
import { isAbsolute, join, relative } from "node:path";
import { findSkillFile, isRecord, once } from "@skillyard/core";
import { isGenerated, openFiles, type Project } from "./files.js";
import { readGlobs, type Segments } from "./globs.js";
import { STACKS, type Stack, tracesOf } from "./stacks.js";

/** How much of a project a stack is. */
export type Share = "main" | "minor" | "none";

/** What the workspace and a request show. Each answer reads only what it needs. */
export interface Survey {
  /** Whether it is certain that these globs match no file of either. */
  lacks(paths: readonly string[]): boolean;
  /** Nothing, for a workspace that is plainly of no stack. */
  shareOf(stack: Stack): Share | undefined;
}

/** A project that holds only these has not begun. */
const FURNITURE = /^(?:\.|(?:readme|licen[cs]e|agents|claude|gemini|skillyard|skills-lock)\b)/i;
/** Without a manifest, a main stack has this many of the source files, and this share of them. */
const MAIN_FILES = 3;
const MAIN_SHARE = 0.2;
const MOST_PACKAGES = 20;
const MOST_PACKAGE_BYTES = 256 * 1024;
const MOST_MENTIONS = 2000;
const LONGEST_MENTION = 1024;

/** Looks at a workspace for one request. */
export function surveyOf(project: Project, message: string): Survey {
  const { dir } = project;
  const files = openFiles(project);
  const ownFiles = once(() =>
    [...files.walk((folder) => !isGenerated(nameOf(folder)) && !nameOf(folder).startsWith("."))].flatMap((path) =>
      path && !FURNITURE.test(nameOf(path)) && !findSkillFile([nameOf(path)]) ? [path] : [],
    ),
  );
  const shares = once(() => sharesOf(dir, ownFiles()));
  const mentions = once(() => mentionsIn(message, dir));

  const verdicts = new Map<string, boolean>();
  function lacks(paths: readonly string[]): boolean {
    const globs = readGlobs(paths);
    if (mentions().some(globs.matches)) return false;
    const enters = (folder: Segments): boolean =>
      (!isGenerated(nameOf(folder)) || globs.names(nameOf(folder))) && globs.reaches(folder);
    for (const path of files.walk(enters)) if (!path || globs.matches(path)) return false;
    return !globs.isSpent() && ownFiles().length > 0;
  }

  return {
    lacks(paths) {
      // The skills of one set tend to share their globs.
      const key = paths.join("\n");
      const verdict = verdicts.get(key) ?? lacks(paths);
      verdicts.set(key, verdict);
      return verdict;
    },
    shareOf: (stack) => shares()?.get(stack),
  };
}

function nameOf(path: Segments): string {
  return path.at(-1) ?? "";
}

/** Any word may be a file's name, as `Dockerfile` is. */
function mentionsIn(message: string, dir: string): Segments[] {
  const words = [...new Set(message.match(/[^\s"'`()<>,;:@#!?]+/g))].filter(({ length }) => length <= LONGEST_MENTION);
  return words.slice(0, MOST_MENTIONS).map((word) => {
    const path = isAbsolute(word) ? relative(dir, word) : word;
    return path
      .replace(/\.$/, "")
      .split(/[/\\]/)
      .filter((segment) => segment !== ".");
  });
}

function sharesOf(dir: string, files: readonly Segments[]): Map<Stack, Share> | undefined {
  const counts = new Map<string, number>();
  for (const trace of files.flatMap((path) => tracesOf(nameOf(path)))) counts.set(trace, (counts.get(trace) ?? 0) + 1);
  const countOf = (traces: Iterable<string>): number =>
    [...traces].reduce((sum, each) => sum + (counts.get(each) ?? 0), 0);
  const allSources = countOf(new Set(STACKS.flatMap(({ sources }) => sources)));
  const atTop = new Set(files.flatMap((path) => (path.length === 1 ? tracesOf(nameOf(path)) : [])));
  const packages = files.filter((path) => nameOf(path) === "package.json").slice(0, MOST_PACKAGES);
  const dependencies = new Set(packages.flatMap((path) => dependenciesIn(join(dir, ...path))));

  function shareOf({ manifests, sources, dependency }: Stack): Share {
    const count = countOf(sources);
    const isDeclared = countOf(manifests) > 0 || (dependency !== undefined && dependencies.has(dependency));
    const isCommon = count >= allSources * MAIN_SHARE && (isDeclared || count >= MAIN_FILES);
    if (isCommon || manifests.some((each) => atTop.has(each))) return "main";
    return isDeclared || count > 0 ? "minor" : "none";
  }
  const shares = new Map(STACKS.map((stack) => [stack, shareOf(stack)]));
  return [...shares.values()].includes("main") ? shares : undefined;
}

function dependenciesIn(file: string): string[] {
  try {
    const stats = lstatSync(file);
    if (!stats.isFile() || stats.size > MOST_PACKAGE_BYTES) return [];
    const { dependencies, devDependencies, peerDependencies } = JSON.parse(readFileSync(file, "utf8").trim());
    return [dependencies, devDependencies, peerDependencies].filter(isRecord).flatMap(Object.keys);
  } catch {
    // The project's own tools report a broken manifest, and its file types still count.
    return [];
  }
}
