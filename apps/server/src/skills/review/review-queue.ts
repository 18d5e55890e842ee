import type { Review } from "@skillyard/review";
import type { Page, ReviewSummary, User } from "@skillyard/team/api";
import type { Context } from "../../context.js";
import { offsetOf, type PageQuery } from "../../http.js";
import { forbidden, seesReviews } from "../access.js";
import type { Version } from "../storage/dossier.js";
import { requestedAt } from "../storage/ledger.js";
import { readyToPublish, waitingIn } from "./waiting.js";

/** The requests that wait for a decision, or the approvals that wait to be published; oldest first. */
export async function reviewQueue(
  { store }: Context,
  user: User,
  { state, cursor, limit }: PageQuery & { state: "pending" | "approved" },
): Promise<Page<ReviewSummary>> {
  if (!seesReviews(user))
    throw forbidden("The review queue is for reviewers and admins.", "Ask an admin to make you a reviewer.");
  const offset = offsetOf(cursor);
  const { db } = store;
  const waiting = state === "approved" ? await readyToPublish(store) : waitingIn(db, state);
  const total = Number((await waiting.select(db.fn.countAll().as("total")).executeTakeFirstOrThrow()).total);
  const rows = await waiting
    .select(["v.skill_id", "v.name", "v.author", "v.number", "r.review"])
    .orderBy("r.requested_at")
    .orderBy("s.id")
    .limit(limit)
    .offset(offset)
    .execute();
  const items = rows.map((row) => summaryOf(row, JSON.parse(row.review)));
  return { items, total, nextCursor: offset + limit < total ? String(offset + limit) : null };
}

/** A version's review as the queue lists it. */
export function summaryOf(
  version: Pick<Version, "skill_id" | "name" | "author" | "number">,
  review: Review,
): ReviewSummary {
  const { digest, state, analysis } = review;
  const requested = requestedAt(review);
  return {
    skillId: version.skill_id,
    name: version.name,
    author: version.author,
    version: version.number,
    digest,
    state,
    ...(analysis && { risk: analysis.risk }),
    ...(requested && { requestedAt: requested }),
  };
}
