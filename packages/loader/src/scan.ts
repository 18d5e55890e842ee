import { type Dirent, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import {
  causeOf,
  compareText,
  type Diagnostic,
  findSkillFile,
  isIgnoredName,
  LIMITS,
  type SkillFormat,
} from "@skillyard/core";

/** A folder that defines a skill. */
export interface SkillFolder {
  /** As it was reached, which may be through links. */
  dir: string;
  realDir: string;
  /** The file that defines the skill, for each format found. */
  files: Record<string, string>;
}

/** How to walk a folder of skills. */
export interface ScanOptions {
  formats: readonly Pick<SkillFormat, "format" | "detect">[];
  /** False for a folder that only ever holds skills: a `SKILL.md` directly in it is then reported, and hides nothing. */
  rootMayBeSkill?: boolean;
  /** Real paths of folders to leave out. */
  exclude?: ReadonlySet<string>;
  /** Says why a link to this real path must not be followed. */
  refuseLink?(realPath: string): Pick<Diagnostic, "code" | "message" | "fix"> | undefined;
  /** Hears of each folder whose entries shaped the result: all that were listed, but for those with a plain `SKILL.md`. */
  onFolder?(dir: string): void;
  /** Hears of the root and of each link, before it is followed. */
  onLink?(path: string): void;
}

interface QueuedFolder {
  dir: string;
  realDir: string;
  depth: number;
}

interface Scan extends ScanOptions {
  diagnostics: Diagnostic[];
}

/** Finds the skills below `root`, sorted by path: through category folders and links, each real folder once. */
export function scanFolder(root: string, options: ScanOptions): { folders: SkillFolder[]; diagnostics: Diagnostic[] } {
  const scan: Scan = { ...options, diagnostics: [] };
  const folders: SkillFolder[] = [];
  const doubtful = new Set<SkillFolder>();
  const tooDeep: string[] = [];
  const visited = new Set(options.exclude);

  const top = resolve(root);
  scan.onLink?.(top);
  const realTop = follow(scan, top);
  // Breadth first, so that a link cannot claim a folder at a depth where its skills are out of reach.
  const queue: QueuedFolder[] = realTop === undefined ? [] : [{ dir: top, realDir: realTop, depth: 0 }];
  for (const place of queue) {
    if (visited.has(place.realDir)) continue;
    visited.add(place.realDir);
    const entries = list(scan, place.dir);
    const files = definingFiles(scan, place, entries);
    if (!(files.markdown && entries.some((entry) => entry.name === "SKILL.md" && entry.isFile())))
      scan.onFolder?.(place.dir);
    if (Object.keys(files).length > 0) {
      const folder = { dir: place.dir, realDir: place.realDir, files };
      folders.push(folder);
      if (/[/\\]skill\.md$/i.test(files.markdown ?? "")) continue;
      doubtful.add(folder);
    }
    for (const child of subfolders(scan, place, entries)) {
      if (child.depth <= LIMITS.discoveryDepth) queue.push(child);
      else if (!visited.has(child.realDir)) tooDeep.push(child.dir);
    }
  }

  if (tooDeep[0] !== undefined) scan.diagnostics.push(depthLimit(top, tooDeep[0], tooDeep.length));
  // Any other file, such as an index named `skills.md`, marks a skill only where it would hide none.
  const parents = doubtful.size > 0 ? ancestorsOf(folders) : new Set();
  return {
    folders: folders
      .filter((folder) => !(doubtful.has(folder) && parents.has(folder.dir)))
      .sort((a, b) => compareText(a.dir, b.dir)),
    diagnostics: scan.diagnostics,
  };
}

function list(scan: Scan, dir: string): Dirent[] {
  try {
    return readdirSync(dir, { withFileTypes: true });
  } catch (error) {
    scan.diagnostics.push({
      code: "unreadable-folder",
      severity: "error",
      file: dir,
      message: `The folder cannot be read: ${causeOf(error)}.`,
      fix: "Make it a folder that this user can read and enter.",
    });
    return [];
  }
}

function definingFiles(scan: Scan, { dir, depth }: QueuedFolder, entries: Dirent[]): Record<string, string> {
  const names = entries.filter((entry) => !entry.isDirectory()).map((entry) => entry.name);
  const files: Record<string, string> = {};
  for (const format of scan.formats) {
    const name = format.detect(names);
    // A dot-file such as `.mcp.json` is an ordinary project's setting, unless a `SKILL.md` stands beside it.
    if (name === undefined || (name.startsWith(".") && !findSkillFile(names))) continue;
    const file = join(dir, name);
    if (depth === 0 && scan.rootMayBeSkill === false) {
      if (name.toLowerCase() === "skill.md") scan.diagnostics.push(strayFile(file));
      continue;
    }
    const isLink = entries.some((entry) => entry.name === name && entry.isSymbolicLink());
    if (isLink) scan.onLink?.(file);
    if (!isLink || follow(scan, file) !== undefined) files[format.format] = file;
  }
  return files;
}

function subfolders(scan: Scan, parent: QueuedFolder, entries: Dirent[]): QueuedFolder[] {
  const plain: QueuedFolder[] = [];
  const linked: QueuedFolder[] = [];
  const depth = parent.depth + 1;
  for (const entry of entries.sort((a, b) => compareText(a.name, b.name))) {
    if (isIgnoredName(entry.name)) continue;
    const dir = parent.dir + (parent.dir.endsWith(sep) ? "" : sep) + entry.name;
    if (entry.isDirectory()) plain.push({ dir, realDir: join(parent.realDir, entry.name), depth });
    else if (entry.isSymbolicLink() && !/^skills?\.md$/i.test(entry.name)) {
      scan.onLink?.(dir);
      const realDir = linksToFile(dir) ? undefined : follow(scan, dir);
      if (realDir !== undefined) linked.push({ dir, realDir, depth });
    }
  }
  // A folder is known by its own name rather than by that of a link beside it.
  return [...plain, ...linked];
}

function linksToFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    // A broken link may have been a skill, so it goes on to be reported.
    return false;
  }
}

function follow(scan: Scan, path: string): string | undefined {
  let real: string;
  try {
    real = realpathSync.native(path);
  } catch (error) {
    scan.diagnostics.push({
      code: "unreachable-path",
      severity: "error",
      file: path,
      message: `The path leads nowhere: ${causeOf(error)}.`,
      fix: "Correct the path, or the link if it is one.",
    });
    return undefined;
  }
  const refusal = scan.refuseLink?.(real);
  if (!refusal) return real;
  scan.diagnostics.push({ ...refusal, severity: "warning", file: path });
  return undefined;
}

function ancestorsOf(folders: readonly SkillFolder[]): Set<string> {
  const ancestors = new Set<string>();
  for (const { dir } of folders) {
    for (let parent = dirname(dir); !ancestors.has(parent); parent = dirname(parent)) ancestors.add(parent);
  }
  return ancestors;
}

function strayFile(file: string): Diagnostic {
  return {
    code: "stray-skill-file",
    severity: "warning",
    file,
    message: "The file lies directly in a folder of skills, so it is not loaded.",
    fix: `Move it into a folder of its own: ${join(dirname(file), "<name>", "SKILL.md")}`,
  };
}

function depthLimit(root: string, first: string, count: number): Diagnostic {
  const subject = count === 1 ? "The folder was" : `The folder and ${count - 1} more were`;
  return {
    code: "depth-limit",
    severity: "warning",
    file: first,
    message: `${subject} not searched: the limit is ${LIMITS.discoveryDepth} levels below ${root}.`,
    fix: "Move any skills there higher up, or add their folder to skills.extraDirs.",
  };
}
