import { basename, dirname, relative, sep } from "node:path";
import { slugOf } from "@skillyard/core";
import type { ProvidedSkill } from "../model/provider.js";
import { headOf } from "../store/names.js";

/**
 * Whether a skill is more likely than an earlier one to be in use, and not a retired copy. In one tier, a skill in a
 * hidden or underscore folder loses. In one root, the deeper loses next, and then the one in a folder of another name.
 */
export function displaces(later: ProvidedSkill, earlier: ProvidedSkill): boolean {
  if (later.tier !== earlier.tier) return false;
  const [a, b] = [placeOf(later), placeOf(earlier)];
  if (a.isPutAside !== b.isPutAside) return b.isPutAside;
  if (later.root === undefined || later.root !== earlier.root) return false;
  return a.depth === b.depth ? a.bearsName && !b.bearsName : a.depth < b.depth;
}

function placeOf(skill: ProvidedSkill): { isPutAside: boolean; depth: number; bearsName: boolean } {
  const dir = dirname(skill.path);
  const folders = relative(skill.root ?? dir, dir).split(sep);
  return {
    isPutAside: folders.some((folder) => /^[._]/.test(folder)),
    depth: folders.length,
    bearsName: slugOf(basename(dir)) === slugOf(headOf(skill).name),
  };
}
