import type { Review } from "@skillyard/review";
import { type Dossier, isApproved, type Version } from "./dossier.js";
import type { SkillRow } from "./tables.js";

/** All that decides what a skill serves. A team skill that is about to get its first version has none yet. */
export type Standing = Pick<Dossier, "skill" | "versions" | "reviews">;

/** The digests of the content that a skill was rolled back from. */
export function rolledBackOf(skill: SkillRow): string[] {
  return JSON.parse(skill.rolled_back);
}

/** The version that a skill serves. Every change stores this answer, and every preview shows it. */
export function servedOf(standing: Standing): Version | undefined {
  const { skill, versions } = standing;
  if (skill.deleted_at !== null) return undefined;
  const rolledBack = new Set(rolledBackOf(skill));
  const candidates = versions.filter(({ number, digest }) => number >= skill.servable_from && !rolledBack.has(digest));
  const approved = candidates.find((each) => isApproved(standing, each));
  return skill.tier === "team" ? approved : (approved ?? candidates[0] ?? versions[0]);
}

/** The columns of a skill that follow from what it serves. */
export function servedColumns(standing: Standing): Pick<SkillRow, "state" | "served" | "served_slug"> {
  const served = servedOf(standing);
  const current = (standing.skill.tier === "team" && served) || standing.versions[0];
  return {
    state: (current && standing.reviews.get(current.digest)?.state) ?? "draft",
    served: served?.number ?? null,
    served_slug: served?.slug ?? null,
  };
}

/**
 * The content that a skill leaves behind by going back to `digest`: all that came after it. If the skill never had
 * that content, it is all from where `later` content, which its author wrote afterwards, came in.
 */
export function passedOver(
  versions: readonly Pick<Version, "digest">[],
  digest: string,
  later: readonly string[] = [],
): string[] {
  const digests = versions.map((each) => each.digest);
  const depth = Math.max(0, digests.indexOf(digest), ...later.map((each) => digests.indexOf(each) + 1));
  return digests.slice(0, depth).filter((each) => each !== digest);
}

/** A skill for which someone has chosen this content, and no longer the content in `passed`. */
export function choosing(skill: SkillRow, digest: string, passed: readonly string[] = []): SkillRow {
  const rolledBack = [...new Set([...rolledBackOf(skill), ...passed])].filter((each) => each !== digest);
  return { ...skill, rolled_back: JSON.stringify(rolledBack) };
}

/** A skill with one more version, which also brings back one that was withdrawn. */
export function adding(standing: Standing, version: Version, review: Review, passed: readonly string[]): Standing {
  return {
    skill: { ...choosing(standing.skill, version.digest, passed), deleted_at: null, replaced_by: null },
    versions: [version, ...standing.versions],
    reviews: new Map(standing.reviews).set(version.digest, review),
  };
}

/** A team skill that is withdrawn, perhaps for the one that carries it on under another name. */
export function withdrawing(standing: Standing, replacedBy: string | null = null): Standing {
  const { skill } = standing;
  const gone = { deleted_at: skill.deleted_at ?? new Date().toISOString(), replaced_by: replacedBy };
  return { ...standing, skill: { ...skill, ...gone, servable_from: Math.max(skill.servable_from, skill.newest + 1) } };
}

/** A skill in which this content is approved no longer. */
export function revoking(standing: Standing, digest: string): Standing {
  return { ...standing, reviews: new Map([...standing.reviews].filter(([key]) => key !== digest)) };
}

/** A skill without the versions of these numbers. */
export function purging(standing: Standing, numbers: readonly number[]): Standing {
  return { ...standing, versions: standing.versions.filter(({ number }) => !numbers.includes(number)) };
}
