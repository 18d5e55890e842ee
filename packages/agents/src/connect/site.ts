import { join } from "node:path";
import type { Config } from "@skillyard/config";
import { type AgentPlace, assertMayWrite, placeOf, settingsFolderOf } from "@skillyard/config/internal";
import { type ConnectableAgent, type SettingsPaths, userSettingsOf } from "@skillyard/core/internal";

/** An agent, and where its files are looked for. */
export interface Site {
  agent: ConnectableAgent;
  config: Config;
  place: AgentPlace;
}

/** The site of an agent that is started in `cwd`, by default at the workspace's root if it reads no other folder. */
export function siteOf(agent: ConnectableAgent, config: Config, cwd?: string): Site {
  const usual = agent.skills.reach === "current" ? config.workspace.dir : config.cwd;
  return { agent, config, place: placeOf(config, cwd ?? usual) };
}

/** The path of one of the project's files. In an untrusted workspace it may not lead outside. */
export function projectFile(
  { agent, config, place }: Site,
  path: string,
  folder = settingsFolderOf(agent, place),
): string {
  const file = join(folder, path);
  assertMayWrite({ dir: folder, trusted: config.workspace.trusted }, file);
  return file;
}

/** The path of one of the user's files. */
export function userFile({ agent, place }: Site, paths: SettingsPaths): string {
  return userSettingsOf(agent, paths, place);
}
