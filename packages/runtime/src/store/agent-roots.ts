import { join } from "node:path";
import { type AgentPlace, pluginsOf, projectFoldersOf } from "@skillyard/config/internal";
import { isInside } from "@skillyard/core";
import {
  AGENTS,
  type Agent,
  hasFolderOf,
  realPathOf,
  SHARED,
  userPathOf,
  userSkillFoldersOf,
} from "@skillyard/core/internal";
import type { AgentFolder } from "../model/provider.js";

/** A folder in which agents keep skills. */
export interface AgentRoot extends AgentFolder {
  dir: string;
}

const SHARING = AGENTS.filter(({ skills }) => skills.shared);
/** Any project may have a folder of this name, so it is an agent's only if the user has that agent. */
const PLAIN = "skills";
const SHARED_IN_PROJECTS = [...new Set([PLAIN, SHARED, ...SHARING.map(({ skills }) => skills.project[0])])];
const IN_PROJECTS = [...new Set([...SHARED_IN_PROJECTS, ...AGENTS.flatMap(({ skills }) => skills.project)])];

/** The agents' folders in the project: the shared ones first, and of those the nearest. */
export function projectRoots(place: AgentPlace): AgentRoot[] {
  const reached = new Map(AGENTS.map((agent) => [agent, projectFoldersOf(agent, place)]));
  const above = [...new Set([...reached.values()].flat())].sort((a, b) => b.length - a.length);
  // These are global even when the workspace is the home folder.
  const usersOwn = userRoots({ ...place, home: realPathOf(place.home), env: {} }).map(({ dir }) => dir);
  const roots = above.flatMap((parent) =>
    IN_PROJECTS.filter((folder) => folder !== PLAIN || parent === place.workspace).map((folder): AgentRoot => {
      const owners = AGENTS.filter(({ skills }) => skills.project.includes(folder));
      const loaders = owners.filter(
        (agent) => reached.get(agent)?.includes(parent) && (folder !== PLAIN || hasFolderOf(agent, place)),
      );
      const privateTo = SHARED_IN_PROJECTS.includes(folder) ? undefined : idsOf(owners);
      return { dir: join(parent, folder), loaders: idsOf(loaders), privateTo };
    }),
  );
  return roots.filter(({ dir }) => !usersOwn.includes(dir)).sort((a, b) => Number(!b.privateTo) - Number(!a.privateTo));
}

/** The agents' folders for all of the user's projects, the shared ones first. */
export function userRoots(user: Pick<AgentPlace, "home" | "env">): AgentRoot[] {
  const loaded = AGENTS.map((agent) => ({ id: agent.id, dirs: userSkillFoldersOf(agent, user) }));
  // A moved folder comes before the usual one, which other agents still read.
  const shared = [user.env, {}].flatMap((env) => [
    join(user.home, SHARED),
    ...SHARING.flatMap((agent) =>
      [agent.skills.user[0], agent.skills.ownWorkspace ?? []]
        .flat()
        .map((path) => userPathOf(agent, path, { ...user, env })),
    ),
  ]);
  return [...new Set([...shared, ...loaded.flatMap(({ dirs }) => dirs)])].map((dir) => {
    const loaders = idsOf(loaded.filter(({ dirs }) => dirs.includes(dir)));
    return { dir, loaders, privateTo: shared.includes(dir) ? undefined : loaders };
  });
}

/** The folders of skills that come with the agents' plugins. */
export async function pluginRoots(place: AgentPlace, agents: readonly Agent[] = AGENTS): Promise<AgentRoot[]> {
  const roots: AgentRoot[] = [];
  for (const agent of agents.filter(({ skills }) => skills.plugins)) {
    for (const { folders, ...plugin } of await pluginsOf(agent, place))
      roots.push(...folders.map((dir) => ({ dir, loaders: [agent.id], privateTo: [agent.id], plugin })));
  }
  return roots;
}

/** Whether a folder has the path of an agent's folder of skills in any project, or lies in one that has. */
export function liesInProjectRoot(dir: string): boolean {
  const path = `${dir.replaceAll("\\", "/")}/`;
  return IN_PROJECTS.some((folder) => folder !== PLAIN && path.includes(`/${folder}/`));
}

/** Whether a folder of the user's lies in a cloned repository, as when a variable points there. */
export function isCloned(
  dir: string,
  { workspace, home }: { workspace: { dir: string; trusted: boolean }; home: string },
): boolean {
  if (workspace.trusted || isInside(workspace.dir, realPathOf(home))) return false;
  return [dir, realPathOf(dir)].some((path) => isInside(workspace.dir, path));
}

function idsOf(agents: readonly Pick<Agent, "id">[]): string[] {
  return agents.map(({ id }) => id);
}
