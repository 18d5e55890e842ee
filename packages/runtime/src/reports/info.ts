import { maskSecrets } from "@skillyard/auditor/report";
import type { Diagnostic, Finding, Signature } from "@skillyard/core";
import { missingSkillsOf } from "../install/needs.js";
import { mayServe } from "../judge/gate.js";
import type { ProvidedSkill, Tier } from "../model/provider.js";
import type { SkillRecord } from "../model/record.js";
import { type ImportsReport, importsReport } from "../packages/missing-imports.js";
import { type ReviewSummary, reviewSummary } from "../review/summary.js";
import { requireSkill } from "../snapshot/lookup.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { type AgentFacts, agentListing } from "./agents.js";
import {
  headingOf,
  type ReportOptions,
  requirementsOf,
  type SkillHeading,
  type StatedRequirements,
  shownRecord,
} from "./heading.js";

/** One way to install a skill's dependency. */
export interface InstallOption {
  id: string;
  kind: string;
  label: string;
  command: string;
  /** Why there is no command. */
  problem?: string;
}

/** The result of `info`. */
export interface InfoReport extends SkillHeading, AgentFacts {
  path: string;
  homepage?: string;
  requires: StatedRequirements;
  /** The unmet requirements, as reasons. */
  missing: string[];
  install: InstallOption[];
  /** False for a catalog skill. */
  installed: boolean;
  digest: string;
  reasons: readonly string[];
  findings: readonly Finding[];
  /** Present if it has something to execute. A `remote` runtime leaves it out. */
  review?: ReviewSummary;
  /** The namesakes that lost to it. */
  hides: { path: string; tier: Tier }[];
  diagnostics: readonly Diagnostic[];
  /** Present if its scripts import something that is missing here. */
  imports?: ImportsReport;
  /** The skills that it needs, and that are not here. They do not make it ineligible. */
  missingSkills?: string[];
}

/** The result of `check`. */
export interface CheckReport {
  name: string;
  eligible: boolean;
  reasons: readonly string[];
  fixes: readonly string[];
  /** Of a signed skill. */
  signature?: Signature;
  /** Present for a catalog skill. */
  installed?: false;
  /** From a `remote` runtime: what was not checked, and is the client's to check. */
  requires?: StatedRequirements;
  /** Present if its scripts import something that is missing here. */
  imports?: ImportsReport;
  /** The skills that it needs, and that are not here. They do not make it ineligible. */
  missingSkills?: string[];
}

const UNMET_REQUIREMENT = /^(?:OS|binary|one of|env|config): /;

/** Describes a loaded or catalog skill. */
export async function infoReport(snapshot: Snapshot, name: string, options: ReportOptions): Promise<InfoReport> {
  const skill = await requireSkill(snapshot, name, { catalog: true });
  const record = shownRecord(await snapshot.recordOf(skill), snapshot, options);
  const { path, digest, reasons, manifest } = record;
  const hides = options.withholdFlagged && record.flagged ? [] : snapshot.shelf.hiddenBy(skill);
  const fresh = await freshOf(snapshot, skill);
  const isWithheld = options.withholdFlagged && (record.flagged || fresh?.record.flagged);
  const review = fresh && !isWithheld ? await reviewSummary(snapshot, skill, fresh) : undefined;
  return {
    ...headingOf(record, options),
    ...(await agentListing(snapshot)).factsOf(skill),
    path,
    ...(manifest.homepage && { homepage: manifest.homepage }),
    requires: requirementsOf(record),
    missing: reasons.filter((reason) => UNMET_REQUIREMENT.test(reason)),
    install: record.plans.map(({ id, kind, label, command, problem }) => ({
      id,
      kind,
      label,
      command: maskSecrets(command),
      ...(problem && { problem }),
    })),
    installed: record.tier !== "catalog",
    digest,
    reasons,
    findings: record.findings,
    ...(review?.needed && { review }),
    hides: hides.map((hidden) => ({ path: hidden.path, tier: hidden.tier })),
    diagnostics: record.diagnostics,
    ...(await lacksOf(snapshot, skill, record, fresh)),
  };
}

/** Says whether a loaded or catalog skill can be used here. */
export async function checkReport(snapshot: Snapshot, name: string, options: ReportOptions): Promise<CheckReport> {
  const skill = await requireSkill(snapshot, name, { catalog: true });
  const record = shownRecord(await snapshot.recordOf(skill), snapshot, options);
  const { allowed, reasons, fixes } = mayServe(record);
  return {
    name: record.name,
    eligible: allowed,
    reasons,
    fixes,
    ...(record.signature && { signature: record.signature }),
    ...(record.tier === "catalog" && { installed: false }),
    ...(snapshot.remote && { requires: requirementsOf(record) }),
    ...(await lacksOf(snapshot, skill, record, await freshOf(snapshot, skill))),
  };
}

type Fresh = Awaited<ReturnType<Snapshot["openFresh"]>> | undefined;

/** A skill that has gone since the load is still described, as it was then. */
async function freshOf(snapshot: Snapshot, skill: ProvidedSkill): Promise<Fresh> {
  return snapshot.remote ? undefined : snapshot.openFresh(skill).catch(() => undefined);
}

/** A flagged skill gets no packages, and the names in its files may not reach an agent. */
async function lacksOf(
  snapshot: Snapshot,
  skill: ProvidedSkill,
  { flagged }: SkillRecord,
  fresh: Fresh,
): Promise<Pick<CheckReport, "imports" | "missingSkills">> {
  if (flagged || !fresh || fresh.record.flagged) return {};
  const imports = await importsReport(snapshot, skill, fresh.opened);
  const missingSkills = await missingSkillsOf(snapshot, skill, fresh.opened);
  return { ...(imports && { imports }), ...(missingSkills.length > 0 && { missingSkills }) };
}
