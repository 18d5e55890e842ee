import { readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isInside } from "@skillyard/core";
import {
  type Agent,
  repositoryAround,
  type SettingsPaths,
  upwardFrom,
  userPathOf,
  userSettingsOf,
} from "@skillyard/core/internal";
import type { Config } from "../config.js";
import { endOfLinks } from "../disk/files.js";

/** Where an agent runs. All its folders and files follow from this. */
export interface AgentPlace {
  home: string;
  env: Config["agentVariables"];
  stateDir: string;
  /** A real path, as the next two are. */
  cwd: string;
  workspace: string;
  repository: string | undefined;
}

/** The place of an agent that was started in `cwd`. */
export function placeOf(config: Config, cwd = config.cwd): AgentPlace {
  const { home, agentVariables: env, stateDir, workspace } = config;
  const real = endOfLinks(cwd) ?? cwd;
  const repository = repositoryAround(real);
  const dir = isInside(workspace.dir, real) ? workspace.dir : (repository ?? real);
  return { home, env, stateDir, cwd: real, workspace: dir, repository };
}

/** The folders that an agent takes for the project, the nearest first. */
export function projectFoldersOf({ skills }: Agent, { cwd, workspace, repository }: AgentPlace): string[] {
  if (skills.reach === undefined) return [workspace];
  if (skills.reach === "current") return [cwd];
  return upwardFrom(cwd).filter((dir) => isInside(repository ?? workspace, dir));
}

/** The folder that holds an agent's settings for this project. */
export function settingsFolderOf(agent: Agent, { cwd, workspace, repository }: AgentPlace): string {
  if (agent.skills.reach === "current") return cwd;
  return "settlesAtRoot" in agent && repository !== undefined ? mainWorkTreeOf(repository) : workspace;
}

/** An agent's files of one kind that count here, the weakest first. */
export function settingsFilesOf(
  agent: Agent,
  place: AgentPlace,
  own: SettingsPaths | undefined,
  { project = [], user = [] }: { project?: readonly string[]; user?: readonly string[] } = {},
): string[] {
  const folders = new Set([settingsFolderOf(agent, place), ...projectFoldersOf(agent, place).toReversed()]);
  return [
    ...user.map((path) => userPathOf(agent, path, place)),
    ...(own ? [userSettingsOf(agent, own, place)] : []),
    ...project.concat(own?.project ?? []).flatMap((path) => [...folders].map((dir) => join(dir, path))),
  ];
}

/** The main work tree of a repository. A linked one's `.git` is a file that names a folder in `MAIN/.git/worktrees`. */
export function mainWorkTreeOf(repository: string): string {
  try {
    if (!statSync(join(repository, ".git")).isFile()) return repository;
    const link = readFileSync(join(repository, ".git"), "utf8").replace(/^gitdir: |\s+$/g, "");
    const common = dirname(dirname(resolve(repository, link)));
    // A cloned file cannot name just any folder, since the main tree must point back.
    const back = readFileSync(resolve(repository, link, "gitdir"), "utf8").trim();
    const isOurs = resolve(repository, link, back) === join(repository, ".git");
    return isOurs && basename(common) === ".git" ? dirname(common) : repository;
  } catch {
    // It is a submodule's.
    return repository;
  }
}
