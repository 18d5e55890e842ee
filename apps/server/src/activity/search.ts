import { type LogEntry, type Page, Paging, type User } from "@skillyard/team/api";
import { type Kysely, type RawBuilder, type Selectable, sql } from "kysely";
import * as z from "zod";
import type { Tables } from "../context.js";
import { offsetOf } from "../http.js";
import { type Subject, subjectFinder } from "./subjects.js";
import { actionsSaying, type Piece, sentenceOf } from "./wording.js";

const Text = z
  .string()
  .max(200)
  .refine((text) => !text.includes("\0"), "leave out the null character");
const Moment = z.iso.datetime({ offset: true }).transform((at) => new Date(at).toISOString());

/** Which entries to show. */
export const LogQuery = Paging.extend({
  q: Text.optional().describe("Words that must all be in an entry's names, digest, detail or wording"),
  actor: Text.optional(),
  action: Text.optional().describe("An action, such as review.approve, or its first part, such as review"),
  since: Moment.optional(),
  before: Moment.optional(),
});

/** A row of the log without its empty columns. */
export function entryOf({ skill, digest, detail, ...row }: Selectable<Tables["log"]>): Omit<LogEntry, "sentence"> {
  return {
    ...row,
    ...(skill !== null && { skill }),
    ...(digest !== null && { digest }),
    ...(detail !== null && { detail }),
  };
}

/** One page of the log, newest first. The cursor is an id, so that new entries do not shift later pages. */
export async function searchLog(
  db: Kysely<Tables>,
  user: User,
  query: z.infer<typeof LogQuery>,
): Promise<Page<LogEntry>> {
  const { q, actor, action, since, before, cursor, limit } = query;
  let found = db.selectFrom("log");
  for (const word of new Set(q?.match(/\S+/g))) found = found.where(mentions(word, user));
  if (actor?.trim()) found = found.where(sql`lower(actor)`, "=", actor.trim().toLowerCase());
  if (action) found = found.where(sql<boolean>`action || '.' like ${`${literally(action)}.%`} escape '!'`);
  if (since) found = found.where("at", ">=", since);
  if (before) found = found.where("at", "<", before);

  const rows = await found
    .selectAll()
    .$if(cursor !== undefined, (page) => page.where("id", "<", offsetOf(cursor)))
    .orderBy("id", "desc")
    .limit(limit + 1)
    .execute();
  const { total } = await found.select(db.fn.countAll().as("total")).executeTakeFirstOrThrow();
  const subjectOf = subjectFinder(db, user);
  const items: LogEntry[] = [];
  for (const entry of rows.slice(0, limit).map(entryOf)) items.push(inWords(entry, await subjectOf(entry)));
  return { items, total: Number(total), nextCursor: rows.length > limit ? String(items.at(-1)?.id) : null };
}

function literally(text: string): string {
  return text.replace(/[!%_]/g, "!$&");
}

function mentions(word: string, user: User): RawBuilder<boolean> {
  const pattern = `%${literally(word)}%`;
  const text = sql`actor || ' ' || action || ' ' || coalesce(skill, '') || ' ' || coalesce(digest, '') || ' ' || coalesce(detail, '')`;
  // SQLite lowers ASCII alone, so any other word is looked for as it was typed and in lower case.
  const forms = /^[ -~]+$/.test(word) ? [pattern] : [pattern, pattern.toLowerCase()];
  // A personal skill is logged by its id. The name of somebody else's draft must not find it.
  const named = sql`select v.skill_id from skill_versions v
    join skills s on s.id = v.skill_id and s.deleted_at is null
    left join skill_reviews r on r.skill_id = v.skill_id and r.digest = v.digest
    where v.slug like ${pattern.toLowerCase()} escape '!' and v.purged_at is null
      and (s.owner_id = ${user.id} or r.state != 'draft')`;
  const ways = [
    ...forms.map((form) => sql`lower(${text}) like lower(${form}) escape '!'`),
    sql`action in (${sql.join(["", ...actionsSaying(word)])})`,
    sql`skill in (${named})`,
  ];
  return sql`(${sql.join(ways, sql` or `)})`;
}

function inWords(entry: Omit<LogEntry, "sentence">, subject: Subject | undefined): LogEntry {
  const { action, digest } = entry;
  function shown({ text, slot }: Piece): LogEntry["sentence"][number] {
    if (slot === "skill" && subject) return { text: subject.slug, isName: true, path: subject.path };
    if (slot === "skill" && action.startsWith("skill.") && !digest)
      return { text: `a personal skill (${text.slice(0, 8)})`, isName: false };
    if (slot === "actor" && text === "(server)") return { text: "The server", isName: false };
    if (slot === "actor" || slot === "user")
      return { text, isName: true, path: `/users?${new URLSearchParams({ q: text })}` };
    return { text, isName: slot === "skill" || slot === "name" || slot === "action" };
  }
  const { pieces, remark } = sentenceOf(entry);
  const skillId = action.startsWith("team.") ? subject?.id : undefined;
  return { ...entry, ...(skillId && { skillId }), sentence: pieces.map(shown), ...(remark && { remark }) };
}
