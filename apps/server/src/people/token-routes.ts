import type { OpenAPIHono } from "@hono/zod-openapi";
import { NewToken, Paging, pageOf, Token } from "@skillyard/team/api";
import * as z from "zod";
import type { Context, Env } from "../context.js";
import { createRouter, jsonBody, jsonOf, paginate, routesWith } from "../http.js";
import type { Identify } from "./credentials.js";
import { issueToken, revokeToken, TokenName, TokenTerms } from "./tokens.js";

const route = routesWith({ tags: ["People"] });

/** The routes on which users manage their own tokens. */
export function tokenRoutes({ store }: Context, identify: Identify): OpenAPIHono<Env> {
  const router = createRouter();

  router.openapi(
    route("get", "/tokens", "List your API tokens", {
      request: { query: Paging },
      responses: { 200: jsonOf(pageOf(Token)) },
    }),
    async (c) => {
      const tokens = await store.db
        .selectFrom("tokens")
        .select([
          "id",
          "name",
          "scope",
          "created_at as createdAt",
          "last_used_at as lastUsedAt",
          "expires_at as expiresAt",
        ])
        .where("user_id", "=", c.var.user.id)
        .orderBy("created_at", "desc")
        .orderBy("id")
        .execute();
      return c.json(paginate(tokens, c.req.valid("query")), 200);
    },
  );

  router.openapi(
    route("post", "/tokens", "Make an API token", {
      // Strict, since a misspelt scope would otherwise give a token that can do everything.
      request: jsonBody(z.strictObject({ name: TokenName, ...TokenTerms })),
      responses: { 201: jsonOf(NewToken) },
    }),
    async (c) => {
      const asked = c.req.valid("json");
      const { expiresAt: limit } = await identify(c);
      // A token must not outlive its expiry through one that it makes.
      const isCut = limit && !(Date.parse(asked.expiresAt ?? "") < Date.parse(limit));
      const terms = isCut ? { ...asked, expiresAt: limit } : asked;
      return c.json(await store.write(undefined, (trx) => issueToken(trx, c.var.user, terms)), 201);
    },
  );

  router.openapi(
    route("delete", "/tokens/{id}", "Revoke one of your API tokens", {
      request: { params: z.object({ id: z.uuid() }) },
      responses: { 204: { description: "Revoked" } },
    }),
    async (c) => {
      await store.write("people", (trx) => revokeToken(trx, c.var.user, "id", c.req.valid("param").id));
      return c.body(null, 204);
    },
  );
  return router;
}
