/** The shells that agents run a hook's command in. */
export type Shell = "posix" | "powershell" | "cmd";

/** A settings file: its path in the workspace, and in the agent's folder of the user. */
export interface SettingsPaths {
  project: string;
  user: string;
  /** The user's file lies in the home folder itself, unless a variable moves the agent's folder. */
  besideFolder?: true;
}

/** How an agent calls a prompt hook, and what it does with the answer. */
export interface HookContract {
  file: SettingsPaths;
  event: string;
  /** Marks the entry as ours, wherever its command points. */
  label: { key: string; value: string };
  /** In the agent's own unit. */
  timeout: number;
  windowsShell: Shell;
  /** The most that an answer may measure. */
  limit: number;
  measure(answer: string): number;
  /** What its transcript gains at a compaction. Only an agent that keeps injected context has one. */
  compactionMark?: string;
  escapesAngleBrackets?: true;
}

/** Where an agent loads skills by itself. `install --agent` links into the first folder of a list. */
export interface SkillFolders {
  /** Relative to the workspace. */
  project: readonly [string, ...string[]];
  /** Relative to the agent's folder, or with `~/` to its home. */
  user: readonly [string, ...string[]];
  /** Those of a workspace that the agent keeps in its folder. They are global, unless that is the workspace. */
  ownWorkspace?: string;
  /** Skillyard loads these folders too. */
  loaded?: true;
  /** `install --agent` does not take this agent. */
  unlinked?: true;
}

/** What is known of every agent. */
interface KnownAgent {
  id: string;
  title: string;
  aliases?: readonly string[];
  /** Its folder in the home folder, and the variable that names that folder or another home. */
  folder: { name: string; variable?: string; homeVariable?: string };
  skills: SkillFolders;
}

/** An agent whose settings `connect` can edit. */
export interface ConnectableAgent extends KnownAgent {
  mcp: { file: SettingsPaths; key: string; type?: "stdio" };
  hook?: HookContract;
  /** What it takes for a variable in its settings, with no way to escape it. */
  expands?: RegExp;
  readsComments?: true;
  /** What is left for the user to do. */
  steps: { project: string[]; user: string[] };
}

/** All that differs from one agent to the next. */
export type Agent = KnownAgent | ConnectableAgent;
