import type { JsonEdit } from "@skillyard/config";
import { SkillyardError } from "@skillyard/core";
import { CONNECTABLE_AGENTS, type ConnectableAgent, requireAgent } from "@skillyard/core/internal";
import type { Runtime } from "@skillyard/runtime";
import { checkHook, type HookCheck } from "./check.js";
import { type EntryPlan, planHook, planServer } from "./entries.js";
import { type ExposedSkill, findExposed } from "./exposed.js";
import { applyPlans, planFile, readSettings, type SettingsFile } from "./settings-file.js";
import { type Launch, shellLine } from "./shell.js";
import { ownSkillFolders, type Site, settingsPath } from "./site.js";

/** What to write into an agent's settings. */
export interface ConnectOptions {
  /** The words that start Skillyard, by absolute paths: Node and the script. */
  program: readonly string[];
  /** Options to put after `mcp` and `hook AGENT`. */
  args?: readonly string[] | undefined;
  /** Edits the user's settings in place of the workspace's. */
  global?: boolean | undefined;
  remove?: boolean | undefined;
  /** Plans, and neither writes nor runs anything. */
  dryRun?: boolean | undefined;
  /** Where `SKILLYARD_HOME` and the agents' own variables are read from; this process's by default. */
  env?: Site["env"] | undefined;
}

/** What `connect` did, or would do. */
export interface Connection {
  agent: string;
  title: string;
  scope: Site["scope"];
  dryRun: boolean;
  changes: { entry: "mcp" | "hook"; file: string; action: EntryPlan["action"]; command: string }[];
  /** Absent when the hook was not run. */
  check?: HookCheck;
  /** What the user must still do. */
  steps: string[];
  flagged: ExposedSkill[];
}

type Entry = EntryPlan & { entry: "mcp" | "hook"; file: SettingsFile; command: string };

/** Plans every edit before it writes any, then tries the hook. */
export async function connectAgent(runtime: Runtime, agentId: string, options: ConnectOptions): Promise<Connection> {
  const { program, args = [], remove = false, dryRun = false } = options;
  const agent = requireAgent(CONNECTABLE_AGENTS, agentId);
  const config = await runtime.config();
  const env = options.env ?? { ...process.env, ...config.agentVariables };
  const site: Site = { agent, config, env, scope: options.global ? "user" : "project" };
  const variables: Launch["env"] = env.SKILLYARD_HOME ? { SKILLYARD_HOME: config.stateDir } : {};
  const launch = (...words: string[]): Launch => ({ words: [...program, ...words, ...args], env: variables });
  if (!remove) assertLiteral(agent, launch());

  const { id, title, hook } = agent;
  const shell = hook && process.platform === "win32" ? hook.windowsShell : "posix";
  const command = shellLine(shell, launch("hook", id));
  const serverFile = await readSettings(settingsPath(site, agent.mcp.file));
  const server = planServer(serverFile, agent, launch("mcp"), remove);
  const entries: Entry[] = [{ entry: "mcp", file: serverFile, command: shellLine(shell, launch("mcp")), ...server }];
  if (hook) {
    const file = hook.file === agent.mcp.file ? serverFile : await readSettings(settingsPath(site, hook.file));
    entries.push({ entry: "hook", file, command, ...planHook(file, { id, hook, command }, remove) });
  }

  const files = [...new Set(entries.map(({ file }) => file))];
  const editsOf = (file: SettingsFile): JsonEdit[] => entries.flatMap((each) => (each.file === file ? each.edits : []));
  const plans = files.map((file) => planFile(file, editsOf(file)));
  const flagged = remove ? [] : await findExposed(runtime, ownSkillFolders(site));
  if (!dryRun) await applyPlans(plans);

  return {
    agent: id,
    title,
    scope: site.scope,
    dryRun,
    changes: entries.map(({ edits: _, file, ...change }) => ({ ...change, file: file.path })),
    ...(hook && !remove && !dryRun && { check: await checkHook(runtime, site, { hook, shell, command }) }),
    steps: remove ? [] : stepsFor(site, files, program),
    flagged,
  };
}

function assertLiteral({ expands, title }: ConnectableAgent, { words, env }: Launch): void {
  const word = [...words, ...Object.values(env)].find((each) => expands?.test(each));
  if (word === undefined) return;
  throw new SkillyardError("path-unusable", `${title} would take part of ${word} for a variable.`, {
    fix: "Use a path without a dollar sign.",
  });
}

function stepsFor({ agent, scope }: Site, files: SettingsFile[], program: readonly string[]): string[] {
  const steps = [...agent.steps[scope]];
  for (const { path, isLenient } of files) {
    if (isLenient && !agent.readsComments)
      steps.push(`The comments or trailing commas in ${path} were kept. If ${agent.title} rejects it, take them out.`);
  }
  if (program.some((word) => /[/\\]_npx[/\\]/.test(word)))
    steps.push("Install Skillyard and connect again: this copy is in npx's cache, which npm may clear.");
  if (scope === "project") steps.push("Keep these entries out of version control: they hold this machine's paths.");
  return steps;
}
