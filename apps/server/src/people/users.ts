import { randomUUID } from "node:crypto";
import { ROLES, type Role, type User } from "@skillyard/team/api";
import type { Kysely, Transaction } from "kysely";
import * as z from "zod";
import { appendLog } from "../activity/log.js";
import type { Tables } from "../context.js";
import { type HttpError, httpError } from "../http.js";
import { type Methods, signsOn } from "./methods.js";

/** A user as stored. */
export type UserRow = Tables["users"];

/** Names are ASCII, so that no two look alike in the log or on a review. */
export const UserName = z
  .string()
  .regex(/^[A-Za-z0-9][\w.@+-]{0,63}$/, "use up to 64 of A-Z, a-z, 0-9 and . _ @ + -, starting with a letter or digit");

/** The columns of a user who does not sign on. */
export const NO_IDENTITY = { issuer: null, subject: null, signed_on_at: null };

const NAMED_ADMINS = 3;

function withMember(roles: readonly string[]): Role[] {
  return ROLES.filter((role) => role === "member" || roles.includes(role));
}

/** What the API shows of a stored user. */
export function userOf(row: UserRow): User {
  const roles = withMember(row.roles.split(" "));
  const user = { id: row.id, name: row.name, roles, disabled: row.disabled !== 0, createdAt: row.created_at };
  return row.signed_on_at ? { ...user, signedOnAt: row.signed_on_at } : user;
}

/** Finds a user by name, in any case. */
export async function findUser(db: Kysely<Tables>, name: string): Promise<UserRow | undefined> {
  if (!UserName.safeParse(name).success) return undefined;
  return db.selectFrom("users").selectAll().where("name_key", "=", name.toLowerCase()).executeTakeFirst();
}

/** Reads a user by id. */
export async function requireUser(db: Kysely<Tables>, id: string): Promise<UserRow> {
  const row = await db.selectFrom("users").selectAll().where("id", "=", id).executeTakeFirst();
  if (!row) throw httpError(404, "user-not-found", "There is no such user.", "Look them up in the list of users.");
  return row;
}

function enabledAdmins(db: Kysely<Tables>): Promise<UserRow[]> {
  const admins = db.selectFrom("users").selectAll().where("roles", "like", "%admin%").where("disabled", "=", 0);
  return admins.orderBy("created_at").execute();
}

/** The refusal of a disabled user who has shown who they are. It names some admins, whom they cannot look up. */
export async function userDisabled(db: Kysely<Tables>): Promise<HttpError> {
  const names = (await enabledAdmins(db)).slice(0, NAMED_ADMINS).map(({ name }) => name);
  const who = names.length > 0 ? ` (${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names)})` : "";
  return httpError(401, "user-disabled", "Your account is disabled.", `Ask an admin${who} to enable it again.`);
}

/** Whether any admin can log in, by a method that is on. */
export async function hasAdmin(db: Kysely<Tables>, methods: Methods): Promise<boolean> {
  const admins = await enabledAdmins(db);
  return admins.some((admin) => (admin.password_hash ? methods.passwordLogin : signsOn(admin, methods)));
}

/** Ends a user's sessions, and whatever else they have begun on the strength of a login. */
export async function endLogins(trx: Transaction<Tables>, id: string, { tokens }: { tokens: boolean }): Promise<void> {
  for (const table of ["sessions", "account_links", "device_logins"] as const)
    await trx.deleteFrom(table).where("user_id", "=", id).execute();
  if (tokens) await trx.deleteFrom("tokens").where("user_id", "=", id).execute();
}

/** Adds a user. */
export async function addUser(
  trx: Transaction<Tables>,
  actor: string,
  { name, passwordHash, roles }: { name: string; passwordHash: string; roles: readonly Role[] },
): Promise<User> {
  if (await findUser(trx, name)) {
    throw httpError(409, "name-clash", `There is a user named ${name} already.`, "Choose another name.", "name");
  }
  const row: UserRow = {
    id: randomUUID(),
    name,
    name_key: name.toLowerCase(),
    password_hash: passwordHash,
    roles: withMember(roles).join(" "),
    disabled: 0,
    created_at: new Date().toISOString(),
    ...NO_IDENTITY,
  };
  await trx.insertInto("users").values(row).execute();
  await appendLog(trx, { actor, action: "user.create", detail: `${name}: ${row.roles}` });
  return userOf(row);
}

interface Change {
  roles?: readonly Role[] | undefined;
  addRoles?: readonly Role[] | undefined;
  removeRoles?: readonly Role[] | undefined;
  disabled?: boolean | undefined;
  passwordHash?: string | undefined;
}

/** Changes a user. A new password ends their sessions; being disabled also revokes their tokens. */
export async function changeUser(trx: Transaction<Tables>, actor: string, id: string, change: Change): Promise<User> {
  const before = await requireUser(trx, id);
  const { roles = userOf(before).roles, addRoles = [], removeRoles = [] } = change;
  const changed = {
    roles: withMember([...roles, ...addRoles].filter((role) => !removeRoles.includes(role))).join(" "),
    disabled: Number(change.disabled ?? before.disabled),
    password_hash: change.passwordHash ?? before.password_hash,
    ...(change.passwordHash && NO_IDENTITY),
  };
  await trx.updateTable("users").set(changed).where("id", "=", id).execute();
  // A disabled user's tokens serve only to tell them so, and go before they could work again.
  const isEnabled = changed.disabled < before.disabled;
  if (changed.disabled || isEnabled || change.passwordHash) await endLogins(trx, id, { tokens: isEnabled });

  if (changed.roles !== before.roles) {
    await appendLog(trx, { actor, action: "user.roles", detail: `${before.name}: ${changed.roles}` });
  }
  if (changed.disabled !== before.disabled) {
    await appendLog(trx, { actor, action: changed.disabled ? "user.disable" : "user.enable", detail: before.name });
  }
  if (change.passwordHash) await appendLog(trx, { actor, action: "user.password", detail: before.name });
  return userOf({ ...before, ...changed });
}
