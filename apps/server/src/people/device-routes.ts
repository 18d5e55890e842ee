import { randomInt } from "node:crypto";
import type { OpenAPIHono } from "@hono/zod-openapi";
import { DeviceLogin, NewToken } from "@skillyard/team/api";
import type { Kysely } from "kysely";
import * as z from "zod";
import type { Context, Env, Tables } from "../context.js";
import { createRouter, httpError, jsonBody, jsonOf, routesWith } from "../http.js";
import type { Identify } from "./credentials.js";
import { clientOf, requireOwnOrigin } from "./origin.js";
import { createRateLimit } from "./rate-limit.js";
import { hashSecret, newSecret } from "./secrets.js";
import { issueToken, TokenName } from "./tokens.js";
import { requireUser, userOf } from "./users.js";

type Row = Tables["device_logins"];

const tags = ["Logging in"];
const route = routesWith({ tags });
const openRoute = routesWith({ tags, security: [] });
const LIFETIME_MS = 10 * 60_000;
/** The alphabet of RFC 8628, section 6.1, which spells no words. */
const LETTERS = "BCDFGHJKLMNPQRSTVWXZ";

function newCode(): string {
  const half = (): string => Array.from({ length: 4 }, () => LETTERS[randomInt(LETTERS.length)]).join("");
  return `${half()}-${half()}`;
}

function shown({ code, token_name, address, expires_at }: Row): DeviceLogin {
  return { code, tokenName: token_name, address, expiresAt: expires_at };
}

/** Reads a request that is still open. By its code, it is open only until someone confirms it. */
async function requireOpen(db: Kysely<Tables>, by: "hash" | "code", value: string): Promise<Row> {
  const open = db.selectFrom("device_logins").selectAll().where("expires_at", ">", new Date().toISOString());
  const row = await open.where(by, "=", value).executeTakeFirst();
  if (row && (by === "hash" || row.user_id === null)) return row;
  const message =
    by === "hash" ? "This login was declined, or took too long." : "This login has been answered, or has expired.";
  throw httpError(404, "device-login-ended", message, "To log in, run `skillyard login` again.");
}

/** The routes on which a machine asks for a token, and collects it once a user has confirmed. Neither needs a browser. */
export function deviceRoutes({ store, options }: Context): OpenAPIHono<Env> {
  const router = createRouter();
  const starts = createRateLimit("logins from this address", options.loginRateLimit);

  router.openapi(
    openRoute(
      "post",
      "/auth/device",
      "Ask for a `publish` token, which a user confirms at the page /device?code=CODE",
      {
        request: jsonBody(z.object({ tokenName: TokenName })),
        responses: { 201: jsonOf(z.object({ ...DeviceLogin.shape, secret: z.string() })) },
      },
    ),
    async (c) => {
      requireOwnOrigin(c, options);
      const address = clientOf(c, options);
      starts.take(address);
      const secret = newSecret();
      const row: Row = {
        hash: hashSecret(secret),
        code: newCode(),
        token_name: c.req.valid("json").tokenName,
        address,
        user_id: null,
        expires_at: new Date(Date.now() + LIFETIME_MS).toISOString(),
      };
      await store.write(undefined, async (trx) => {
        await trx.deleteFrom("device_logins").where("expires_at", "<", new Date().toISOString()).execute();
        await trx.insertInto("device_logins").values(row).execute();
      });
      return c.json({ ...shown(row), secret }, 201);
    },
  );

  router.openapi(
    openRoute("post", "/auth/device/token", "Collect that token, once", {
      request: jsonBody(z.object({ secret: z.string().max(200) })),
      responses: { 201: jsonOf(NewToken), 202: { description: "Nobody has confirmed it yet" } },
    }),
    async (c) => {
      const hash = hashSecret(c.req.valid("json").secret);
      const { user_id } = await requireOpen(store.db, "hash", hash);
      if (user_id === null) return c.body(null, 202);
      const token = await store.write(undefined, async (trx) => {
        const { token_name: name } = await requireOpen(trx, "hash", hash);
        await trx.deleteFrom("device_logins").where("hash", "=", hash).execute();
        return issueToken(trx, userOf(await requireUser(trx, user_id)), { name, scope: "publish", expiresAt: null });
      });
      return c.json(token, 201);
    },
  );
  return router;
}

/** The routes on which a user answers a machine's request. */
export function deviceAnswerRoutes({ store }: Context, identify: Identify): OpenAPIHono<Env> {
  const router = createRouter();
  const params = z.object({ code: z.string().max(20) });

  router.openapi(
    route("get", "/devices/{code}", "See which machine asks for a token", {
      request: { params },
      responses: { 200: jsonOf(DeviceLogin) },
    }),
    async (c) => c.json(shown(await requireOpen(store.db, "code", c.req.valid("param").code)), 200),
  );

  router.openapi(
    route("post", "/devices/{code}", "Confirm or decline it, in a session", {
      request: { params, ...jsonBody(z.object({ confirm: z.boolean() })) },
      responses: { 204: { description: "Answered" } },
    }),
    async (c) => {
      const { user, via } = await identify(c);
      // A token must not outlive its expiry this way.
      if (via === "token")
        throw httpError(403, "forbidden", "A token cannot answer a login.", "Answer it in a browser.");
      await store.write(undefined, async (trx) => {
        const { hash } = await requireOpen(trx, "code", c.req.valid("param").code);
        if (c.req.valid("json").confirm)
          await trx.updateTable("device_logins").set({ user_id: user.id }).where("hash", "=", hash).execute();
        else await trx.deleteFrom("device_logins").where("hash", "=", hash).execute();
      });
      return c.body(null, 204);
    },
  );
  return router;
}
