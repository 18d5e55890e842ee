import { declaredPermissions } from "@skillyard/core/internal";
import {
  abilitiesOf,
  confinementOf,
  describeTerms,
  type Review,
  refusalsOf,
  termsIn,
  verdictOf,
} from "@skillyard/review";
import { hasPrograms } from "@skillyard/runtime/internal";
import type { ReviewDetail, User } from "@skillyard/team/api";
import type { Kysely } from "kysely";
import type { Context, Tables } from "../../context.js";
import { actionsOf, actOf, policyOf, requireVisible, visibleVersion, visibleVersions } from "../access.js";
import { inspectVersion } from "../audits/inspections.js";
import { carriedTerms, lossesTo, readSuccession, replacedBy, termsOf } from "../publishing/succession.js";
import { reviewOf } from "../storage/dossier.js";
import { readFindings } from "../storage/ledger.js";
import { basesOf } from "./review-bases.js";
import { summaryOf } from "./review-queue.js";
import { revocationOf, revokes } from "./revocations.js";
import { secretsOf } from "./secrets.js";

/** All that a reviewer decides on but the files, for one version: by default, the current one. */
export async function reviewDetail(
  context: Context,
  user: User,
  id: string,
  number?: number,
): Promise<Omit<ReviewDetail, "files">> {
  const { db } = context.store;
  const dossier = await requireVisible(db, user, id);
  const version = visibleVersion(dossier, user, number);
  const review = reviewOf(dossier, version);
  const { manifest, findings, executables, signature, keyUses = [] } = await inspectVersion(context, version, user);
  const { scripts, bins, toolFiles, otherCode } = executables;
  const canExecute = hasPrograms(executables);

  const succession = await readSuccession(db, dossier, version);
  const { bases, rejection } = await basesOf(context, user, dossier, version, succession);
  const published = replacedBy(succession).find(({ served }) => served.digest === version.digest)?.served;
  const offered = review.state === "approved" ? undefined : carriedTerms(dossier, succession);
  const terms = termsIn(offered ?? termsOf(dossier, version) ?? {});
  const confinement = confinementOf(terms, declaredPermissions(manifest.metadata).permissions);
  const asApproved = { ...actOf(user, version.digest), ...review.history.at(-1)?.terms, type: "approve" } as const;
  return {
    ...summaryOf(version, review),
    ...revocationOf(review),
    ...(signature && { signature }),
    tier: dossier.skill.tier,
    message: version.message,
    newest: visibleVersions(dossier, user)[0]?.number ?? version.number,
    findings: review.analysis ? await readFindings(db, id, version.digest) : findings,
    ...(review.analysis && { ai: verdictOf(review.analysis.opinions) }),
    grants: { scripts, binaries: bins, secrets: canExecute ? secretsOf(manifest) : [], toolFiles, otherCode },
    abilities: canExecute ? [...abilitiesOf(confinement), ...keyUses] : [],
    ...(offered && { offered }),
    termsText: describeTerms(terms),
    bases,
    ...(rejection && { rejection }),
    ...(published && { published: { skillId: published.skill_id, version: published.number } }),
    warnings: dossier.skill.tier === "personal" ? await lossesTo(db, succession, version) : [],
    history: historyOf(review),
    obstacles: refusalsOf(review, asApproved, policyOf(context))
      .filter(({ code }) => code !== "analysis-running" || review.state === "pending")
      .map(({ message }) => message),
    ...(review.state === "pending" && { hasReviewer: await hasReviewerBesides(db, version.author) }),
    can: actionsOf(context, dossier, user, version),
  };
}

function historyOf(review: Review): ReviewDetail["history"] {
  return review.history.map((step) => {
    const { event, by, at, reason, terms } = step;
    return {
      ...{ event, by, at },
      ...(revokes(review, step) && { revoked: true }),
      ...(reason && { reason }),
      ...(terms && { terms, termsText: describeTerms(terms) }),
    };
  });
}

async function hasReviewerBesides(db: Kysely<Tables>, author: string): Promise<boolean> {
  const others = db.selectFrom("users").select("id").where("disabled", "=", 0).where("name", "!=", author);
  return (await others.where("roles", "like", "%skill_reviewer%").limit(1).executeTakeFirst()) !== undefined;
}
