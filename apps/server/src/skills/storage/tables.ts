import type { ReviewState } from "@skillyard/review";
import { type Generated, type Kysely, sql } from "kysely";
import { removeUnlisted } from "./listed-files.js";

/** A personal or team skill. `newest`, `served`, `served_slug` and `state` follow from its versions and reviews. */
export interface SkillRow {
  id: string;
  tier: "personal" | "team";
  owner_id: string | null;
  owner: string | null;
  /** Of the version that was saved last. */
  slug: string;
  newest: number;
  state: ReviewState;
  served: number | null;
  served_slug: string | null;
  /** Versions below this were withdrawn from the team, so serving never falls back to them. */
  servable_from: number;
  /** JSON: the digests that it was rolled back from. Serving never falls back to them either. */
  rolled_back: string;
  /** Of a team skill that was withdrawn by a rename: the id of the one with the new name. */
  replaced_by: string | null;
  /** Counts the changes. */
  revision: number;
  updated_at: string;
  deleted_at: string | null;
}

/** One version, which only a purge can change. */
export interface VersionRow {
  skill_id: string;
  number: number;
  digest: string;
  name: string;
  slug: string;
  author: string;
  message: string;
  /** JSON: each file's path, hash and mode. */
  listing: string;
  created_at: string;
  /** When its listing and message were emptied, by a purge or with its skill. The row keeps its number taken. */
  purged_at: string | null;
}

/** The review of one content of one skill. */
export interface ReviewRow {
  skill_id: string;
  digest: string;
  state: ReviewState;
  /** JSON: the state machine's review. */
  review: string;
  /** JSON: the findings that reviewers are shown. Null until the analysis ends. */
  findings: string | null;
  /** JSON: the approval and the findings that it accepts. Null unless approved. */
  approval: string | null;
  requested_at: string;
}

/** The tables of skills, their files and reviews, and the log. */
export interface SkillTables {
  skills: SkillRow;
  skill_versions: VersionRow;
  skill_reviews: ReviewRow;
  blobs: { hash: string; bytes: Uint8Array };
  /** Team skills that an upgrade found under an earlier and a later name, until an admin decides. */
  doubled_names: { former_id: string; successor_id: string };
  /** Removals whose traces are still in the database's files. */
  scrubs: { requested_at: string };
  log: {
    id: Generated<number>;
    at: string;
    actor: string;
    action: string;
    skill: string | null;
    digest: string | null;
    detail: string | null;
  };
}

type Dialect = "sqlite" | "postgres";

/** Creates the tables. */
export async function migrateSkills<Tables>(db: Kysely<Tables>, dialect: Dialect): Promise<void> {
  const isPostgres = dialect === "postgres";
  const statements = [
    `create table skills (
      id text primary key, tier text not null, owner_id text, owner text, slug text not null,
      newest integer not null, state text not null, served integer, served_slug text,
      servable_from integer not null, revision integer not null, updated_at text not null, deleted_at text)`,
    "create unique index skills_personal on skills (owner_id, slug) where deleted_at is null",
    "create unique index skills_team on skills (slug) where tier = 'team'",
    "create index skills_served on skills (served_slug)",
    `create table skill_versions (
      skill_id text not null references skills (id), number integer not null, digest text not null,
      name text not null, slug text not null, author text not null, message text not null, listing text not null,
      created_at text not null, primary key (skill_id, number))`,
    "create index skill_versions_digest on skill_versions (digest)",
    `create table skill_reviews (
      skill_id text not null references skills (id), digest text not null, state text not null, review text not null,
      findings text, approval text, requested_at text not null, primary key (skill_id, digest))`,
    "create index skill_reviews_digest on skill_reviews (digest)",
    "create index skill_reviews_queue on skill_reviews (state, requested_at)",
    `create table blobs (hash text primary key, bytes ${isPostgres ? "bytea" : "blob"} not null)`,
    `create table log (
      id ${isPostgres ? "serial primary key" : "integer primary key autoincrement"},
      at text not null, actor text not null, action text not null, skill text, digest text, detail text)`,
    ...appendOnly(["log", "skill_versions", "blobs"], dialect),
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}

/** Lets a version be emptied and a file be removed, and does that for the personal skills that were deleted before. */
export async function migratePurging<Tables>(db: Kysely<Tables>, dialect: Dialect): Promise<void> {
  const isNoPurge = "old.purged_at is not null or new.purged_at is null";
  const triggers =
    dialect === "sqlite"
      ? [
          "drop trigger blobs_no_delete",
          "drop trigger skill_versions_no_update",
          `create trigger skill_versions_no_update before update on skill_versions when ${isNoPurge}
            begin select raise(abort, 'skill_versions is append-only'); end`,
        ]
      : [
          "drop trigger blobs_append_only on blobs",
          `create trigger blobs_append_only before update or truncate on blobs
            for each statement execute function refuse_change()`,
          "drop trigger skill_versions_append_only on skill_versions",
          `create trigger skill_versions_append_only before delete or truncate on skill_versions
            for each statement execute function refuse_change()`,
          `create trigger skill_versions_no_update before update on skill_versions
            for each row when (${isNoPurge}) execute function refuse_change()`,
        ];
  const deleted = "select id from skills where tier = 'personal' and deleted_at is not null";
  const statements = [
    "alter table skill_versions add column purged_at text",
    ...triggers,
    "create table scrubs (requested_at text not null)",
    `update skill_versions set listing = '[]', message = '',
      purged_at = (select deleted_at from skills where id = skill_id) where skill_id in (${deleted})`,
    `delete from skill_reviews where skill_id in (${deleted})`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
  await removeUnlisted(db, dialect);
  await sql`insert into scrubs select ${sql.lit(new Date().toISOString())} from skills limit 1`.execute(db);
}

function appendOnly(tables: readonly string[], dialect: Dialect): string[] {
  if (dialect === "sqlite") {
    return tables.flatMap((table) =>
      ["update", "delete"].map(
        (change) => `create trigger ${table}_no_${change} before ${change} on ${table}
          begin select raise(abort, '${table} is append-only'); end`,
      ),
    );
  }
  return [
    `create or replace function refuse_change() returns trigger language plpgsql as
      $$ begin raise exception '% is append-only', tg_table_name; end $$`,
    ...tables.map(
      (table) => `create trigger ${table}_append_only before update or delete or truncate on ${table}
        for each statement execute function refuse_change()`,
    ),
  ];
}
