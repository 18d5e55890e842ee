import { maskSecrets } from "@skillyard/auditor/report";
import type { Manifest, Requirements, Signature } from "@skillyard/core";
import { withheld, withoutReason } from "../judge/withhold.js";
import type { Tier } from "../model/provider.js";
import type { SkillRecord, Status } from "../model/record.js";
import type { Snapshot } from "../snapshot/snapshot.js";

/** The fields with which every report of a skill starts. */
export interface SkillHeading {
  name: string;
  emoji?: string;
  description?: string;
  status: Status;
  /** The tier under GoClaw's name for it: `bundled` for what ships with Skillyard. */
  source: string;
  tier: Tier;
  /** Of a signed skill. */
  signature?: Signature;
}

/** A skill's requirements, with the empty ones left out. */
export type StatedRequirements = Partial<Requirements> & { os?: string[] };

/** Who a report is for. */
export interface ReportOptions {
  /** For an agent: nothing is quoted of a flagged skill, which goes by a short slug of its folder's name. */
  withholdFlagged?: boolean;
}

/** A skill's record, as the reader of a report may see it. */
export function shownRecord(record: SkillRecord, snapshot: Snapshot, { withholdFlagged }: ReportOptions): SkillRecord {
  if (!withholdFlagged) return record;
  return withheld(record.signature ? { ...record, signature: withoutReason(record.signature) } : record, snapshot);
}

/** The heading of a skill's report. */
export function headingOf(record: SkillRecord, options: ReportOptions): SkillHeading {
  const heading = unsignedHeading(record, options);
  if (record.signature) heading.signature = record.signature;
  return heading;
}

function unsignedHeading(record: SkillRecord, { withholdFlagged }: ReportOptions): SkillHeading {
  const { name, status, tier, manifest, findings } = record;
  const source = tier === "core" || tier === "catalog" ? "bundled" : tier;
  if (withholdFlagged && record.flagged) return { name, status, source, tier };
  const { emoji } = manifest;
  const description = findings.length > 0 ? maskSecrets(manifest.description) : manifest.description;
  return emoji ? { name, emoji, description, status, source, tier } : { name, description, status, source, tier };
}

/** The requirements that a skill states. */
export function requirementsOf({ manifest }: { manifest: Pick<Manifest, "requires" | "os"> }): StatedRequirements {
  return Object.fromEntries(
    Object.entries({ ...manifest.requires, os: manifest.os }).filter(([, values]) => values.length > 0),
  );
}
