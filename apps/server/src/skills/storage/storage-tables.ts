import { type Kysely, sql } from "kysely";

/** The kept result of one audit. Any of them can be made again. */
export interface ReportRow {
  content: string;
  rules: string;
  /** Null for a core skill. */
  digest: string | null;
  /** JSON. */
  report: string;
}

/** The tables that keep the work for one request small. */
export interface StorageTables {
  reports: ReportRow;
  /** What a file holds past the first part, which is in `blobs`. They count from 1. */
  blob_parts: { hash: string; number: number; bytes: Uint8Array };
  /** For each owner of skills, and "" for the team, the number of the last change. A trigger keeps it. */
  skill_changes: { owner: string; number: number };
}

/** No row holds more of a file than this, so that no one query takes long. */
export const PART_BYTES = 1024 * 1024;

/** Creates the tables, and splits the large files that are stored. */
export async function migrateStorage<Tables>(db: Kysely<Tables>, dialect: "sqlite" | "postgres"): Promise<void> {
  const isPostgres = dialect === "postgres";
  const noteChange = `insert into skill_changes
    values (coalesce(new.owner_id, ''), (select coalesce(max(number), 0) + 1 from skill_changes))
    on conflict (owner) do update set number = excluded.number;`;
  const triggers = isPostgres
    ? [
        `create trigger blob_parts_append_only before update or truncate on blob_parts
          for each statement execute function refuse_change()`,
        `create function note_skill_change() returns trigger language plpgsql as
          $$ begin ${noteChange} return null; end $$`,
        `create trigger skills_changed after insert or update on skills
          for each row execute function note_skill_change()`,
      ]
    : [
        `create trigger blob_parts_no_update before update on blob_parts
          begin select raise(abort, 'blob_parts is append-only'); end`,
        `create trigger skills_inserted after insert on skills begin ${noteChange} end`,
        `create trigger skills_updated after update on skills begin ${noteChange} end`,
      ];
  const statements = [
    "create table reports (content text not null, rules text not null, digest text, report text not null, primary key (content, rules))",
    "create index reports_digest on reports (digest)",
    `create table blob_parts (
      hash text not null references blobs (hash) on delete cascade, number integer not null,
      bytes ${isPostgres ? "bytea" : "blob"} not null, primary key (hash, number))`,
    "create table skill_changes (owner text primary key, number integer not null)",
    "create index skill_changes_number on skill_changes (number)",
    ...triggers,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);

  const large = await sql<{ hash: string }>`select hash from blobs where length(bytes) > ${PART_BYTES}`.execute(db);
  for (const { hash } of large.rows) {
    const { rows } = await sql<{ bytes: Uint8Array }>`delete from blobs where hash = ${hash} returning bytes`.execute(
      db,
    );
    const whole = new Uint8Array(rows[0]?.bytes ?? []);
    const part = (number: number): Buffer =>
      Buffer.from(whole.subarray(number * PART_BYTES, (number + 1) * PART_BYTES));
    await sql`insert into blobs values (${hash}, ${part(0)})`.execute(db);
    for (let number = 1; number * PART_BYTES < whole.length; number++)
      await sql`insert into blob_parts values (${hash}, ${number}, ${part(number)})`.execute(db);
  }
}
