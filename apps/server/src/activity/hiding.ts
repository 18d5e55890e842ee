import type { HomeItem, User } from "@skillyard/team/api";
import { type Kysely, sql } from "kysely";
import type { Tables } from "../context.js";
import { isUndismissed } from "./dismissals.js";

const MARK = sql<string>`'hides ' || theirs.number`;

/**
 * A user's skills that keep them from a change to the team's namesake, each with the team's version. One that they
 * have saved since is their own choice.
 */
export async function hidingCopies(db: Kysely<Tables>, user: User): Promise<HomeItem[]> {
  const rows = await db
    .selectFrom("skills as s")
    .innerJoin("skills as team", (on) =>
      on.onRef("team.served_slug", "=", "s.served_slug").on("team.tier", "=", "team"),
    )
    .innerJoin("skill_versions as own", (on) =>
      on.onRef("own.skill_id", "=", "s.id").onRef("own.number", "=", "s.served"),
    )
    .innerJoin("skill_versions as last", (on) =>
      on.onRef("last.skill_id", "=", "s.id").onRef("last.number", "=", "s.newest"),
    )
    .innerJoin("skill_versions as theirs", (on) =>
      on.onRef("theirs.skill_id", "=", "team.id").onRef("theirs.number", "=", "team.served"),
    )
    .select(["s.id as skillId", "own.name", "theirs.author", "theirs.number as version", "team.updated_at as at"])
    .select(MARK.as("mark"))
    .where("s.owner_id", "=", user.id)
    .where("s.deleted_at", "is", null)
    .whereRef("own.digest", "!=", "theirs.digest")
    .whereRef("team.updated_at", ">", "last.created_at")
    .where(isUndismissed(user, MARK))
    .orderBy("team.updated_at", "desc")
    .execute();
  return rows.map((row) => ({ ...row, by: row.author }));
}
