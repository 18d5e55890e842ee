import type { Diagnostic } from "@skillyard/core";
import { checkEligibility, type Demands, type Eligibility } from "@skillyard/eligibility";
import { requireChoice } from "../choice.js";
import { mayHaveEntry } from "../judge/entry.js";
import { isServable } from "../judge/gate.js";
import { headOf, type ProvidedSkill } from "../model/provider.js";
import type { SkillRecord, Status } from "../model/record.js";
import { allDiagnostics, type Snapshot } from "../snapshot/snapshot.js";
import {
  headingOf,
  headingWith,
  type ReportOptions,
  requirementsOf,
  type SkillHeading,
  type StatedRequirements,
  shownRecord,
} from "./heading.js";

/** The filters of `list`. `eligible` includes whitelisted skills. */
export const FILTERS = ["all", "eligible", "ineligible", "flagged", "whitelisted"] as const;

/** What to list. */
export interface ListOptions extends ReportOptions {
  /** One of `FILTERS`; `all` by default. */
  filter?: string | undefined;
  /** Adds `path` and `requires`. */
  verbose?: boolean | undefined;
}

/** Counts over all skills, whatever the filter. The four statuses add up to `total`. */
export type Summary = Record<"total" | Status, number>;

/** One row of `list`. */
export interface ListedSkill extends SkillHeading {
  reasons?: readonly string[];
  missing?: SkillRecord["missing"];
  path?: string;
  requires?: StatedRequirements;
}

/** The result of `list`. */
export interface ListReport {
  summary: Summary;
  filter: string;
  count: number;
  skills: ListedSkill[];
  diagnostics: Diagnostic[];
}

/** Lists the loaded skills. */
export async function listReport(snapshot: Snapshot, options: ListOptions): Promise<ListReport> {
  const filter = requireChoice("filter", options.filter ?? "all", FILTERS);
  const rows: ListedSkill[] = [];
  const { config, remote, shelf } = snapshot;
  const hasEntries = Object.keys(config.skills.entries).length > 0;
  const recalledRow = recaller(snapshot, options);
  for (const skill of shelf.skills) {
    const needsRecord = remote || (hasEntries && mayHaveEntry(skill, config));
    const recalled = needsRecord ? undefined : recalledRow(skill);
    rows.push(recalled ?? rowOf(shownRecord(await snapshot.recordOf(skill), snapshot, options), options));
  }
  const skills = rows.filter(
    ({ status }) => filter === "all" || (filter === "eligible" ? isServable(status) : status === filter),
  );
  // The diagnostics of skills quote them.
  const diagnostics = options.withholdFlagged ? [...snapshot.diagnostics] : allDiagnostics(snapshot);
  return { summary: summarise(rows), filter, count: skills.length, skills, diagnostics };
}

/** Counts skills by status. */
export function summarise(records: readonly Pick<SkillRecord, "status">[]): Summary {
  const summary = { total: records.length, eligible: 0, ineligible: 0, flagged: 0, whitelisted: 0 };
  for (const { status } of records) summary[status]++;
  return summary;
}

/** Makes the function that gives a skill the row that `rowOf` would, where the cache can vouch for it without a record. */
function recaller(
  { config, host }: Snapshot,
  { verbose }: ListOptions,
): (skill: ProvidedSkill) => ListedSkill | undefined {
  const checked = new Map<Demands, Eligibility>();
  function check(demands: Demands): Eligibility {
    const eligibility = checked.get(demands) ?? checkEligibility(demands, { host, config: config.document });
    checked.set(demands, eligibility);
    return eligibility;
  }

  return (skill) => {
    const entry = skill.auditSlot?.listEntry?.();
    if (!entry) return undefined;
    const { demands } = entry;
    const eligibility = demands && check(demands);
    const status = eligibility?.eligible === false ? "ineligible" : "eligible";
    const heading = headingWith({ name: headOf(skill).name, status, tier: skill.tier }, entry);
    const row = eligibility ? withReasons(heading, eligibility) : heading;
    return verbose ? { ...row, path: skill.path, requires: demands ? requirementsOf({ manifest: demands }) : {} } : row;
  };
}

function rowOf(record: SkillRecord, options: ListOptions): ListedSkill {
  const row = withReasons(headingOf(record, options), record);
  return options.verbose ? { ...row, path: record.path, requires: requirementsOf(record) } : row;
}

function withReasons(row: ListedSkill, { reasons, missing }: Pick<SkillRecord, "reasons" | "missing">): ListedSkill {
  if (reasons.length > 0) row.reasons = reasons;
  if (Object.keys(missing).length > 0) row.missing = missing;
  return row;
}
