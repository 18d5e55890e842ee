import type { Transaction } from "kysely";
import { appendLog } from "../../activity/log.js";
import type { Tables } from "../../context.js";
import { type Methods, signsOn } from "../methods.js";
import { requireSignOn } from "../require-method.js";
import { type Session, startSession } from "../sessions.js";
import { requireSetupToken } from "../setup.js";
import { addUser, changeUser, endLogins, findUser, NO_IDENTITY, requireUser, type UserRow } from "../users.js";
import { managedRoles, rolesFor } from "./claims.js";
import { requireLink } from "./links.js";
import type { Person } from "./provider.js";

/** What a person asked for, besides logging in. The tokens are checked again when they come back. */
export interface Intent {
  setupToken?: string | undefined;
  linkToken?: string | undefined;
  /** They have said that none of the existing accounts is theirs. */
  isNew?: boolean | undefined;
}

/** Why someone whom the provider vouches for is not logged in. */
export type Hindrance = "not-in-group" | "user-disabled" | "identity-taken" | "first-sign-on";

/** Finds, links or makes a person's account, gives it the roles of their groups, and starts a session. */
export async function signOn(
  trx: Transaction<Tables>,
  methods: Methods,
  person: Person,
  { setupToken, linkToken, isNew }: Intent,
): Promise<Session | Hindrance> {
  const options = requireSignOn(methods);
  const identity = { issuer: options.issuer, subject: person.subject };
  const known = await trx
    .selectFrom("users")
    .selectAll()
    .where((row) => row.and(identity))
    .executeTakeFirst();
  const given = rolesFor(options, person.groups);
  const removeRoles = managedRoles(options).filter((role) => !given.includes(role));

  // The provider's word holds for the last admin too: the next in their group, or a new set-up link, replaces them.
  if (given.length === 0) {
    if (known) {
      await changeUser(trx, known.name, known.id, { removeRoles });
      await endLogins(trx, known.id, { tokens: true });
      await appendLog(trx, { actor: known.name, action: "user.refuse" });
    }
    return "not-in-group";
  }

  if (setupToken !== undefined) await requireSetupToken(trx, methods, setupToken);
  let account: Pick<UserRow, "id" | "name"> | undefined = known;
  if (linkToken !== undefined) {
    account = await link(trx, linkToken, known);
    if (!account) return "identity-taken";
  } else if (known?.disabled) return "user-disabled";

  if (!account) {
    // Nobody is joined to an account by a name, so those who may have one are asked before they get a second.
    if (!isNew && setupToken === undefined && (await hasUnlinked(trx, methods))) return "first-sign-on";
    const name = await freeName(trx, person.name);
    account = await addUser(trx, name, { name, passwordHash: "", roles: given });
  }

  const columns = { ...identity, password_hash: "", signed_on_at: new Date().toISOString() };
  await trx.updateTable("users").set(columns).where("id", "=", account.id).execute();
  const addRoles = setupToken === undefined ? given : [...given, "admin" as const];
  const user = await changeUser(trx, account.name, account.id, { addRoles, removeRoles });
  if (user.roles.includes("admin")) await trx.deleteFrom("setup_tokens").execute();
  await appendLog(trx, { actor: user.name, action: "user.login" });
  return startSession(trx, user);
}

/** Uses up a link and gives its account, unless the identity has another account that it cannot leave. */
async function link(
  trx: Transaction<Tables>,
  token: string,
  holder: UserRow | undefined,
): Promise<UserRow | undefined> {
  const { user_id, issued_by } = await requireLink(trx, token);
  const account = await requireUser(trx, user_id);
  const byAdmin = issued_by !== account.name;
  if (holder && holder.id !== account.id) {
    // Someone who could move between two accounts could approve their own work, or escape being disabled.
    if (!(byAdmin && holder.disabled)) return undefined;
    await trx.updateTable("users").set(NO_IDENTITY).where("id", "=", holder.id).execute();
  }
  // An admin's link can be passed on, and the account's tokens must not come to have another person's roles.
  await endLogins(trx, account.id, { tokens: byAdmin });
  await appendLog(trx, { actor: account.name, action: "user.link" });
  return account;
}

async function hasUnlinked(trx: Transaction<Tables>, methods: Methods): Promise<boolean> {
  const issuers = await trx.selectFrom("users").select("issuer").distinct().where("disabled", "=", 0).execute();
  return issuers.some((row) => !signsOn(row, methods));
}

async function freeName(trx: Transaction<Tables>, wanted: string): Promise<string> {
  let name = wanted;
  for (let number = 2; await findUser(trx, name); number++) name = `${wanted}-${number}`;
  return name;
}
