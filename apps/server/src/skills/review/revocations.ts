import type { HistoryEntry, Review } from "@skillyard/review";
import type { Revocation, SkillSummary } from "@skillyard/team/api";
import type { Kysely } from "kysely";
import type { Tables } from "../../context.js";
import { readDossier, reviewOf } from "../storage/dossier.js";

/** Whether a step of this review ended an approval. The state machine knows it only as a rejection. */
export function revokes({ history }: Review, step: HistoryEntry): boolean {
  return step.event === "reject" && history[history.indexOf(step) - 1]?.event === "approve";
}

/** Who revoked this content and why, if that is how its review stands. */
export function revocationOf(review: Review): { revocation?: Revocation } {
  const last = review.history.at(-1);
  return last && revokes(review, last) ? { revocation: { by: last.by, at: last.at, reason: last.reason ?? "" } } : {};
}

/** A skill of the library, with the revocation of its newest version if there was one. */
export async function withRevocation(db: Kysely<Tables>, skill: SkillSummary): Promise<SkillSummary> {
  const dossier = skill.state === "rejected" ? await readDossier(db, skill.id) : undefined;
  return dossier ? { ...skill, ...revocationOf(reviewOf(dossier, dossier.newest)) } : skill;
}
