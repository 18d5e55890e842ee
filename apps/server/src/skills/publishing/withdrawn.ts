import type { Page, Unserved, User, WithdrawnSkill } from "@skillyard/team/api";
import type { Kysely } from "kysely";
import type { Tables } from "../../context.js";
import { type PageQuery, paginate } from "../../http.js";
import { requireRole } from "../../people/roles.js";
import type { SkillRow } from "../storage/tables.js";

/** The team skills that nobody gets, the last to go first. */
export async function withdrawnSkills(
  db: Kysely<Tables>,
  user: User,
  { q = "", cursor, limit }: PageQuery & { q?: string | undefined },
): Promise<Page<WithdrawnSkill>> {
  requireRole(user, "admin");
  const unserved = db.selectFrom("skills").selectAll().where("tier", "=", "team").where("served", "is", null);
  const rows = await unserved.where("newest", ">", 0).orderBy("updated_at", "desc").orderBy("id").execute();
  const wanted = q.toLowerCase().split(/\s+/);
  const page = paginate(
    rows.filter(({ slug }) => wanted.every((word) => slug.includes(word))),
    { cursor, limit },
  );
  const items = page.items.map(async (row) => ({ id: row.id, slug: row.slug, ...(await whyUnserved(db, row)) }));
  return { ...page, items: await Promise.all(items) };
}

/** Why a team skill serves nothing, and since when. */
export async function whyUnserved(db: Kysely<Tables>, skill: SkillRow): Promise<Unserved> {
  const { deleted_at, replaced_by, updated_at } = skill;
  if (deleted_at === null) return { cause: "revoked", at: updated_at };
  if (replaced_by === null) return { cause: "withdrawn", at: deleted_at };
  const successor = db.selectFrom("skills").select(["id", "slug"]).where("id", "=", replaced_by);
  return { cause: "renamed", at: deleted_at, successor: await successor.executeTakeFirstOrThrow() };
}
