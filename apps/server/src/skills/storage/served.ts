import type { ReviewState } from "@skillyard/review";
import type { PublishedSkill } from "@skillyard/team/api";
import type { Context } from "../../context.js";
import { batchesOf } from "./blobs.js";

/** An approval, with the findings that it accepts. */
export type Approved = Pick<PublishedSkill, "approval" | "accepted">;

/** The version of a skill that is served: its newest approved one, else a personal skill's newest. */
export interface ServedRow {
  id: string;
  /** Of the served version, as is `name`. Parse the files with `name` as their folder: they may not state one. */
  slug: string;
  name: string;
  tier: "personal" | "team";
  ownerId?: string;
  owner?: string;
  version: number;
  digest: string;
  approval?: PublishedSkill["approval"];
  accepted: PublishedSkill["accepted"];
  /** Of the newest version. */
  state: ReviewState;
  updatedAt: string;
}

/** One user's personal skills, or without an owner the team's skills that have something to serve. */
export async function servedSkills({ store }: Pick<Context, "store">, owner?: string): Promise<ServedRow[]> {
  const rows = await store.db
    .selectFrom("skills as s")
    .innerJoin("skill_versions as v", (on) => on.onRef("v.skill_id", "=", "s.id").onRef("v.number", "=", "s.served"))
    .leftJoin("skill_reviews as r", (on) => on.onRef("r.skill_id", "=", "s.id").onRef("r.digest", "=", "v.digest"))
    .select(["s.id", "s.tier", "s.owner_id", "s.owner", "s.state", "s.updated_at as updatedAt"])
    .select(["v.slug", "v.name", "v.number as version", "v.digest", "r.approval"])
    .where((where) => (owner === undefined ? where("s.tier", "=", "team") : where("s.owner_id", "=", owner)))
    .where("s.deleted_at", "is", null)
    .orderBy("s.slug")
    .orderBy("s.id")
    .execute();
  return rows.map(({ owner_id: ownerId, owner, approval, ...row }) => {
    const approved: Approved | undefined = approval === null ? undefined : JSON.parse(approval);
    return { ...row, ...(ownerId !== null && owner !== null && { ownerId, owner }), accepted: [], ...approved };
  });
}

/** The listing of each digest that is known. A digest does not cover modes: they are those of its first version. */
export async function listingsOf(
  { store: { db } }: Pick<Context, "store">,
  digests: readonly string[],
): Promise<Map<string, string>> {
  const listings = new Map<string, string>();
  for (const batch of batchesOf([...new Set(digests)])) {
    const versions = db.selectFrom("skill_versions").select(["digest", "listing"]).where("digest", "in", batch);
    for (const { digest, listing } of await versions
      .where("purged_at", "is", null)
      .orderBy("created_at", "desc")
      .execute())
      listings.set(digest, listing);
  }
  return listings;
}
