import { readlinkSync } from "node:fs";
import { symlink, unlink } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { isInside, SkillyardError } from "@skillyard/core";
import { LINKABLE_AGENTS, realPathOf, userPathOf } from "@skillyard/core/internal";
import { entryAt, placeOf, type Site } from "../site.js";
import { makeFolder, type Undo } from "./new-folders.js";

/** The place of a skill in an agent's folder, and what is there. */
export interface Link {
  path: string;
  state: "free" | "ours" | "taken" | "outside";
}

/** The links that some agents need for a skill's folder. An agent that reads that folder itself needs none. */
export function linksOf(site: Site, dir: string, agents: readonly string[]): Link[] {
  const target = placeOf(dir);
  const folders = LINKABLE_AGENTS.filter(({ id }) => agents.includes(id)).map((agent) =>
    site.global ? userPathOf(agent, agent.skills.user[0], site) : join(site.root, agent.skills.project[0]),
  );
  const places = new Map(folders.map((folder) => join(folder, basename(dir))).map((path) => [placeOf(path), path]));
  places.delete(target);
  return [...places].map(([place, path]) => ({ path, state: stateOf(site, place, target) }));
}

function stateOf(site: Site, place: string, target: string): Link["state"] {
  // A cloned repository could point its `.claude` at the user's own.
  if (!site.global && !isInside(realPathOf(site.root), place)) return "outside";
  const stats = entryAt(place);
  if (!stats) return "free";
  return stats.isSymbolicLink() && placeOf(resolve(dirname(place), readlinkSync(place))) === target ? "ours" : "taken";
}

/** Refuses agents whose place for this skill cannot be used. */
export function assertLinkable(site: Site, name: string, agents: readonly string[]): void {
  for (const { path, state } of linksOf(site, join(site.skillsDir, name), agents)) {
    if (state === "taken") {
      const fix = "Move it away, leave that agent out, or install under another name with --as NAME.";
      throw new SkillyardError("link-clash", `${path} already exists, and is not a link to this skill.`, { fix });
    }
    if (state === "outside") {
      const fix = "Make it a real folder, or install for all workspaces with -g.";
      throw new SkillyardError("link-clash", `${dirname(path)} leads out of the workspace.`, { fix });
    }
  }
}

/** Makes the links that are missing, and notes how to take each back. */
export async function makeLinks(site: Site, dir: string, agents: readonly string[], undos: Undo[]): Promise<void> {
  for (const { path, state } of linksOf(site, dir, agents)) {
    if (state !== "free") continue;
    undos.push(await makeFolder(dirname(path)));
    // Windows lets everyone make a junction, though not a symbolic link. Other systems ignore the type.
    await symlink(relative(realPathOf(dirname(path)), placeOf(dir)), path, "junction");
    undos.push(() => unlink(path));
  }
}

/** Removes every agent's link to a skill's folder, and notes how to put each back. */
export async function removeLinks(site: Site, dir: string, undos: Undo[]): Promise<void> {
  const everyAgent = LINKABLE_AGENTS.map(({ id }) => id);
  // A link may have been made before a variable moved the agent's folder.
  for (const env of [site.env, {}]) {
    for (const { path, state } of linksOf({ ...site, env }, dir, everyAgent)) {
      if (state !== "ours") continue;
      const target = readlinkSync(path);
      await unlink(path);
      undos.push(() => symlink(target, path, "junction"));
    }
  }
}
