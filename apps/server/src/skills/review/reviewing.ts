import {
  advance,
  type GivenTerms,
  hasTerms,
  type Policy,
  type Review,
  type ReviewEvent,
  refusalsOf,
} from "@skillyard/review";
import type { User } from "@skillyard/team/api";
import type { Kysely } from "kysely";
import { appendLog } from "../../activity/log.js";
import type { Context, Tables } from "../../context.js";
import { type HttpError, httpError } from "../../http.js";
import { requireRole } from "../../people/roles.js";
import { actOf, assertOwner, policyOf, requireStored, requireVisible, seesReviews, visibleVersion } from "../access.js";
import { assertPreviewed, type Plan, type Previewed } from "../publishing/plans.js";
import { notApproved } from "../publishing/publishing.js";
import { carriedTerms, readStanding, readSuccession } from "../publishing/succession.js";
import { type Dossier, isApproved, listingOf, reviewOf, type Version } from "../storage/dossier.js";
import { assertNoSecrets, settle, storeReview } from "../storage/ledger.js";
import { choosing, revoking } from "../storage/standing.js";
import type { SkillRow } from "../storage/tables.js";
import { termsFrom } from "./given-terms.js";
import { revocationOf } from "./revocations.js";
import { keyShownFor } from "./shown-key.js";

/** The steps of a review that people take. */
export const STEPS = ["request", "withdraw", "approve", "reject"] as const;

/** A step, and the content that the user saw. */
export interface Step extends GivenTerms, Previewed {
  type: (typeof STEPS)[number];
  digest: string;
  /** The length of the history that the user saw. */
  revision?: number | undefined;
  /** Says that a rejection is meant for approved content. */
  revoke?: boolean | undefined;
  reason?: string | undefined;
}

/** Takes a step in a review, and gives the number of the version that it was about. */
export async function takeStep(context: Context, user: User, id: string, step: Step): Promise<number> {
  const { store, jobs } = context;
  const { type, digest, revision, reason } = step;
  const isDecision = type === "approve" || type === "reject";
  const locate = isDecision ? locateDecided : locateOwn;

  const number = await store.write("skills", async (trx) => {
    const { dossier, version } = await locate(trx, user, id, digest);
    const review = reviewOf(dossier, version);
    // A request would show reviewers a draft that was stored before such files were refused.
    if (type === "request") assertNoSecrets(await listingOf(trx, version));
    if (type === "reject" && !reason?.trim())
      throw httpError(
        400,
        "reason-needed",
        "A rejection needs a reason.",
        "Say what the author should change.",
        "reason",
      );
    const terms = hasTerms(step) ? termsFrom(step) : carriedTerms(dossier, await readSuccession(trx, dossier, version));
    const primaryEnv = type === "approve" && review.state === "pending" ? await keyShownFor(trx, version) : undefined;
    const event = { ...actOf(user, digest), type, revision, reason, ...terms, primaryEnv };
    assertTaken(review, event, policyOf(context));
    if (step.preview !== undefined) assertPreviewed(await planRevocation(trx, user, dossier, version), step);
    // A rejection that lost a race to an approval must not turn into a revocation.
    if (review.state === "approved" && revision === undefined && !step.revoke)
      throw httpError(409, "stale", "This content has been approved.", 'To revoke that, send "revoke": true.');
    if (review.state === "approved") await revoke(trx, event);
    else {
      await storeReview(trx, id, advance(review, event, policyOf(context)));
      await settle(trx, type === "request" ? choosing(dossier.skill, digest) : dossier.skill);
      const detail = isDecision ? reason?.trim() || undefined : undefined;
      await appendLog(trx, { actor: user.name, action: `review.${type}`, skill: version.slug, digest, detail });
    }
    return version.number;
  });
  if (type === "request") await jobs.enqueue({ skillId: id, digest });
  return number;
}

