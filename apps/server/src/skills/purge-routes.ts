import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import { PurgePlan } from "@skillyard/team/api";
import * as z from "zod";
import type { Context, Env } from "../context.js";
import { createRouter, FAILURES, jsonBody, jsonOf } from "../http.js";
import { planPurge, purge } from "./purging.js";
import { AtVersion, ById, VersionNumber } from "./requests.js";

const place = { path: "/skills/{id}/purge", tags: ["Skills"] };

const PurgeBody = z.object({
  version: VersionNumber,
  files: z.array(z.string()).default([]).describe("Also purges every other version that holds one of these files"),
});

/** The routes with which an admin removes content for good. */
export function purgeRoutes(context: Context): OpenAPIHono<Env> {
  const router = createRouter();

  router.openapi(
    createRoute({
      ...place,
      method: "get",
      summary: "See what purging a version would remove and leave",
      request: { params: ById, query: AtVersion },
      responses: { 200: jsonOf(PurgePlan), ...FAILURES },
    }),
    async (c) =>
      c.json(await planPurge(context, c.var.user, c.req.valid("param").id, c.req.valid("query").version), 200),
  );

  router.openapi(
    createRoute({
      ...place,
      method: "post",
      summary: "Remove a version's content for good, from every skill that has it",
      request: { params: ById, ...jsonBody(PurgeBody) },
      responses: { 204: { description: "Done" }, ...FAILURES },
    }),
    async (c) => {
      const { version, files } = c.req.valid("json");
      await purge(context, c.var.user, c.req.valid("param").id, version, files);
      return c.body(null, 204);
    },
  );

  return router;
}
