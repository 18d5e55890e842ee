import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Context as Exchange } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import * as z from "zod";
import type { Context, Env } from "../../context.js";
import { createRouter, HttpError, httpError, jsonBody, jsonOf, routesWith } from "../../http.js";
import { type Logins, NameAndPassword } from "../login.js";
import { clientOf, ownOrigin, requireOwnOrigin } from "../origin.js";
import { createRateLimit } from "../rate-limit.js";
import { requireSignOn } from "../require-method.js";
import { newSecret } from "../secrets.js";
import { setSessionCookie } from "../sessions.js";
import { requireSetupToken } from "../setup.js";
import { hasAdmin } from "../users.js";
import { signOn } from "./accounts.js";
import { issueLink, requireLink } from "./links.js";
import { causesOf, createProvider, type Provider, wasDenied } from "./provider.js";

const route = routesWith({ tags: ["Logging in"], security: [] });
const CALLBACK = "/api/v1/auth/sign-on/callback";
const ATTEMPT_SECONDS = 15 * 60;

const Secret = z.string().regex(/^[\w-]{1,64}$/);
const Intent = z
  .object({
    setupToken: z.string().max(200).describe("From the set-up link: makes the first admin"),
    linkToken: z.string().max(200).describe("Gives an existing account to whoever signs on"),
    isNew: z.boolean().describe("Makes an account at a first sign-on, though some accounts are not linked yet"),
  })
  .partial();

/** A sign-on that is under way. The browser keeps it, so any replica can finish it and a stranger stores nothing here. */
const Attempt = Intent.extend({ nonce: Secret, verifier: Secret });

/** Each attempt has a cookie of its own, since several tabs may sign on at once. */
function cookieOf(state: string): string {
  return `skillyard_sign_on_${state}`;
}

function attemptOf(c: Exchange, state: string): z.infer<typeof Attempt> | undefined {
  try {
    return Attempt.parse(JSON.parse(getCookie(c, cookieOf(Secret.parse(state))) ?? ""));
  } catch {
    // It expired, was used, or was begun in another browser.
    return undefined;
  }
}

/** The routes of single sign-on, which need no authentication. */
export function signOnRoutes({ store, options, logger }: Context, logins: Logins): OpenAPIHono<Env> {
  const router = createRouter();
  const failures = createRateLimit("failed sign-ons", options.loginRateLimit);
  let made: Provider | undefined;
  const provider = (): Provider => (made ??= createProvider(requireSignOn(options)));
  const cookieOptions = (c: Exchange) => ({ path: CALLBACK, secure: ownOrigin(c, options).startsWith("https:") });

  function providerFailed(error: unknown): HttpError {
    logger.warn({ issuer: options.signOn?.issuer, causes: causesOf(error) }, "Single sign-on failed");
    const fix = "Try again in a moment. If it goes on, tell whoever runs this server: its log has the cause.";
    return httpError(502, wasDenied(error) ? "denied" : "provider-failed", "Single sign-on is not answering.", fix);
  }

  /** Logs the browser in, or gives the code of what stood in the way. */
  async function finish(c: Exchange, state: string): Promise<string | undefined> {
    const attempt = attemptOf(c, state);
    if (!attempt) return "attempt-expired";
    deleteCookie(c, cookieOf(state), cookieOptions(c));
    const client = clientOf(c, options);
    failures.check(client);
    const answer = new URL(CALLBACK + new URL(c.req.url).search, ownOrigin(c, options));
    const person = await provider()
      .personAt(answer, { ...attempt, state })
      .catch((error: unknown) => {
        if (!wasDenied(error)) failures.take(client);
        throw providerFailed(error);
      });
    const outcome = await store.write("people", (trx) => signOn(trx, options, person, attempt));
    if (outcome === "not-in-group") logger.info(person, "Single sign-on refused someone who is in none of the groups");
    if (!(await hasAdmin(store.db, options)))
      logger.warn("No admin can log in. Check the groups, or restart for a set-up link");
    if (typeof outcome === "string") return outcome;
    setSessionCookie(c, options, outcome);
    return undefined;
  }

  router.openapi(
    route("post", "/auth/sign-on", "Begin single sign-on, and get the address to send the browser to", {
      request: jsonBody(Intent.extend({ fresh: z.boolean().optional().describe("Has the provider ask who is there") })),
      responses: { 200: jsonOf(z.object({ url: z.string() })) },
    }),
    async (c) => {
      requireOwnOrigin(c, options);
      const client = provider();
      const { fresh = false, ...intent } = c.req.valid("json");
      if (intent.setupToken !== undefined) await requireSetupToken(store.db, options, intent.setupToken);
      if (intent.linkToken !== undefined) await requireLink(store.db, intent.linkToken);
      const [state, secrets] = [newSecret(), { nonce: newSecret(), verifier: newSecret() }];
      const callback = new URL(CALLBACK, ownOrigin(c, options));
      const url = await client.addressFor(callback, { state, ...secrets }, fresh).catch((error: unknown) => {
        throw providerFailed(error);
      });
      // Unlike the session's, this cookie has to come along on the way back from another site.
      const cookie = { ...cookieOptions(c), httpOnly: true, sameSite: "Lax", maxAge: ATTEMPT_SECONDS } as const;
      setCookie(c, cookieOf(state), JSON.stringify({ ...intent, ...secrets }), cookie);
      return c.json({ url: url.href }, 200);
    },
  );

  router.openapi(
    route("get", "/auth/sign-on/callback", "Where the provider sends the browser back", {
      responses: { 302: { description: "To the page /sign-on, with a cookie or with the code of a `problem`" } },
    }),
    async (c) => {
      const problem = await finish(c, c.req.query("state") ?? "").catch((error: unknown) => {
        if (error instanceof HttpError) return error.code;
        throw error;
      });
      // Always this one page, which knows where its tab came from. No request can name another place.
      return c.redirect(problem ? `/sign-on?problem=${problem}` : "/sign-on", 302);
    },
  );

  router.openapi(
    route("post", "/auth/link", "Exchange a password for the token that links its account at the next sign-on", {
      request: jsonBody(NameAndPassword),
      responses: { 201: jsonOf(z.object({ linkToken: z.string() })) },
    }),
    async (c) => {
      const { name, password } = c.req.valid("json");
      logins.admit(c, name);
      requireSignOn(options);
      const write = await logins.verify(name, password);
      return c.json({ linkToken: await write(undefined, (trx, user) => issueLink(trx, user, user)) }, 201);
    },
  );
  return router;
}