/** Works out a revocation, for the skill at hand and for each team skill that has the content. */
export async function planRevocation(
  db: Kysely<Tables>,
  user: User,
  dossier: Dossier,
  version: Version,
): Promise<Plan> {
  requireRole(user, "skill_reviewer");
  if (!isApproved(dossier, version)) throw notApproved();
  const moves: Plan["moves"] = [];
  for (const { id, tier } of await approvedCopies(db, version.digest)) {
    if (tier !== "team" && id !== dossier.skill.id) continue;
    const before = await readStanding(db, id);
    moves.push({ before, after: revoking(before, version.digest) });
  }
  return { moves, warnings: [] };
}

interface Located {
  dossier: Dossier;
  version: Version;
}

async function locateOwn(db: Kysely<Tables>, user: User, id: string, digest: string): Promise<Located> {
  const dossier = await requireVisible(db, user, id);
  assertOwner(dossier, user);
  if (dossier.newest.digest !== digest) throw moved();
  return { dossier, version: dossier.newest };
}

async function locateDecided(db: Kysely<Tables>, user: User, id: string, digest: string): Promise<Located> {
  const dossier = await requireStored(db, id);
  const review = dossier.reviews.get(digest);
  // Whoever was shown a request is told that it has ended, even though the skill is now hidden from them.
  if (!(review && seesReviews(user) && dossier.skill.deleted_at === null)) visibleVersion(dossier, user);
  requireRole(user, "skill_reviewer");
  const version = dossier.versions.find((each) => each.digest === digest);
  if (!version || !review || review.state === "draft") throw moved();
  return { dossier, version };
}

function moved(): HttpError {
  const cause = "That version is not the one to review any more: a newer one was saved, or its request was withdrawn.";
  return httpError(409, "content-changed", cause, "Go back to the skill, and read what it holds now.");
}

function assertTaken(review: Review, event: ReviewEvent, policy: Policy): void {
  // The machine lets a second approval replace the terms, which would leave the published copies behind.
  const isRepeated = event.type === "approve" && review.state === "approved";
  const terms = { unconfined: undefined, permissions: undefined, ...review.history.at(-1)?.terms };
  const refusals = refusalsOf(review, isRepeated ? { ...event, ...terms } : event, policy);
  const denial = refusals.find(({ code }) => code === "role-needed" || code === "own-work" || code === "not-author");
  if (denial) throw httpError(403, denial.code, denial.message, denial.step);
  const [first] = refusals;
  if (!first) return;
  const { revocation } = revocationOf(review);
  if (revocation && first.code === "already-rejected") {
    const cause = `${revocation.by} has revoked this version's approval already: ${revocation.reason}`;
    throw httpError(409, first.code, cause, "Nothing more is needed.");
  }
  throw httpError(409, first.code, first.message, first.step);
}

/** The skills in which this content is approved, each with its review. The personal ones come first. */
function approvedCopies(db: Kysely<Tables>, digest: string): Promise<(SkillRow & { review: string })[]> {
  return db
    .selectFrom("skill_reviews as r")
    .innerJoin("skills as s", "s.id", "r.skill_id")
    .selectAll("s")
    .select("r.review")
    .where("r.digest", "=", digest)
    .where("r.state", "=", "approved")
    .orderBy("s.tier")
    .orderBy("s.id")
    .execute();
}

/** Ends every approval of this content: the author's, the team's, and those of other copies. */
async function revoke(trx: Kysely<Tables>, { by, at, digest, reason }: ReviewEvent): Promise<void> {
  for (const { review, ...skill } of await approvedCopies(trx, digest)) {
    const revoked = advance(JSON.parse(review), { type: "reject", by, at, digest, reason });
    await storeReview(trx, skill.id, revoked);
    await settle(trx, skill);
    const action = skill.tier === "team" ? "team.revoke" : "review.revoke";
    await appendLog(trx, { actor: by.id, action, skill: revoked.skill, digest, detail: reason?.trim() });
  }
}
