import type { User } from "@skillyard/team/api";
import type { Kysely, Transaction } from "kysely";
import { appendLog } from "../../activity/log.js";
import type { Tables } from "../../context.js";
import { httpError } from "../../http.js";
import { hashSecret, newSecret } from "../secrets.js";

const OWN_MINUTES = 15;
const ADMINS_MINUTES = 24 * 60;

/**
 * Makes the one-time token by which an identity takes an existing account, in place of any earlier one. The actor is
 * an admin, or the user, who has just given their password.
 */
export async function issueLink(trx: Transaction<Tables>, actor: User, user: User): Promise<string> {
  if (user.disabled) throw httpError(409, "user-disabled", `${user.name} is disabled.`, "Enable them first.");
  const token = newSecret();
  const isOwn = actor.id === user.id;
  const expiresAt = new Date(Date.now() + (isOwn ? OWN_MINUTES : ADMINS_MINUTES) * 60_000).toISOString();
  await trx.deleteFrom("account_links").where("user_id", "=", user.id).execute();
  await trx
    .insertInto("account_links")
    .values({ hash: hashSecret(token), user_id: user.id, issued_by: actor.name, expires_at: expiresAt })
    .execute();
  if (!isOwn) await appendLog(trx, { actor: actor.name, action: "user.invite", detail: user.name });
  return token;
}

/** The link of a token that is still good. */
export async function requireLink(db: Kysely<Tables>, token: string): Promise<Tables["account_links"]> {
  const link = await db
    .selectFrom("account_links")
    .selectAll()
    .where("hash", "=", hashSecret(token))
    .where("expires_at", ">", new Date().toISOString())
    .executeTakeFirst();
  if (link) return link;
  const fix = "If you used it, log in. Otherwise ask an admin for a new one.";
  throw httpError(403, "link-used", "This link has been used, or has expired.", fix);
}
