import type { User } from "@skillyard/team/api";
import type { Kysely } from "kysely";
import type { Context, Tables } from "../context.js";
import { httpError } from "../http.js";
import type { Methods } from "./methods.js";
import { hashPassword } from "./passwords.js";
import { hashSecret, newSecret } from "./secrets.js";
import { type Session, startSession } from "./sessions.js";
import { addUser, hasAdmin } from "./users.js";

const LIFETIME_MS = 24 * 3600 * 1000;

/** Makes a token that creates the first admin, unless there is one. Each replica's token is good until one is used. */
export async function issueSetupToken({ store, options }: Context): Promise<string | undefined> {
  // Then groups alone make admins.
  if (!options.passwordLogin && options.signOn?.groups.admin.length) return undefined;
  return store.write(undefined, async (trx) => {
    if (await hasAdmin(trx, options)) return undefined;
    const token = newSecret();
    const expiresAt = new Date(Date.now() + LIFETIME_MS).toISOString();
    await trx
      .insertInto("setup_tokens")
      .values({ hash: hashSecret(token), expires_at: expiresAt })
      .execute();
    return token;
  });
}

/** Throws unless a token can still create the first admin. */
export async function requireSetupToken(db: Kysely<Tables>, methods: Methods, token: string): Promise<void> {
  const found = await db
    .selectFrom("setup_tokens")
    .select("hash")
    .where("hash", "=", hashSecret(token))
    .where("expires_at", ">", new Date().toISOString())
    .executeTakeFirst();
  if (await hasAdmin(db, methods)) {
    throw httpError(403, "setup-done", "This server has an admin already.", "Log in, or ask them for an account.");
  }
  if (!found) {
    const fix = "Use the whole link that the server printed, or restart the server for a new one.";
    throw httpError(403, "setup-token", "The set-up link is wrong or has expired.", fix);
  }
}

/** Creates the first admin and logs them in, using up every set-up token. */
export async function setUp(
  { store, options }: Context,
  { token, name, password }: { token: string; name: string; password: string },
): Promise<{ user: User; session: Session }> {
  await requireSetupToken(store.db, options, token);
  const passwordHash = await hashPassword(password);
  return store.write("people", async (trx) => {
    // Someone else may have used it while the password was hashed.
    await requireSetupToken(trx, options, token);
    await trx.deleteFrom("setup_tokens").execute();
    const user = await addUser(trx, name, { name, passwordHash, roles: ["admin"] });
    return { user, session: await startSession(trx, user) };
  });
}
