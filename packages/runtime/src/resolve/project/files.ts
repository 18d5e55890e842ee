import { type Dirent, opendirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { findSkillFile } from "@skillyard/core";
import type { ProvidedSkill } from "../../model/provider.js";
import type { Segments } from "./globs.js";

/** A workspace, and the skills that are loaded, some of which may lie in it. */
export interface Project {
  dir: string;
  skills: readonly Pick<ProvidedSkill, "root" | "path">[];
}

/** The names of a workspace's files. Each folder is read once, and no link is followed. */
export interface ProjectFiles {
  /** The files in the folders that `enters` agrees to, the shallowest first. `undefined` stands for some that were not read. */
  walk(enters: (folder: Segments) => boolean): Generator<Segments | undefined>;
}

const MOST_FOLDERS = 200;
const MOST_ENTRIES = 4000;
/** One folder of data must not use up the whole walk. */
const MOST_IN_FOLDER = 500;

const NOT_THE_PROJECT = new Set([
  ...[".git", ".hg", ".svn", ".cache", ".next", ".turbo", ".gradle", ".terraform", ".tox", ".venv", "venv"],
  ...["node_modules", "vendor", "Pods", "__pycache__", "site-packages", "dist", "target", "coverage"],
]);

/** Whether a folder of this name holds dependencies or what a tool made. */
export function isGenerated(folder: string): boolean {
  return NOT_THE_PROJECT.has(folder);
}

/** Opens a workspace for one request. */
export function openFiles({ dir, skills }: Project): ProjectFiles {
  const roots = new Set(skills.map(({ root }) => root));
  const listings = new Map<string, Listing>();
  return {
    *walk(enters) {
      const folders: Segments[] = [[]];
      let left = MOST_ENTRIES;
      for (const [index, folder] of folders.entries()) {
        if (index >= MOST_FOLDERS || left <= 0) return yield undefined;
        const place = join(dir, ...folder);
        // The scan has read a folder of skills already, and a large one would use up the walk.
        if (index > 0 && roots.has(place)) {
          const installed = skills.filter(({ root }) => root === place).slice(0, MOST_IN_FOLDER);
          for (const { path } of installed) yield relative(dir, path).split(sep);
          continue;
        }
        const listing = listings.get(place) ?? list(place);
        listings.set(place, listing);
        left -= listing.entries.length;
        // A skill's scripts say nothing of the project that it is installed in.
        const skillFile = index > 0 ? findSkillFile(listing.entries.map(({ name }) => name)) : undefined;
        if (skillFile !== undefined) {
          yield [...folder, skillFile];
          continue;
        }
        if (!listing.isWhole) yield undefined;
        for (const entry of listing.entries) {
          const path = [...folder, entry.name];
          if (!entry.isDirectory()) yield path;
          else if (enters(path)) folders.push(path);
        }
      }
    },
  };
}

interface Listing {
  entries: Dirent[];
  isWhole: boolean;
}

function list(folder: string): Listing {
  const entries: Dirent[] = [];
  try {
    const handle = opendirSync(folder);
    try {
      for (let entry = handle.readSync(); entry; entry = handle.readSync()) {
        if (entries.push(entry) > MOST_IN_FOLDER) break;
      }
    } finally {
      handle.closeSync();
    }
  } catch {
    // A folder that cannot be read is unknown, which is no reason to fail a prompt.
    return { entries, isWhole: false };
  }
  return { entries: entries.sort((a, b) => (a.name < b.name ? -1 : 1)), isWhole: entries.length <= MOST_IN_FOLDER };
}
