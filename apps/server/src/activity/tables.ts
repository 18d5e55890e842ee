import { type Kysely, sql } from "kysely";

/** The one webhook. It is kept apart from the settings, which every member reads and the log quotes. */
export interface WebhookRow {
  url: string;
  secret: string;
  /** Where the admin who set it reached this server, for links when there is no public URL. */
  origin: string;
  /** Until when one replica alone may send. */
  busy_until: string;
  /** JSON: how the last attempt ended. */
  last: string | null;
}

/** An entry of the log that the webhook has yet to take. */
export interface DeliveryRow {
  id: string;
  log_id: number;
  failures: number;
  due_at: string;
}

/** The tables of the home page and the webhook. */
export interface ActivityTables {
  dismissals: { user_id: string; skill_id: string; mark: string };
  webhook: WebhookRow;
  deliveries: DeliveryRow;
}

/** Creates the tables, which are the same in both dialects. */
export async function migrateActivity<Tables>(db: Kysely<Tables>): Promise<void> {
  const statements = [
    `create table dismissals (
      user_id text not null references users (id), skill_id text not null references skills (id), mark text not null,
      primary key (user_id, skill_id, mark))`,
    `create table webhook (
      url text not null, secret text not null, origin text not null, busy_until text not null, last text)`,
    `create table deliveries (
      id text primary key, log_id integer not null, failures integer not null, due_at text not null)`,
    "create index deliveries_due on deliveries (due_at)",
    // So that one author's home does not read everybody's approvals.
    "create index skill_reviews_own on skill_reviews (state, skill_id, digest, requested_at)",
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
