import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { type AgentPlace, pluginAmongSkills } from "@skillyard/config/internal";
import { isInside, LIMITS } from "@skillyard/core";
import { type Agent, entriesIn, realPathOf, upwardFrom } from "@skillyard/core/internal";
import { askGit } from "@skillyard/exec/internal";
import { type AgentRoot, pluginRoots, projectRoots, userRoots } from "../store/agent-roots.js";

/** A `SKILL.md` that an agent would find. */
export interface Found {
  path: string;
  plugin: AgentRoot["plugin"];
}

const MAIN_FILE = "SKILL.md";

/**
 * Searches as an agent does. Unlike Skillyard's own scan, that follows every link, skips no folder, goes on inside a
 * skill, and knows nothing of our config.
 */
export async function findAsAgent(agent: Agent, place: AgentPlace): Promise<Found[]> {
  const usual = [...projectRoots(place), ...userRoots(place), ...(await pluginRoots(place, [agent]))];
  const roots: Pick<AgentRoot, "dir" | "plugin">[] = [
    ...usual.filter(({ loaders }) => loaders.includes(agent.id)),
    ...(await fartherRoots(agent, place)).map((dir) => ({ dir })),
  ];
  const found = new Map<string, Found>();
  for (const { dir, plugin } of roots) {
    const { files, folders } = walk(dir, agent.skills.flat ? 1 : LIMITS.discoveryDepth);
    for (const path of files) if (!found.has(path)) found.set(path, { path, plugin });
    for (const folder of agent.skills.byFolder && !plugin ? folders : []) {
      const { folders: dirs = [], id = "", name = "" } = (await pluginAmongSkills(folder)) ?? {};
      roots.push(...dirs.map((each) => ({ dir: each, plugin: { id, name } })));
    }
  }
  return [...found.values()];
}

/** The folders below the current one, which some agents take up as they work there, and those above it outside a repository. */
async function fartherRoots({ skills }: Agent, { cwd, repository }: AgentPlace): Promise<string[]> {
  if (skills.reach !== "everywhere" && skills.reach !== "upward") return [];
  if (repository === undefined) return upwardFrom(cwd).flatMap((dir) => skills.project.map((each) => join(dir, each)));
  if (skills.reach === "upward") return [];
  const patterns = skills.project.flatMap((folder) => [`:(glob)**/${folder}/*`, `:(glob)**/${folder}/*/${MAIN_FILE}`]);
  const listed = await askGit(["-C", cwd, "ls-files", "-z", "-co", "--exclude-standard", "--", ...patterns]).catch(
    // Without git, a skill down there is still refused by its path.
    () => undefined,
  );
  const dirs = (listed?.stdout ?? "").split("\0").flatMap((file) => upwardFrom(dirname(join(cwd, file))).slice(0, 2));
  const isRoot = (dir: string): boolean =>
    skills.project.some((folder) => dir.replaceAll("\\", "/").endsWith(`/${folder}`));
  return [...new Set(dirs)].filter((dir) => isRoot(dir) && isInside(cwd, dir));
}

function walk(root: string, depth: number): { files: string[]; folders: string[] } {
  const files: string[] = [];
  const queue = existsSync(root) ? [{ dir: root, left: depth, links: [realPathOf(root)] }] : [];
  for (const { dir, left, links } of queue) {
    if (left === 0) {
      if (existsSync(join(dir, MAIN_FILE))) files.push(join(dir, MAIN_FILE));
      continue;
    }
    for (const entry of entriesIn(dir)) {
      const path = join(dir, entry.name);
      if (entry.name === MAIN_FILE && !entry.isDirectory()) files.push(path);
      else if (entry.isDirectory()) queue.push({ dir: path, left: left - 1, links });
      // Two links to one folder give two skills only in the root, where each gives it a name.
      else if (entry.isSymbolicLink() && isFolder(path) && (dir === root || !links.includes(realPathOf(path)))) {
        links.push(realPathOf(path));
        queue.push({ dir: path, left: left - 1, links });
      }
    }
  }
  return { files, folders: queue.slice(1).map(({ dir }) => dir) };
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
