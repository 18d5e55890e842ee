import type { LogEntry, Page } from "@skillyard/team/api";
import { type Kysely, sql } from "kysely";
import type { Tables } from "../context.js";
import { offsetOf, type PageQuery } from "../http.js";

/** What is logged of a change. Admins read the log, so of a personal draft it holds the id alone. */
export interface NewLogEntry {
  /** A user's name. */
  actor: string;
  action: string;
  skill?: string | undefined;
  digest?: string | undefined;
  detail?: string | undefined;
}

/** Logs a change, in the transaction that makes it. */
export async function appendLog(trx: Kysely<Tables>, entry: NewLogEntry): Promise<void> {
  const { actor, action, skill = null, digest = null, detail = null } = entry;
  await trx.insertInto("log").values({ at: new Date().toISOString(), actor, action, skill, digest, detail }).execute();
}

/** One page of the log, newest first. The cursor is an id, so that new entries do not shift later pages. */
export async function readLog(db: Kysely<Tables>, { cursor, limit }: PageQuery): Promise<Page<LogEntry>> {
  const rows = await db
    .selectFrom("log")
    .leftJoin("skills", (on) =>
      on
        .onRef("skills.slug", "=", "log.skill")
        .on("skills.tier", "=", sql.lit("team"))
        .on("skills.newest", ">", 0)
        .on("log.action", "like", "team.%"),
    )
    .selectAll("log")
    .select("skills.id as skillId")
    .$if(cursor !== undefined, (query) => query.where("log.id", "<", offsetOf(cursor)))
    .orderBy("log.id", "desc")
    .limit(limit + 1)
    .execute();
  const { total } = await db.selectFrom("log").select(db.fn.countAll().as("total")).executeTakeFirstOrThrow();
  const items = rows.slice(0, limit).map(({ skill, skillId, digest, detail, ...entry }) => ({
    ...entry,
    ...(skillId !== null && { skillId }),
    ...(skill !== null && { skill }),
    ...(digest !== null && { digest }),
    ...(detail !== null && { detail }),
  }));
  return { items, total: Number(total), nextCursor: rows.length > limit ? String(items.at(-1)?.id) : null };
}
