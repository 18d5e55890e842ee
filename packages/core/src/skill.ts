import type { AuditSubject } from "./audit.js";
import type { Diagnostic } from "./diagnostic.js";
import type { Gate } from "./execution.js";
import type { Host } from "./host.js";
import type { LoginOptions, LoginReport, Revocation } from "./login.js";
import type { InstallSpec, Manifest } from "./manifest.js";

/** A loaded skill, whatever its format. */
export interface Skill {
  readonly name: string;
  readonly description: string;
  /** `markdown`, `go`, `mcp_server`, `openapi`, `native`, or a plugin's. */
  readonly format: string;
  readonly manifest: Manifest;
  /** What was repaired, or could not be read, while loading. */
  readonly diagnostics: readonly Diagnostic[];
  /** The instructions for an agent, with the skill's folder stated and its placeholders expanded. */
  getGuidance(): string;
  getInstallSteps(): readonly InstallSpec[];
  /** What an agent can call. A Go or MCP skill starts on first use, so this may execute. */
  tools(): Promise<Tool[]>;
  /** Rejects when a required binary is missing. */
  init(): Promise<void>;
  /** Gets from a person what its tools need, such as an OAuth login. Never call it for an agent. */
  login?(options: LoginOptions): Promise<LoginReport>;
  /** Releases whatever the skill holds. */
  close(): Promise<void>;
}

/** A function that an agent can call: a JSON Schema and a handler, which any agent framework can mount. */
export interface Tool<Result = unknown> {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: { type: "object"; [keyword: string]: unknown };
  /** Checks `input` against the schema, and rejects with a `SkillyardError` when it does not fit. */
  call(input: unknown, options?: { signal?: AbortSignal }): Promise<Result>;
}

/** What a skill is loaded against. */
export interface LoadOptions {
  /** The machine; by default this one. */
  host?: Host | undefined;
  /** Is asked before anything executes. Without one, the skill does as its caller says. */
  gate?: Gate | undefined;
  /** Where commands run; by default the current folder. */
  cwd?: string | undefined;
  /** The longest that one call may take. */
  timeoutMs?: number | undefined;
  /** Where builds are kept. */
  cacheDir?: string | undefined;
}

/** What a format's file says of its skill. */
export interface FormatSummary {
  name?: string;
  description?: string;
  /** The variables that it may read, which an approval then grants. */
  env?: string[];
}

/** A way in which a folder can define a skill. */
export interface SkillFormat {
  readonly format: string;
  /** Of several formats in one folder the highest is loaded. Markdown has 0, which is also the default. */
  readonly precedence?: number;
  /** Picks the file that defines the skill from the names in a folder. */
  detect(names: readonly string[]): string | undefined;
  /** Loads the skill that the file at `path` defines. */
  load(path: string, options: LoadOptions): Promise<Skill>;
  /** A name and description from that file's text, for a folder without a `SKILL.md`. It executes nothing. */
  describe?(text: string): FormatSummary | Promise<FormatSummary>;
  /** For a review, in sentences: which of the `granted` variables the tools in `file` send where. It executes nothing. */
  keyUses?(skill: AuditSubject, file: string, granted: readonly string[]): Promise<string[]>;
  /** Ends its logins among a skill's forgotten credentials, at their services. The skill may be gone. */
  revoke?(kept: ReadonlyMap<string, unknown>): Promise<Revocation[]>;
}
