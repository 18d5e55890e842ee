import type { OpenAPIHono } from "@hono/zod-openapi";
import { Login, LoginMethods, NewToken } from "@skillyard/team/api";
import * as z from "zod";
import { appendLog } from "../activity/log.js";
import type { Context, Env } from "../context.js";
import { createRouter, httpError, jsonBody, jsonOf, routesWith } from "../http.js";
import type { Identify } from "./credentials.js";
import { type Logins, NameAndPassword } from "./login.js";
import { hashPassword, NewPassword, Password } from "./passwords.js";
import { clearSessionCookie, setSessionCookie, startSession } from "./sessions.js";
import { setUp } from "./setup.js";
import { managedRoles } from "./sign-on/claims.js";
import { issueToken, revokeToken, TokenName, TokenTerms } from "./tokens.js";
import { changeUser, hasAdmin, UserName } from "./users.js";

const tags = ["Logging in"];
const route = routesWith({ tags });
const openRoute = routesWith({ tags, security: [] });

/** The routes that need no authentication, because they give it. */
export function loginRoutes(context: Context, logins: Logins): OpenAPIHono<Env> {
  const { store, options } = context;
  const router = createRouter();

  router.openapi(
    openRoute("get", "/auth/methods", "How people log in here", { responses: { 200: jsonOf(LoginMethods) } }),
    async (c) => {
      const signOn = options.signOn && { managedRoles: managedRoles(options.signOn) };
      return c.json({ password: options.passwordLogin, signOn, hasAdmin: await hasAdmin(store.db, options) }, 200);
    },
  );

  router.openapi(
    openRoute("post", "/auth/setup", "Create the first admin with the one-time token", {
      request: jsonBody(z.object({ token: z.string().max(200), name: UserName, password: NewPassword })),
      responses: { 200: jsonOf(Login) },
    }),
    async (c) => {
      const body = c.req.valid("json");
      logins.admit(c, body.name);
      const { user, session } = await setUp(context, body);
      setSessionCookie(c, options, session);
      return c.json({ user, csrfToken: session.csrfToken }, 200);
    },
  );

  router.openapi(
    openRoute("post", "/auth/login", "Log in, for a cookie", {
      request: jsonBody(NameAndPassword),
      responses: { 200: jsonOf(Login) },
    }),
    async (c) => {
      const { name, password } = c.req.valid("json");
      logins.admit(c, name);
      const write = await logins.verify(name, password);
      const { user, session } = await write(undefined, async (trx, user) => {
        await appendLog(trx, { actor: user.name, action: "user.login" });
        return { user, session: await startSession(trx, user) };
      });
      setSessionCookie(c, options, session);
      return c.json({ user, csrfToken: session.csrfToken }, 200);
    },
  );

  router.openapi(
    openRoute("post", "/auth/token", "Log in, for an API token", {
      request: jsonBody(NameAndPassword.extend({ tokenName: TokenName, ...TokenTerms }).strict()),
      responses: { 201: jsonOf(NewToken) },
    }),
    async (c) => {
      const { name, password, tokenName, ...terms } = c.req.valid("json");
      logins.admit(c, name);
      const write = await logins.verify(name, password);
      return c.json(await write(undefined, (trx, user) => issueToken(trx, user, { name: tokenName, ...terms })), 201);
    },
  );
  return router;
}

/** The routes about the login that a request rests on. */
export function accountRoutes({ store, options }: Context, logins: Logins, identify: Identify): OpenAPIHono<Env> {
  const router = createRouter();

  router.openapi(route("get", "/auth/me", "Who you are", { responses: { 200: jsonOf(Login) } }), async (c) => {
    const { user, csrfToken } = await identify(c);
    return c.json(csrfToken === undefined ? { user } : { user, csrfToken }, 200);
  });

  router.openapi(
    route("post", "/auth/logout", "End the session, or revoke the token, that this request carries", {
      responses: { 204: { description: "Logged out" } },
    }),
    async (c) => {
      const { user, via, hash } = await identify(c);
      await store.write("people", async (trx) => {
        if (via === "token") return revokeToken(trx, user, "hash", hash);
        await trx.deleteFrom("sessions").where("hash", "=", hash).execute();
        await appendLog(trx, { actor: user.name, action: "user.logout" });
      });
      if (via === "cookie") clearSessionCookie(c);
      return c.body(null, 204);
    },
  );

  router.openapi(
    route("post", "/auth/password", "Change your password, which ends your other sessions", {
      request: jsonBody(z.object({ current: Password, password: NewPassword })),
      responses: { 204: { description: "Changed" } },
    }),
    async (c) => {
      const { current, password } = c.req.valid("json");
      const { user, csrfToken } = await identify(c);
      logins.admit(c, user.name);
      const refusal = httpError(403, "wrong-password", "The current password is wrong.", "Type it again.", "current");
      const write = await logins.verify(user.name, current, refusal);
      const passwordHash = await hashPassword(password);
      const session = await write("people", async (trx) => {
        await changeUser(trx, user.name, user.id, { passwordHash });
        // The page that asked stays logged in, under a cookie that nobody can have copied.
        return csrfToken === undefined ? undefined : startSession(trx, user, csrfToken);
      });
      if (session) setSessionCookie(c, options, session);
      return c.body(null, 204);
    },
  );
  return router;
}
