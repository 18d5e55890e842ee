import type { Diagnostic, Finding, Manifest, Signature } from "@skillyard/core";
import type { Eligibility } from "@skillyard/eligibility";
import type { InstallPlan } from "@skillyard/installer";
import type { Tier } from "./provider.js";

/** Whether a skill can be used here. */
export type Status = "eligible" | "ineligible" | "flagged" | "whitelisted";

/** Who reads the fixes. What only a person may decide, an agent is told to ask for. */
export type Audience = "agent" | "person";

/**
 * Whether the config accepts a skill's findings and, if not, why not. Only with `none` would it help to add an entry
 * without digests.
 */
export type Whitelisting =
  "accepted" | "none" | "content-changed" | "new-findings" | "untrusted-workspace" | "untrusted-entry" | "unrecorded";

/** All that is known of a skill's content at one moment, on one host. */
export interface SkillRecord {
  readonly name: string;
  /** Its `SKILL.md`. */
  readonly path: string;
  readonly tier: Tier;
  readonly manifest: Manifest;
  readonly digest: string;
  /** Of a signed skill. It never approves a script. */
  readonly signature?: Signature | undefined;
  readonly status: Status;
  /** Whether its author wants it used only when a person asks for it. */
  readonly explicitOnly?: boolean | undefined;
  readonly findings: readonly Finding[];
  /** True while it has flagging findings that nobody accepted, whatever its status. */
  readonly flagged: boolean;
  /** Those findings, unless it is past a limit, where there is nothing to accept. */
  readonly concerns: readonly Finding[];
  /** How the config's entry for it stands to them. */
  readonly whitelisting: Whitelisting;
  readonly missing: Eligibility["missing"];
  /** Why it cannot be used; empty when it can. */
  readonly reasons: readonly string[];
  readonly fixes: readonly string[];
  /** The ways to install its dependencies. */
  readonly plans: readonly InstallPlan[];
  readonly diagnostics: readonly Diagnostic[];
}
