import { slugOf } from "@skillyard/core";
import type { ProvidedSkill, Tier } from "../model/provider.js";
import type { SkillRecord } from "../model/record.js";
import { requirementsOf, type StatedRequirements } from "../reports/heading.js";
import { type ReviewSummary, reviewSummary } from "../review/summary.js";
import { requireSkill } from "../snapshot/lookup.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { folderOf } from "../store/names.js";
import { rankingFix, type Standing, standingOf } from "./standing.js";

interface Namesake {
  path: string;
  tier: Tier;
}

/** The result of `why`: all that decides whether a skill is used. */
export interface WhyReport
  extends Pick<
    SkillRecord,
    "name" | "path" | "tier" | "status" | "digest" | "signature" | "reasons" | "fixes" | "findings" | "diagnostics"
  > {
  installed: boolean;
  hides: Namesake[];
  hiddenBy?: Namesake;
  requires: StatedRequirements;
  /** False under `disable-model-invocation`. */
  modelInvocable: boolean;
  review: ReviewSummary;
  /** Present when a request was given. */
  standing?: Standing & { fix?: string };
}

/** Tells one skill's whole story. The folder name of a hidden skill finds that one. */
export async function whyReport(snapshot: Snapshot, name: string, message: string | undefined): Promise<WhyReport> {
  const { shelf } = snapshot;
  const hidden = shelf.find(name)
    ? undefined
    : shelf.hidden.find(({ skill }) => slugOf(folderOf(skill)) === slugOf(name));
  const skill = hidden?.skill ?? (await requireSkill(snapshot, name, { catalog: true }));
  const { record, opened } = await snapshot.openFresh(skill);
  const { path, tier, status, digest, reasons, fixes, findings, diagnostics, manifest } = record;
  const installed = tier !== "catalog";

  const standing = message && installed && !hidden ? await standingOf(snapshot, skill, message) : undefined;
  return {
    name: record.name,
    path,
    tier,
    status,
    installed,
    digest,
    signature: record.signature,
    hides: shelf.hiddenBy(skill).map(namesakeOf),
    hiddenBy: hidden && namesakeOf(hidden.by),
    diagnostics,
    requires: requirementsOf(record),
    reasons,
    fixes,
    findings,
    modelInvocable: !manifest.disableModelInvocation,
    review: await reviewSummary(snapshot, skill, { record, opened }),
    standing: standing && { ...standing, fix: rankingFix(standing) },
  };
}

function namesakeOf({ path, tier }: ProvidedSkill): Namesake {
  return { path, tier };
}
