import type { SkillFile } from "@skillyard/core";
import { draftOf, type Review } from "@skillyard/review";
import type { Kysely } from "kysely";
import type { Tables } from "../../context.js";
import { type HttpError, httpError } from "../../http.js";
import { readListing } from "./blob-reading.js";
import type { SkillRow, VersionRow } from "./tables.js";

/** A version without its list of files. */
export type Version = Omit<VersionRow, "listing" | "purged_at">;

/** A stored skill with all its versions and reviews. */
export interface Dossier {
  skill: SkillRow;
  /** Newest first, without the purged ones. */
  versions: Version[];
  newest: Version;
  /** By digest; content that was never put up for review has none. */
  reviews: Map<string, Review>;
}

/** The form of a stored skill's id. */
const ID = /^[0-9a-f-]{36}$/;

/** The one failure for a skill that is not there and for one that the user may not see. */
export function notFound(): HttpError {
  const cause = "There is no such skill or version. It may have been deleted, withdrawn, renamed or revoked.";
  return httpError(404, "skill-not-found", cause, "Look it up in the library.");
}

/** Reads a skill that has a version left, withdrawn or not, whoever may see it. */
export async function readDossier(db: Kysely<Tables>, id: string): Promise<Dossier | undefined> {
  if (!ID.test(id)) return undefined;
  const skill = await db.selectFrom("skills").selectAll().where("id", "=", id).executeTakeFirst();
  if (!skill) return undefined;
  const { versions, reviews } = await readHistory(db, id);
  // Outside a transaction, a save may have come in since the skill's row was read.
  const known = versions.filter(({ number }) => number <= skill.newest);
  const [newest] = known;
  return newest && { skill, versions: known, newest, reviews };
}

/** A skill's versions, newest first, and its reviews. */
export async function readHistory(db: Kysely<Tables>, id: string): Promise<Pick<Dossier, "versions" | "reviews">> {
  const versions = await db
    .selectFrom("skill_versions")
    .select(["skill_id", "number", "digest", "name", "slug", "author", "message", "created_at"])
    .where("skill_id", "=", id)
    .where("purged_at", "is", null)
    .orderBy("number", "desc")
    .execute();
  const rows = await db.selectFrom("skill_reviews").select(["digest", "review"]).where("skill_id", "=", id).execute();
  return { versions, reviews: new Map(rows.map(({ digest, review }) => [digest, JSON.parse(review)])) };
}

/** The review of a version's content, which is a draft until one is requested. */
export function reviewOf({ reviews }: Pick<Dossier, "reviews">, { slug, digest, author }: Version): Review {
  return reviews.get(digest) ?? draftOf({ skill: slug, digest }, author);
}

/** Whether a version's content is approved now. */
export function isApproved(dossier: Pick<Dossier, "reviews">, version: Version): boolean {
  return reviewOf(dossier, version).state === "approved";
}

/** The version that is served, if one is. */
export function servedVersion({ skill, versions }: Dossier): Version | undefined {
  return versions.find(({ number }) => number === skill.served);
}

/** A version's list of files, as it is stored. It is not found if it has been purged since it was read. */
export async function listingOf(db: Kysely<Tables>, { skill_id, number }: Version): Promise<string> {
  const query = db.selectFrom("skill_versions").select("listing").where("skill_id", "=", skill_id);
  const row = await query.where("number", "=", number).where("purged_at", "is", null).executeTakeFirst();
  if (!row) throw notFound();
  return row.listing;
}

/** A version's files, with its own modes. */
export async function filesOfVersion(db: Kysely<Tables>, version: Version): Promise<SkillFile[]> {
  return readListing(db, await listingOf(db, version));
}

/** The versions of a skill that were purged, newest first. */
export async function purgedVersions(db: Kysely<Tables>, id: string): Promise<{ number: number; at: string }[]> {
  const versions = db.selectFrom("skill_versions").select(["number", "purged_at as at"]).where("skill_id", "=", id);
  return versions.where("purged_at", "is not", null).$narrowType<{ at: string }>().orderBy("number", "desc").execute();
}
