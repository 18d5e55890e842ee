import type { Scope } from "@skillyard/team/api";
import type { Kysely } from "kysely";

/** The tables of users, their credentials and the settings. Times are ISO 8601 text, which sorts in time order. */
export interface PeopleTables {
  users: {
    id: string;
    name: string;
    /** The name in lower case: `Ada` and `ada` are one person. */
    name_key: string;
    /** Empty for a user who signs on. */
    password_hash: string;
    /** Separated by spaces. */
    roles: string;
    disabled: number;
    created_at: string;
    /** Who the user is to the sign-on provider. Nothing else that the provider says ever finds an account. */
    issuer: string | null;
    subject: string | null;
    signed_on_at: string | null;
  };
  sessions: { hash: string; user_id: string; csrf_token: string; expires_at: string };
  tokens: {
    id: string;
    hash: string;
    user_id: string;
    name: string;
    scope: Scope;
    created_at: string;
    last_used_at: string | null;
    expires_at: string | null;
  };
  /** Whoever signs on with one of these gets that account. `issued_by` is an admin's name, or else the user's own. */
  account_links: { hash: string; user_id: string; issued_by: string; expires_at: string };
  /** `user_id` is set once a user has confirmed it. */
  device_logins: {
    hash: string;
    code: string;
    token_name: string;
    address: string;
    user_id: string | null;
    expires_at: string;
  };
  setup_tokens: { hash: string; expires_at: string };
  settings: { name: string; value: string };
}

/** Creates the tables, which are the same in both dialects. */
export async function migratePeople<Tables>(db: Kysely<Tables>): Promise<void> {
  await db.schema
    .createTable("users")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("name_key", "text", (column) => column.notNull().unique())
    .addColumn("password_hash", "text", (column) => column.notNull())
    .addColumn("roles", "text", (column) => column.notNull())
    .addColumn("disabled", "integer", (column) => column.notNull())
    .addColumn("created_at", "text", (column) => column.notNull())
    .execute();
  await db.schema
    .createTable("sessions")
    .addColumn("hash", "text", (column) => column.primaryKey())
    .addColumn("user_id", "text", (column) => column.notNull().references("users.id"))
    .addColumn("csrf_token", "text", (column) => column.notNull())
    .addColumn("expires_at", "text", (column) => column.notNull())
    .execute();
  await db.schema
    .createTable("tokens")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("hash", "text", (column) => column.notNull().unique())
    .addColumn("user_id", "text", (column) => column.notNull().references("users.id"))
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("created_at", "text", (column) => column.notNull())
    .addColumn("last_used_at", "text")
    .execute();
  await db.schema.createIndex("tokens_by_user").on("tokens").column("user_id").execute();
  await db.schema
    .createTable("setup_tokens")
    .addColumn("hash", "text", (column) => column.primaryKey())
    .addColumn("expires_at", "text", (column) => column.notNull())
    .execute();
  await db.schema
    .createTable("settings")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("value", "text", (column) => column.notNull())
    .execute();
}

/** Adds single sign-on, logins through a browser, and tokens' scopes and expiry. Earlier tokens can do all, for ever. */
export async function migrateSignOn<Tables>(db: Kysely<Tables>): Promise<void> {
  for (const name of ["issuer", "subject", "signed_on_at"])
    await db.schema.alterTable("users").addColumn(name, "text").execute();
  await db.schema.createIndex("users_by_identity").unique().on("users").columns(["issuer", "subject"]).execute();
  await db.schema
    .alterTable("tokens")
    .addColumn("scope", "text", (column) => column.notNull().defaultTo("full"))
    .execute();
  await db.schema.alterTable("tokens").addColumn("expires_at", "text").execute();
  await db.schema
    .createTable("account_links")
    .addColumn("hash", "text", (column) => column.primaryKey())
    .addColumn("user_id", "text", (column) => column.notNull().references("users.id"))
    .addColumn("issued_by", "text", (column) => column.notNull())
    .addColumn("expires_at", "text", (column) => column.notNull())
    .execute();
  await db.schema
    .createTable("device_logins")
    .addColumn("hash", "text", (column) => column.primaryKey())
    .addColumn("code", "text", (column) => column.notNull().unique())
    .addColumn("token_name", "text", (column) => column.notNull())
    .addColumn("address", "text", (column) => column.notNull())
    .addColumn("user_id", "text", (column) => column.references("users.id"))
    .addColumn("expires_at", "text", (column) => column.notNull())
    .execute();
}
