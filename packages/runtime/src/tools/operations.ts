import type { Config } from "@skillyard/config";
import type { RunResult } from "@skillyard/runner";
import type { RunOptions } from "../execute/run.js";
import type { ToolsReport } from "../execute/toolbox.js";
import type { DependencyReport, DependencyResult, installDependencies } from "../install/dependencies.js";
import type { Installs, InstallsOptions } from "../install/installs.js";
import type { ReportOptions } from "../reports/heading.js";
import type { ListOptions, ListReport } from "../reports/list.js";
import type { ContextOptions, RequestContext } from "../resolve/context.js";
import type { ServedFile } from "../serve/serve.js";
import type { ToolOutline } from "./tool-outline.js";
import type { ToolMatches } from "./tool-search.js";

/** The sources that an agent may install from, each with the key that allows it. */
export const AGENT_SOURCES = { embedded: "allowEmbedded", clawhub: "allowClawHub", local: "allowLocal" } as const;

/** All of a runtime that an agent's tools can reach. Nothing here approves, allows or trusts. */
export interface Operations {
  config(): Promise<Config>;
  list(options: ListOptions): Promise<ListReport>;
  info(name: string, options: ReportOptions): Promise<object>;
  check(name: string, options: ReportOptions): Promise<{ name: string }>;
  search(query: string, options: ReportOptions): Promise<object>;
  sources(): Promise<object>;
  reload(): Promise<object>;
  installs(options?: InstallsOptions): Promise<Installs>;
  planDependencies(name: string): Promise<DependencyReport>;
  installDependencies(name: string, options: Parameters<typeof installDependencies>[2]): Promise<DependencyResult>;
  run(name: string, options: RunOptions): Promise<RunResult>;
  context(message: string, options: ContextOptions): Promise<RequestContext>;
  serve(name: string): Promise<object>;
  read(name: string, file?: string): Promise<ServedFile>;
  tools(name: string): Promise<ToolsReport>;
  searchTools(name: string, words: string, options: { limit?: number | undefined }): Promise<ToolMatches>;
  describeTool(name: string, tool: string, options: { at?: string | undefined }): Promise<ToolOutline>;
  call(name: string, tool: string, input: unknown, options: { signal?: AbortSignal }): Promise<unknown>;
}
