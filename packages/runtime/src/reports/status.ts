import type { Diagnostic, Signature } from "@skillyard/core";
import { allRecords } from "../judge/judge.js";
import type { Tier } from "../model/provider.js";
import type { SkillRecord } from "../model/record.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { type Summary, summarise } from "./list.js";

/** A skill, and the rules that flag it. */
export interface FlagSummary {
  name: string;
  rules: string[];
}

/** The result of `status`. */
export interface StatusReport {
  summary: Summary;
  flagged: FlagSummary[];
  /** Flagged too, but counted as ineligible. */
  flaggedIneligible: FlagSummary[];
  whitelisted: FlagSummary[];
  hidden: { name: string; path: string; tier: Tier; by: string }[];
  /** Present if any skill is signed. */
  signed?: ({ name: string } & Signature)[];
  /** All of the above, as GoClaw's `/status` writes it. */
  text: string;
  /** Of the config and the folders. */
  diagnostics: readonly Diagnostic[];
}

/** Counts the skills, and names the flagged and hidden ones. */
export async function statusReport(snapshot: Snapshot): Promise<StatusReport> {
  const records = await allRecords(snapshot);
  const summary = summarise(records);
  const flagged = records.filter(({ status }) => status === "flagged").map(flagsOf);
  const flaggedIneligible = records.filter((record) => record.flagged && record.status === "ineligible").map(flagsOf);
  const whitelisted = records.filter(({ status }) => status === "whitelisted").map(flagsOf);
  const hidden = snapshot.shelf.hidden.map(({ skill, by }) => ({
    name: skill.manifest.name,
    path: skill.path,
    tier: skill.tier,
    by: by.path,
  }));
  const signed = records.flatMap(({ name, signature }) => (signature ? [{ name, ...signature }] : []));

  const text = [
    `Skills: ${summary.total} total, ${summary.eligible + summary.whitelisted} eligible`,
    ...(snapshot.config.skills.enabled ? [] : ["Skills are disabled: skills.enabled is false"]),
    ...section("Flagged", flagRows(flagged, "disabled")),
    ...section("Flagged and Ineligible", flagRows(flaggedIneligible, "disabled")),
    ...section("Whitelisted", flagRows(whitelisted, "enabled")),
    ...section(
      "Hidden",
      hidden.map(({ name, path, tier, by }) => `${name} (${tier}): ${path}, hidden by ${by}`),
    ),
    ...signedRows(signed),
  ].join("\n");
  return {
    summary,
    flagged,
    flaggedIneligible,
    whitelisted,
    hidden,
    ...(signed.length > 0 && { signed }),
    text,
    diagnostics: snapshot.diagnostics,
  };
}

function flagsOf({ name, findings }: SkillRecord): FlagSummary {
  return { name, rules: [...new Set(findings.filter(({ flags }) => flags).map(({ rule }) => rule))] };
}

function flagRows(skills: FlagSummary[], state: string): string[] {
  return skills.map(({ name, rules }) => `${name} (${state}): ${rules.join(", ")}`);
}

/** Hundreds may be signed, so only the invalid ones are named. */
function signedRows(signed: NonNullable<StatusReport["signed"]>): string[] {
  if (signed.length === 0) return [];
  const having = (wanted: Signature["state"]): typeof signed => signed.filter(({ state }) => state === wanted);
  const [verified, unknown, invalid] = [having("verified"), having("unknown-publisher"), having("invalid")];
  return [
    `Signed Skills: ${verified.length} verified, ${unknown.length} of unknown publishers, ${invalid.length} invalid`,
    ...invalid.map(({ name, reason }) => `  - ${name} (invalid): ${reason}`),
  ];
}

function section(title: string, rows: string[]): string[] {
  return rows.length === 0 ? [] : [`${title} Skills: ${rows.length}`, ...rows.map((row) => `  - ${row}`)];
}
