import type { Config, UseChange } from "@skillyard/config";
import type { LoginOptions, LoginReport, Tool } from "@skillyard/core";
import type { RunResult } from "@skillyard/runner";
import type { ChoiceReport } from "./agents/choose.js";
import type { Exposure, ExposureQuery } from "./agents/exposure.js";
import type { TestReport } from "./authoring/test.js";
import type { WhyReport } from "./authoring/why.js";
import type { LogoutReport } from "./execute/credentials.js";
import type { RunOptions } from "./execute/run.js";
import type { ToolsReport } from "./execute/toolbox.js";
import type { Allowed } from "./install/allow.js";
import type { DependencyReport, DependencyResult, installDependencies } from "./install/dependencies.js";
import type { PackageChanges } from "./install/environments.js";
import type { Installs, InstallsOptions } from "./install/installs.js";
import type { SkillProvider } from "./model/provider.js";
import type { SkillRecord } from "./model/record.js";
import type { AuditOptions, AuditReport } from "./reports/audit.js";
import type { ReportOptions } from "./reports/heading.js";
import type { CheckReport, InfoReport } from "./reports/info.js";
import type { ListOptions, ListReport } from "./reports/list.js";
import type { SearchOptions, SearchReport, SourceReport } from "./reports/search.js";
import type { StatusReport } from "./reports/status.js";
import type { MatchOptions } from "./resolve/candidates.js";
import type { ContextOptions, RequestContext } from "./resolve/context.js";
import type { PromptOptions, PromptReport } from "./resolve/prompt.js";
import type { Ranking, Resolution, ResolveOptions } from "./resolve/resolve.js";
import type { Reviews } from "./review/reviews.js";
import type { ServedFile, ServedSkill } from "./serve/serve.js";
import type { AgentTool, AgentToolsOptions } from "./tools/agent/definitions.js";
import type { ToolOutline } from "./tools/tool-outline.js";
import type { ToolMatches } from "./tools/tool-search.js";

/** The result of `reload`. */
export interface ReloadReport {
  success: true;
  message: string;
  total: number;
  eligible: number;
  flagged: number;
}

