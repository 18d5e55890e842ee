import { randomUUID } from "node:crypto";
import { ROLES, type Role, type User } from "@skillyard/team/api";
import type { Kysely, Transaction } from "kysely";
import * as z from "zod";
import { appendLog } from "../activity/log.js";
import type { Tables } from "../context.js";
import { type HttpError, httpError } from "../http.js";

/** A user as stored. */
export type UserRow = Tables["users"];

/** Names are ASCII, so that no two look alike in the log or on a review. */
export const UserName = z
  .string()
  .regex(/^[A-Za-z0-9][\w.@+-]{0,63}$/, "use up to 64 of A-Z, a-z, 0-9 and . _ @ + -, starting with a letter or digit");

function withMember(roles: readonly string[]): Role[] {
  return ROLES.filter((role) => role === "member" || roles.includes(role));
}

/** What the API shows of a stored user. */
export function userOf(row: UserRow): User {
  const roles = withMember(row.roles.split(" "));
  return { id: row.id, name: row.name, roles, disabled: row.disabled !== 0, createdAt: row.created_at };
}

/** Finds a user by name, in any case. */
export async function findUser(db: Kysely<Tables>, name: string): Promise<UserRow | undefined> {
  if (!UserName.safeParse(name).success) return undefined;
  return db.selectFrom("users").selectAll().where("name_key", "=", name.toLowerCase()).executeTakeFirst();
}

/** The refusal of a disabled user who has shown who they are. */
export function userDisabled(): HttpError {
  return httpError(401, "user-disabled", "Your account is disabled.", "Ask an admin to enable it again.");
}

/** Whether any admin can log in. */
export async function hasAdmin(db: Kysely<Tables>): Promise<boolean> {
  const admins = db.selectFrom("users").select("id").where("roles", "like", "%admin%").where("disabled", "=", 0);
  return (await admins.limit(1).executeTakeFirst()) !== undefined;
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
  const before = await trx.selectFrom("users").selectAll().where("id", "=", id).executeTakeFirst();
  if (!before) throw httpError(404, "user-not-found", "There is no such user.", "Look them up in the list of users.");
  const { roles = userOf(before).roles, addRoles = [], removeRoles = [] } = change;
  const changed = {
    roles: withMember([...roles, ...addRoles].filter((role) => !removeRoles.includes(role))).join(" "),
    disabled: Number(change.disabled ?? before.disabled),
    password_hash: change.passwordHash ?? before.password_hash,
  };
  await trx.updateTable("users").set(changed).where("id", "=", id).execute();
  if (userOf(before).roles.includes("admin") && !(await hasAdmin(trx))) {
    throw httpError(409, "last-admin", `${before.name} is the last admin.`, "Make someone else an admin first.");
  }
  if (changed.disabled || change.passwordHash) await trx.deleteFrom("sessions").where("user_id", "=", id).execute();
  if (changed.disabled) await trx.deleteFrom("tokens").where("user_id", "=", id).execute();

  if (changed.roles !== before.roles) {
    await appendLog(trx, { actor, action: "user.roles", detail: `${before.name}: ${changed.roles}` });
  }
  if (changed.disabled !== before.disabled) {
    await appendLog(trx, { actor, action: changed.disabled ? "user.disable" : "user.enable", detail: before.name });
  }
  if (change.passwordHash) await appendLog(trx, { actor, action: "user.password", detail: before.name });
  return userOf({ ...before, ...changed });
}
