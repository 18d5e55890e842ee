import { decisionOf } from "@skillyard/review";
import type { ReviewDetail, User } from "@skillyard/team/api";
import type { Context } from "../../context.js";
import { CORE, rejectedBefore } from "../access.js";
import { inspectorOf } from "../audits/inspector.js";
import { replacedBy, type Succession, termsText } from "../publishing/succession.js";
import { type Dossier, isApproved, reviewOf, type Version } from "../storage/dossier.js";
import type { Standing } from "../storage/standing.js";
import { revokes } from "./revocations.js";

type Base = NonNullable<ReviewDetail["bases"]>[number];

/** What a version is worth comparing with, the most telling first, and the rejection that it answers. */
export async function basesOf(
  context: Context,
  user: User,
  dossier: Dossier,
  version: Version,
  succession: Succession,
): Promise<Pick<ReviewDetail, "rejection"> & { bases: Base[] }> {
  const bases: Base[] = [];
  const add = (kind: Base["kind"], standing: Standing, base: Version | undefined): void => {
    if (!base) return;
    const { skill_id: skillId, number, name, author } = base;
    bases.push({ kind, skillId, version: number, name, author, termsText: termsText(standing, base) });
  };
  const approvedBefore = (standing: Standing, { number, digest }: Version): Version | undefined =>
    standing.versions.find((each) => each.number < number && each.digest !== digest && isApproved(standing, each));

  const replaced = replacedBy(succession);
  for (const { team, served } of replaced) {
    // What the team has already is best understood by what it had before.
    if (served.digest === version.digest) add("earlier", team, approvedBefore(team, served));
    else add("team", team, served);
  }
  const core = replaced.length === 0 ? await inspectorOf(context).coreSkill(version.slug) : undefined;
  if (core) bases.push({ kind: "core", skillId: CORE + version.slug, version: 1, name: core.manifest.name });

  const rejection = dossier.skill.tier === "personal" ? lastRejection(dossier, version) : undefined;
  const rejected = rejectedBefore(dossier, user, rejection?.version);
  if (rejected !== version) add("rejected", dossier, rejected);
  if (replaced.length === 0) add("earlier", dossier, approvedBefore(dossier, version));
  return { bases, ...(rejection && { rejection }) };
}

/** The decision before this version's request, if that was a rejection. It may have been of this very content. */
function lastRejection(dossier: Dossier, version: Version): ReviewDetail["rejection"] {
  const asked = reviewOf(dossier, version).history.findLastIndex(({ event }) => event === "request");
  const decisions = dossier.versions.flatMap((each) => {
    if (each.number > version.number || (each !== version && each.digest === version.digest)) return [];
    const review = reviewOf(dossier, each);
    const decision = decisionOf(each === version ? { ...review, history: review.history.slice(0, asked) } : review);
    return decision ? [{ ...decision, version: each.number, revoked: revokes(review, decision) }] : [];
  });
  const [last] = decisions.sort((a, b) => b.at.localeCompare(a.at));
  return last?.event === "reject"
    ? { version: last.version, by: last.by, at: last.at, reason: last.reason ?? "", revoked: last.revoked }
    : undefined;
}