/** Skills, their statuses and the gate. Skills are read on the first call, and again at every `reload`. */
export interface Runtime {
  /** The tools to give a model, as the MCP server has them. They see only what `forModel` does. */
  agentTools(options?: AgentToolsOptions): AgentTool[];
  /** The `skills` tool alone, with whole results, and failures as rejections. */
  readonly skillsTool: Tool<object>;
  /** The `run_skill` tool, likewise. */
  readonly runSkillTool: Tool<RunResult>;
  config(): Promise<Config>;
  list(options?: ListOptions): Promise<ListReport>;
  info(name: string, options?: ReportOptions): Promise<InfoReport>;
  check(name: string, options?: ReportOptions): Promise<CheckReport>;
  status(): Promise<StatusReport>;
  search(query: string, options?: SearchOptions): Promise<SearchReport>;
  sources(): Promise<{ sources: SourceReport[] }>;
  /** Audits the loaded skills, or those at some paths. */
  audit(options?: AuditOptions): Promise<AuditReport>;
  /** Picks the skills for a request, with the guidance of those that pass the gate. */
  resolve(message: string, options?: ResolveOptions): Promise<Resolution>;
  /** What to add to a model's request, within a budget: sure skills in full, and possible ones in a line each. */
  context(message: string, options?: ContextOptions): Promise<RequestContext>;
  /** Like `resolve`, without bodies. With `all`, skills are ranked whatever their status. */
  rank(message: string, options?: MatchOptions & { all?: boolean }): Promise<Ranking[]>;
  /** The `<available_skills>` block for a system prompt. */
  prompt(options?: PromptOptions): Promise<PromptReport>;
  /** The eligible and whitelisted skills. */
  servable(): Promise<SkillRecord[]>;
  /** A skill's files and guidance as they are now, if the gate allows. */
  serve(name: string): Promise<ServedSkill>;
  /** A skill's guidance or one of its files, likewise. `../other/FILE` passes that other skill's gate. */
  read(name: string, file?: string): Promise<ServedFile>;
  /** This runtime as a model may see it: skills that only a person may invoke, and agents' private ones, do not exist there. */
  forModel(): Runtime;
  /** The same for one agent, such as `codex`: with its private skills, and without those that are switched off there. */
  forAgent(agent: string): Runtime;
  /** The skills that an agent can load by itself or be offered, with what the gate says of each. It quotes flagged ones. */
  exposure(agent: string, query?: ExposureQuery): Promise<Exposure[]>;
  /** Switches skills off, on, or to explicit use only, in the config. Never offer this to an agent. */
  choose(names: readonly string[], change: UseChange): Promise<ChoiceReport>;
  /**
   * A runtime with a provider's skills over these, whatever their tiers. It shares this one's audits and index, and
   * follows its changes until it is closed.
   */
  overlay(provider: SkillProvider): Runtime;
  /** Says that a provider's skills have changed, so that the next call asks for them again. */
  invalidate(): void;
  /** Runs the requests in skills' `evals/`. A target is a name or a path. */
  test(targets?: readonly string[]): Promise<TestReport>;
  /** All that decides whether a skill is used, and how it ranks for a request. */
  why(name: string, message?: string): Promise<WhyReport>;
  /** Reads and judges a loaded skill as it is now. */
  inspect(name: string): Promise<SkillRecord>;
  /** Accepts the findings of the content that a person has seen, in the user's config and in the lock. Never offer this to an agent. */
  allow(name: string, digest: string): Promise<Allowed>;
  /** Installing, updating and removing skills, in the workspace or for the user. */
  installs(options?: InstallsOptions): Promise<Installs>;
  /** The install options that would provide a skill's missing binaries on this machine. */
  planDependencies(name: string, changes?: PackageChanges): Promise<DependencyReport>;
  /** Runs those of them that `approve` agrees to. */
  installDependencies(name: string, options: Parameters<typeof installDependencies>[2]): Promise<DependencyResult>;
  /** Requesting and deciding reviews. Never offer this to an agent. */
  reviews(): Promise<Reviews>;
  /** Runs one of a skill's scripts, if the gate allows. */
  run(name: string, options?: RunOptions): Promise<RunResult>;
  /** A skill's tools. For a Go or MCP skill this starts its server, if the gate allows. */
  tools(name: string): Promise<ToolsReport>;
  /** Those that fit some words best, in a line each; 10 by default. */
  searchTools(name: string, words: string, options?: { limit?: number | undefined }): Promise<ToolMatches>;
  /** One of them, with its schema cut to a few thousand characters. `at` opens a field, such as `body.spec`. */
  describeTool(name: string, tool: string, options?: { at?: string | undefined }): Promise<ToolOutline>;
  /** Calls one of them, if the gate allows. */
  call(name: string, tool: string, input?: unknown, options?: { signal?: AbortSignal }): Promise<unknown>;
  /** Has a person answer an MCP skill's inputs and log in to its servers, if the gate allows. Offer it to no agent. */
  login(name: string, options: LoginOptions): Promise<LoginReport>;
  /** Forgets a skill's tokens and answers, and revokes the tokens where their service offers that. */
  logout(name: string): Promise<LogoutReport>;
  reload(): Promise<ReloadReport>;
  /** Reloads whenever skills or the config change, unless `skills.watch` is false. */
  watch(options?: { onError?(error: unknown): void; signal?: AbortSignal }): Promise<{ close(): Promise<void> }>;
  /** Calls `listener` whenever the skills may have changed. Returns the function that ends this. */
  onChange(listener: () => void): () => void;
  /** Stops the servers that `tools` and `call` started, and finishes writing the cache. */
  close(): Promise<void>;
}
