import { join } from "node:path";
import type { Config } from "@skillyard/config";
import { liesInside } from "@skillyard/config/internal";
import { SkillyardError } from "@skillyard/core";
import { type ConnectableAgent, type SettingsPaths, userPathOf, userSettingsOf } from "@skillyard/core/internal";

/** The agent, and the machine on which its files are looked for. */
export interface Site {
  agent: ConnectableAgent;
  config: Config;
  env: Readonly<Record<string, string | undefined>>;
  scope: "project" | "user";
}

/** The path of a settings file. In an untrusted workspace it may not lead outside. */
export function settingsPath({ agent, config, env, scope }: Site, paths: SettingsPaths): string {
  const { workspace, home } = config;
  if (scope === "user") return userSettingsOf(agent, paths, { home, env });
  const file = join(workspace.dir, paths.project);
  if (workspace.trusted || liesInside(workspace.dir, file)) return file;
  throw new SkillyardError("untrusted-link", "A link leads this file out of the workspace, which is not trusted.", {
    file,
    fix: 'Remove the link, or run "skillyard trust" if it is yours.',
  });
}

/** The folders from which the agent loads skills by itself, whichever scope is being connected. */
export function ownSkillFolders({ agent, config: { workspace, home }, env }: Site): string[] {
  return [
    ...agent.skills.project.map((folder) => join(workspace.dir, folder)),
    ...agent.skills.user.map((folder) => userPathOf(agent, folder, { home, env })),
  ];
}
