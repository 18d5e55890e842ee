import type { User } from "@skillyard/team/api";
import type { Context as Exchange } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { Transaction } from "kysely";
import type { Context, Tables } from "../context.js";
import { ownOrigin } from "./origin.js";
import { hashSecret, newSecret } from "./secrets.js";

/** The name of the session's cookie. */
export const COOKIE = "skillyard_session";
const DAY_SECONDS = 24 * 3600;

/** A session that was just started. */
export interface Session {
  secret: string;
  csrfToken: string;
  seconds: number;
}

/** Starts a session, and clears out those that have expired. */
export async function startSession(
  trx: Transaction<Tables>,
  { id: userId, signedOnAt }: User,
  csrfToken = newSecret(),
): Promise<Session> {
  const secret = newSecret();
  // Only a new sign-on shows that someone has left, or has other groups.
  const seconds = (signedOnAt ? 1 : 14) * DAY_SECONDS;
  const expiresAt = new Date(Date.now() + seconds * 1000).toISOString();
  await trx.deleteFrom("sessions").where("expires_at", "<", new Date().toISOString()).execute();
  await trx
    .insertInto("sessions")
    .values({ hash: hashSecret(secret), user_id: userId, csrf_token: csrfToken, expires_at: expiresAt })
    .execute();
  return { secret, csrfToken, seconds };
}

/** Hands a session to the browser. */
export function setSessionCookie(c: Exchange, options: Context["options"], { secret, seconds }: Session): void {
  const secure = ownOrigin(c, options).startsWith("https:");
  setCookie(c, COOKIE, secret, { httpOnly: true, sameSite: "Strict", secure, path: "/", maxAge: seconds });
}

/** The secret in a request's cookie. */
export function sessionCookie(c: Exchange): string | undefined {
  return getCookie(c, COOKIE) || undefined;
}

/** Tells the browser to forget its session. */
export function clearSessionCookie(c: Exchange): void {
  deleteCookie(c, COOKIE, { path: "/" });
}
