import { randomUUID } from "node:crypto";
import type { Finding } from "@skillyard/core";
import { decisionOf, type Review } from "@skillyard/review";
import { isSecretsFile, secretsRefusal, type User } from "@skillyard/team/api";
import type { Kysely } from "kysely";
import type { Tables } from "../../context.js";
import { httpError } from "../../http.js";
import { filesIn } from "./blobs.js";
import { readHistory } from "./dossier.js";
import { followRename } from "./doubled-names.js";
import type { Approved } from "./served.js";
import { servedColumns } from "./standing.js";
import type { SkillRow, VersionRow } from "./tables.js";

/** What a new version is made of. */
export type NewVersion = Pick<VersionRow, "digest" | "name" | "slug" | "author" | "message" | "listing">;

/** A skill that has no version yet: a personal one if it has an owner, else the team's. */
export function newSkill(slug: string, owner?: User): SkillRow {
  return {
    id: randomUUID(),
    tier: owner ? "personal" : "team",
    owner_id: owner?.id ?? null,
    owner: owner?.name ?? null,
    slug,
    newest: 0,
    state: "draft",
    served: null,
    served_slug: null,
    servable_from: 1,
    rolled_back: "[]",
    replaced_by: null,
    revision: 0,
    updated_at: new Date().toISOString(),
    deleted_at: null,
  };
}

/** Refuses content that lists a secrets file. */
export function assertNoSecrets(listing: string): void {
  const secrets = filesIn(listing)
    .map(({ path }) => path)
    .filter(isSecretsFile);
  if (secrets.length === 0) return;
  const { message, fix } = secretsRefusal(secrets);
  throw httpError(400, "secrets-file", message, fix);
}

/**
 * Adds a skill's next version, and gives its number. `settle` must follow. Every way of saving passes here. Store the
 * files afterwards, since even a transaction that is rolled back leaves its bytes on the disk.
 */
export async function insertVersion(trx: Kysely<Tables>, skill: SkillRow, version: NewVersion): Promise<number> {
  const { digest, name, slug, author, message, listing } = version;
  assertNoSecrets(listing);
  const place = { skill_id: skill.id, number: await nextNumber(trx, skill.id), created_at: new Date().toISOString() };
  await trx
    .insertInto("skill_versions")
    .values({ ...place, digest, name, slug, author, message, listing })
    .execute();
  return place.number;
}

/** The number of a skill's next version. That of a purged one is not given again. */
export async function nextNumber(db: Kysely<Tables>, id: string): Promise<number> {
  const numbers = db.selectFrom("skill_versions").select("number").where("skill_id", "=", id);
  return ((await numbers.orderBy("number", "desc").limit(1).executeTakeFirst())?.number ?? 0) + 1;
}

/** The findings of a review's analysis, which are the ones that reviewers see. */
export async function readFindings(db: Kysely<Tables>, skillId: string, digest: string): Promise<Finding[]> {
  const query = db.selectFrom("skill_reviews").select("findings").where("skill_id", "=", skillId);
  return JSON.parse((await query.where("digest", "=", digest).executeTakeFirst())?.findings ?? "[]");
}

/** Stores a review with the findings of its analysis, which stay as they are unless given. `settle` must follow. */
export async function storeReview(
  trx: Kysely<Tables>,
  skillId: string,
  review: Review,
  analysed?: readonly Finding[],
): Promise<void> {
  const findings = review.analysis && (analysed ?? (await readFindings(trx, skillId, review.digest)));
  const approved = findings && approvalIn(review, findings);
  const row = {
    state: review.state,
    review: JSON.stringify(review),
    findings: findings ? JSON.stringify(findings) : null,
    approval: approved ? JSON.stringify(approved) : null,
    requested_at: requestedAt(review) ?? "",
  };
  await trx
    .insertInto("skill_reviews")
    .values({ skill_id: skillId, digest: review.digest, ...row })
    .onConflict((conflict) => conflict.columns(["skill_id", "digest"]).doUpdateSet(row))
    .execute();
}

/** When a review was last requested. */
export function requestedAt({ history }: Review): string | undefined {
  return history.findLast(({ event }) => event === "request")?.at;
}

/** A review's approval, which accepts what flags and what only this server's config keeps from flagging. */
export function approvalIn(review: Review, findings: readonly Finding[]): Approved | undefined {
  const { by, at, reason, terms, primaryEnv } = decisionOf(review) ?? {};
  if (review.state !== "approved" || !by || !at || !terms) return undefined;
  const accepted = findings.flatMap(({ fingerprint, flags, accepted: byConfig }) =>
    fingerprint && (flags || byConfig !== undefined)
      ? [{ fingerprint, reason: byConfig ?? `Approved by ${by}${reason ? `: ${reason}` : ""}` }]
      : [],
  );
  return { approval: { by, at, ...(reason && { reason }), ...terms, ...(primaryEnv && { primaryEnv }) }, accepted };
}

/** Ends a change of a skill: works out again what is newest and what is served. With no version left, it is deleted. */
export async function settle(trx: Kysely<Tables>, skill: SkillRow): Promise<void> {
  const history = await readHistory(trx, skill.id);
  const [newest] = history.versions;
  const now = new Date().toISOString();
  await trx
    .updateTable("skills")
    .set({
      // The name of an earlier version, to which a purge falls back, may be another skill's by now.
      slug: newest && newest.number > skill.newest ? newest.slug : skill.slug,
      newest: newest?.number ?? 0,
      ...servedColumns({ skill, ...history }),
      servable_from: skill.servable_from,
      rolled_back: skill.rolled_back,
      replaced_by: skill.replaced_by,
      revision: skill.revision + 1,
      updated_at: now,
      deleted_at: skill.deleted_at ?? (newest ? null : now),
    })
    .where("id", "=", skill.id)
    .execute();
  if (skill.replaced_by !== null) await followRename(trx, skill.id, skill.replaced_by);
}
