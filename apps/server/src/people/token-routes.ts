import type { OpenAPIHono } from "@hono/zod-openapi";
import { NewToken, Paging, pageOf, Token } from "@skillyard/team/api";
import * as z from "zod";
import type { Context, Env } from "../context.js";
import { createRouter, jsonBody, jsonOf, paginate, routesWith } from "../http.js";
import { issueToken, revokeToken, TokenName } from "./tokens.js";

const route = routesWith({ tags: ["People"] });

/** The routes on which users manage their own tokens. */
export function tokenRoutes({ store }: Context): OpenAPIHono<Env> {
  const router = createRouter();

  router.openapi(
    route("get", "/tokens", "List your API tokens", {
      request: { query: Paging },
      responses: { 200: jsonOf(pageOf(Token)) },
    }),
    async (c) => {
      const tokens = await store.db
        .selectFrom("tokens")
        .select(["id", "name", "created_at as createdAt", "last_used_at as lastUsedAt"])
        .where("user_id", "=", c.var.user.id)
        .orderBy("created_at", "desc")
        .orderBy("id")
        .execute();
      return c.json(paginate(tokens, c.req.valid("query")), 200);
    },
  );

  router.openapi(
    route("post", "/tokens", "Make an API token", {
      request: jsonBody(z.object({ name: TokenName })),
      responses: { 201: jsonOf(NewToken) },
    }),
    async (c) => {
      const { name } = c.req.valid("json");
      return c.json(await store.write(undefined, (trx) => issueToken(trx, c.var.user, name)), 201);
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
