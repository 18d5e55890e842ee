import type { Scope, User } from "@skillyard/team/api";
import type { Context as Exchange } from "hono";
import type { Context } from "../context.js";
import { type HttpError, httpError } from "../http.js";
import { signsOn } from "./methods.js";
import { clientOf, ownOrigin } from "./origin.js";
import { createRateLimit } from "./rate-limit.js";
import { hashSecret } from "./secrets.js";
import { clearSessionCookie, sessionCookie } from "./sessions.js";
import { userDisabled, userOf } from "./users.js";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const MAX_CACHED = 10_000;
const LOG_IN = "Log in, or send an API token as `Authorization: Bearer TOKEN`. On a laptop, run `skillyard login URL`.";

/** A token or session that the database knows. */
export interface Credential {
  user: User;
  via: "cookie" | "token";
  hash: string;
  csrfToken?: string;
  scope: Scope;
  /** When a token expires, if it does. */
  expiresAt?: string | null;
  /** When a token pauses until its user signs on again. */
  pausesAt?: number | undefined;
  /** When the database must be asked again. */
  staleAt: number;
}

/** Finds the credential that a request rests on, or throws. */
export type Identify = (c: Exchange) => Promise<Credential>;

/** Makes an `Identify` that asks the database once a minute for each credential, and again whenever people change. */
export function createIdentify({ store, options, logger }: Context): Identify {
  const failures = createRateLimit("failed authentications", options.loginRateLimit);
  let cache = new Map<string, Credential>();
  // Those who were let in before are not locked out by a neighbour's bad token.
  const admitted = new Set<string>();
  store.subscribe("people", () => {
    cache = new Map();
  });

  async function noteUse(hash: string): Promise<void> {
    const now = Date.now();
    const due = new Date(now - MINUTE).toISOString();
    await store.write(undefined, (trx) =>
      trx
        .updateTable("tokens")
        .set({ last_used_at: new Date(now).toISOString() })
        .where("hash", "=", hash)
        .where((row) => row.or([row("last_used_at", "is", null), row("last_used_at", "<=", due)]))
        .execute(),
    );
  }

  const users = () => store.db.selectFrom("users").selectAll("users");

  async function findToken(hash: string): Promise<Credential | undefined> {
    const row = await users()
      .innerJoin("tokens", "tokens.user_id", "users.id")
      .select(["last_used_at", "scope", "expires_at"])
      .where("hash", "=", hash)
      .executeTakeFirst();
    if (!row) return undefined;
    const { signOn } = options;
    // The provider tells nobody when a person leaves, so their tokens outlast their last sign-on only by so much.
    const pausesAt = signOn && row.signed_on_at ? Date.parse(row.signed_on_at) + signOn.tokenDays * DAY : undefined;
    const terms = { scope: row.scope, expiresAt: row.expires_at, pausesAt };
    const token: Credential = { user: userOf(row), via: "token", hash, ...terms, staleAt: Date.now() + MINUTE };
    if (!lapseOf(token) && (row.last_used_at === null || Date.parse(row.last_used_at) <= Date.now() - MINUTE)) {
      // A request that only reads must not wait for the writers.
      noteUse(hash).catch((err: unknown) => logger.warn({ err }, "Could not note the use of a token"));
    }
    return token;
  }

  async function findSession(hash: string): Promise<Credential | undefined> {
    const row = await users()
      .innerJoin("sessions", "sessions.user_id", "users.id")
      .select(["csrf_token", "expires_at"])
      .where("disabled", "=", 0)
      .where("hash", "=", hash)
      .where("expires_at", ">", new Date().toISOString())
      .executeTakeFirst();
    // Switching passwords off ends the sessions that rest on one.
    if (!row || !(options.passwordLogin || signsOn(row, options))) return undefined;
    const staleAt = Math.min(Date.now() + MINUTE, Date.parse(row.expires_at));
    return { user: userOf(row), via: "cookie", hash, csrfToken: row.csrf_token, scope: "full", staleAt };
  }

  async function find(c: Exchange): Promise<Credential> {
    const header = c.req.header("authorization");
    // Other schemes belong to a proxy in front of us.
    const token = header === undefined ? undefined : /^Bearer +(.*)$/i.exec(header)?.[1];
    const via = token === undefined ? "cookie" : "token";
    const secret = token ?? sessionCookie(c);
    if (secret === undefined) throw httpError(401, "unauthenticated", "You are not logged in.", LOG_IN);

    const hash = hashSecret(secret);
    // If people change during the look-up, its result lands in a cache that was thrown away.
    const known = cache;
    const cached = known.get(hash);
    if (cached?.via === via && cached.staleAt > Date.now() && store.isUp()) return cached;

    const client = clientOf(c, options);
    if (!admitted.has(hash)) failures.check(client);
    const found = await (via === "token" ? findToken(hash) : findSession(hash));
    if (found) {
      for (const kept of [known, admitted]) if (kept.size >= MAX_CACHED) kept.clear();
      known.set(hash, found);
      admitted.add(hash);
      return found;
    }
    known.delete(hash);
    admitted.delete(hash);
    failures.take(client);
    if (via === "cookie") clearSessionCookie(c);
    const message = via === "token" ? "The token is unknown, or was revoked." : "Your session has ended.";
    throw httpError(401, "unauthenticated", message, LOG_IN);
  }

  return async (c) => {
    const credential = await find(c);
    const lapse = lapseOf(credential);
    if (lapse === "disabled") throw await userDisabled(store.db);
    if (lapse) throw lapsed(lapse, credential, ownOrigin(c, options));
    return credential;
  };
}

function lapseOf({ user, expiresAt, pausesAt }: Credential): "expired" | "disabled" | "paused" | undefined {
  if (expiresAt && Date.parse(expiresAt) <= Date.now()) return "expired";
  if (user.disabled) return "disabled";
  return pausesAt !== undefined && pausesAt <= Date.now() ? "paused" : undefined;
}

function lapsed(lapse: "expired" | "paused", { user, expiresAt }: Credential, origin: string): HttpError {
  if (lapse === "expired") {
    const fix = `Make a new one at ${origin}/account, which gives the commands that use it.`;
    return httpError(401, "token-expired", `The token expired on ${expiresAt?.slice(0, 10)}.`, fix);
  }
  const message = `The token is paused, since ${user.name} has not signed on since ${user.signedOnAt?.slice(0, 10)}.`;
  return httpError(403, "sign-on-due", message, `Log in at ${origin} in a browser, and it works again.`);
}
