import type { Config } from "@skillyard/config";
import type { AuditSubject, Diagnostic, Manifest, Registry } from "@skillyard/core";
import type { Terms } from "@skillyard/review";
import type { Audited } from "./audited.js";

/** The tiers, from lowest to highest: the higher wins a name. */
export const TIERS = ["extra", "core", "team", "extension", "global", "personal", "workspace"] as const;

/** Where a skill comes from. `catalog` is for those that can be installed, and are not loaded. */
export type Tier = (typeof TIERS)[number] | "catalog";

/** A skill's files, with the manifest and body that those very bytes hold. */
export interface OpenedSkill extends AuditSubject {
  readonly body: string;
}

/** A review that was made elsewhere, such as on a team server. It says nothing of any other content. */
export interface Vouched extends Terms {
  readonly digest: string;
  /** As in a review's history. */
  readonly primaryEnv?: string | undefined;
  /** The flagging findings that the reviewer accepted. */
  readonly accepted: readonly { readonly fingerprint: string; readonly reason: string }[];
}

/** What a folder of skills is to the agents that load skills by themselves. */
export interface AgentFolder {
  /** The agents that load it, when started where this runtime was. */
  readonly loaders: readonly string[];
  /** The only agents that may be offered its skills, if not all. */
  readonly privateTo?: readonly string[] | undefined;
  /** The plugin that it comes with. Its skills go by `PLUGIN:NAME`. */
  readonly plugin?: { readonly id: string; readonly name: string } | undefined;
}

/** A skill as a provider knows it, before it is audited. */
export interface ProvidedSkill {
  readonly tier: Tier;
  /** Its `SKILL.md`. */
  readonly path: string;
  /** The same for every route to one skill, such as its folder's real path. */
  readonly identity: string;
  /** The folder of skills in which it was found. Its place below that decides between namesakes of one tier. */
  readonly root?: string | undefined;
  readonly agentFolder?: AgentFolder | undefined;
  /** False for a skill of a workspace that the user has not trusted. */
  readonly trusted: boolean;
  /** True when whoever keeps this tier vouches for its content, so that it runs without a review here. */
  readonly approved?: boolean | undefined;
  /** While the content has this digest, it counts as approved, and the accepted findings do not flag it. */
  readonly vouched?: Vouched | undefined;
  readonly manifest: Manifest;
  /** For ranking. What is served comes from `open`. */
  readonly body: string;
  readonly diagnostics: readonly Diagnostic[];
  /** Promises that `open` always gives this manifest and body and the same files, so that one audit stands. */
  readonly immutable?: boolean | undefined;
  /** For an immutable skill whose provider audits it, such as in threads of its own. The runtime then runs no rule on it. */
  readonly audited?: (() => Promise<Audited>) | undefined;
  /** Reads the skill as it is now. */
  open(): Promise<OpenedSkill>;
}

/** The places on disk where a change may change a provider's skills. */
export interface WatchTargets {
  /** Real paths of folders to watch with all that is in them, or of files. Links in them are not followed. */
  readonly trees: readonly string[];
  /** A few paths that may appear, vanish, be replaced or come to lead elsewhere. */
  readonly paths: readonly string[];
}

/** What a provider is given at a scan. */
export interface ScanContext {
  config: Config;
  registry: Registry;
}

/** What a scan found. */
export interface Scan {
  skills: ProvidedSkill[];
  diagnostics: Diagnostic[];
  /** True if these are the skills of this machine's usual folders, and so of its agents. */
  coversAgents?: boolean | undefined;
}

/** Supplies skills, from folders or from anywhere else. */
export interface SkillProvider {
  /** Called at every reload. Within a tier, the first skill of a name wins, unless their `root` decides. */
  scan(context: ScanContext): Promise<Scan>;
  /** What to watch, as of the latest scan. Without it, the provider is only asked again when something else reloads. */
  watchTargets?(): WatchTargets;
}

/** Supplies the skills that can be installed. The `embedded` source installs from `dir`. */
export interface CatalogProvider extends SkillProvider {
  readonly dir?: string;
  /** Whether this is the content of a skill that ships with Skillyard. */
  ships?(name: string, digest: string): boolean;
}
