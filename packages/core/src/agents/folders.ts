import { join, resolve } from "node:path";
import type { Host } from "../host.js";
import { expandHome } from "../paths.js";
import type { Agent, SettingsPaths } from "./agent.js";
import { AGENTS } from "./table.js";

type User = Pick<Host, "home" | "env">;

/** The variables of an environment that move an agent's folder. */
export function agentVariablesIn(env: User["env"]): Record<string, string> {
  const names = AGENTS.flatMap(({ folder }) => [folder.variable, folder.homeVariable]);
  return Object.fromEntries(names.flatMap((name) => (name && env[name] ? [[name, env[name]]] : [])));
}

/** Where one of an agent's paths for the user is: it is relative to the agent's folder, or with `~/` to its home. */
export function userPathOf({ folder }: Agent, path: string, user: User): string {
  const home = pathIn(user, folder.homeVariable) ?? user.home;
  return resolve(pathIn(user, folder.variable) ?? join(home, folder.name), expandHome(path, home));
}

/** Where one of an agent's settings files is, for the user. */
export function userSettingsOf(agent: Agent, file: SettingsPaths, user: User): string {
  const isAtHome = file.besideFolder && !pathIn(user, agent.folder.variable);
  return userPathOf(agent, isAtHome ? `~/${file.user}` : file.user, user);
}

function pathIn({ env, home }: User, variable: string | undefined): string | undefined {
  const value = variable && env[variable]?.trim();
  return value ? resolve(expandHome(value, home)) : undefined;
}
