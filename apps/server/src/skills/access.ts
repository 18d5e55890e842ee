import { decisionOf, type Policy, type ReviewEvent, refusalsOf, TEAM_POLICY } from "@skillyard/review";
import type { OpenedSkill } from "@skillyard/runtime";
import type { SkillDetail, User } from "@skillyard/team/api";
import type { Kysely } from "kysely";
import type { Context, Tables } from "../context.js";
import { type HttpError, httpError } from "../http.js";
import { inspectorOf } from "./audits/inspector.js";
import {
  type Dossier,
  isApproved,
  notFound,
  readDossier,
  reviewOf,
  servedVersion,
  type Version,
} from "./storage/dossier.js";
import { servedOf } from "./storage/standing.js";

/** The start of a core skill's id. */
export const CORE = "core:";

/** The failure for a change that this user cannot make to this skill. */
export function forbidden(message: string, fix: string): HttpError {
  return httpError(403, "forbidden", message, fix);
}

/** Whether a user is shown what is put up for review. */
export function seesReviews({ roles }: User): boolean {
  return roles.includes("skill_reviewer") || roles.includes("admin");
}

/** The versions that a user may see, newest first. */
export function visibleVersions(dossier: Dossier, user: User): Version[] {
  const { skill, versions } = dossier;
  if (skill.tier === "team" && user.roles.includes("admin")) return versions;
  if (skill.deleted_at !== null) return [];
  if (skill.tier === "team") {
    if (seesReviews(user)) return versions;
    return skill.served === null ? [] : versions.filter((version) => isApproved(dossier, version));
  }
  if (skill.owner_id === user.id) return versions;
  return seesReviews(user) ? versions.filter((version) => reviewOf(dossier, version).state !== "draft") : [];
}

/**
 * The version of this number, if it was rejected and the user may see a later one. A reviewer compares with it even
 * after a second request for it was withdrawn, which made it a draft again.
 */
export function rejectedBefore(dossier: Dossier, user: User, number: number | undefined): Version | undefined {
  const version = dossier.versions.find((each) => each.number === number);
  if (!version || dossier.skill.tier !== "personal") return undefined;
  const isAnswered = visibleVersions(dossier, user).some((each) => each.number > version.number);
  return isAnswered && decisionOf(reviewOf(dossier, version))?.event === "reject" ? version : undefined;
}

/**
 * A version that the user may see. By default it is the current one: what a team skill serves, or would be restored to
 * after a withdrawal, else the newest.
 */
export function visibleVersion(dossier: Dossier, user: User, number?: number): Version {
  const { skill, reviews } = dossier;
  const visible = visibleVersions(dossier, user);
  const wanted = number ?? (skill.tier === "team" ? (skill.served ?? restorable(dossier)) : null);
  const version = visible.find((each) => wanted === null || each.number === wanted);
  if (version) return version;
  const asked = dossier.versions.filter((each) => wanted === null || each.number === wanted);
  if (skill.tier === "personal" && seesReviews(user) && asked.some(({ digest }) => reviews.has(digest))) {
    const cause = `${skill.owner} has withdrawn this request, or saved a newer version, so there is nothing to decide.`;
    throw httpError(404, "skill-not-found", cause, "It will be under Reviews again when they ask for another review.");
  }
  throw notFound();
}

function restorable(dossier: Dossier): number | null {
  const { skill } = dossier;
  if (skill.deleted_at === null) return null;
  return servedOf({ ...dossier, skill: { ...skill, deleted_at: null, servable_from: 1 } })?.number ?? null;
}

/** Reads a core skill, which has only a version 1. */
export async function requireCore(context: Context, id: string, number = 1): Promise<OpenedSkill> {
  const skill = number === 1 ? await inspectorOf(context).coreSkill(id.slice(CORE.length)) : undefined;
  if (!skill) throw notFound();
  return skill;
}

/** Reads a stored skill, whoever may see it. */
export async function requireStored(db: Kysely<Tables>, id: string): Promise<Dossier> {
  if (id.startsWith(CORE))
    throw httpError(403, "read-only", "Core skills are read-only, and need no review.", "Fork it, and use the fork.");
  const dossier = await readDossier(db, id);
  if (!dossier) throw notFound();
  return dossier;
}

/** Reads a stored skill of which the user may see something. */
export async function requireVisible(db: Kysely<Tables>, user: User, id: string): Promise<Dossier> {
  const dossier = await requireStored(db, id);
  if (visibleVersions(dossier, user).length === 0) await refuseRenamed(db, dossier);
  visibleVersion(dossier, user);
  return dossier;
}

/** Tells whoever follows an old link what the team's skill is called now. */
async function refuseRenamed(db: Kysely<Tables>, { skill }: Dossier): Promise<void> {
  for (let id = skill.replaced_by; id !== null; ) {
    const next = await db.selectFrom("skills").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
    if (next.served !== null) {
      const cause = `The team's "${skill.slug}" was renamed to "${next.slug}".`;
      throw httpError(404, "skill-not-found", cause, "Look that name up in the library.");
    }
    id = next.replaced_by;
  }
}

/** Throws unless this is the user's personal skill. */
export function assertOwner({ skill }: Dossier, user: User): void {
  if (skill.tier === "team")
    throw forbidden("A team skill changes only when an admin publishes it.", "Fork it, and have the fork reviewed.");
  if (skill.owner_id !== user.id) throw forbidden("Only its owner changes a personal skill.", `Ask ${skill.owner}.`);
}

/** The rules of this server's reviews. Only the owner saves a personal skill, so its review's author wrote every version. */
export function policyOf({ config }: Context): Policy {
  return { ...TEAM_POLICY, requireAi: config.review.requireAi };
}

/** The part of an event that says who acts now, on what. Names serve as ids: they are unique and never change. */
export function actOf({ name, roles }: User, digest: string): Pick<ReviewEvent, "by" | "at" | "digest"> {
  return { by: { id: name, roles }, at: new Date().toISOString(), digest };
}

/** What a user may do now with a skill, looking at one of its versions. */
export function actionsOf(context: Context, dossier: Dossier, user: User, version: Version): SkillDetail["can"] {
  const { skill, versions, newest } = dossier;
  const review = reviewOf(dossier, version);
  const takes = (type: "request" | "withdraw" | "approve" | "reject"): boolean =>
    refusalsOf(review, { ...actOf(user, version.digest), type }, policyOf(context)).length === 0;
  const isAdmin = user.roles.includes("admin");
  const can: SkillDetail["can"] = [];
  if (isAdmin) can.push("purge");
  if (skill.tier === "team") {
    const served = servedVersion(dossier);
    if (served) can.push("fork");
    if (isAdmin && skill.deleted_at === null) can.push("delete");
    if (isAdmin && versions.some((each) => isApproved(dossier, each) && each.digest !== served?.digest))
      can.push("rollback");
    if (takes("reject")) can.push("reject");
    return can;
  }
  if (skill.owner_id === user.id) {
    can.push("edit", "delete");
    if (versions.length > 1) can.push("rollback");
    const lacksAi = context.config.review.requireAi && review.analysis?.opinions.every(({ reviewed }) => !reviewed);
    if (version.digest === newest.digest && takes("request") && (review.state !== "pending" || lacksAi))
      can.push("request");
    if (takes("withdraw")) can.push("withdraw");
  }
  if (review.state === "pending" && takes("approve")) can.push("approve");
  if (takes("reject")) can.push("reject");
  if (isAdmin && review.state === "approved") can.push("publish");
  return can;
}
