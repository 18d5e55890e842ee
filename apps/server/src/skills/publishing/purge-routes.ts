import type { OpenAPIHono } from "@hono/zod-openapi";
import { PurgePlan } from "@skillyard/team/api";
import * as z from "zod";
import type { Context, Env } from "../../context.js";
import { createRouter, jsonBody, jsonOf, routesWith } from "../../http.js";
import { AtVersion, ById, PreviewId, VersionNumber } from "../requests.js";
import { planPurge, purge } from "./purging.js";

const route = routesWith({ tags: ["Skills"] });

const PurgeBody = z.object({
  version: VersionNumber,
  files: z.array(z.string()).default([]).describe("Also purges every other version that holds one of these files"),
  preview: PreviewId,
});

/** The routes with which an admin removes content for good. */
export function purgeRoutes(context: Context): OpenAPIHono<Env> {
  const router = createRouter();

  router.openapi(
    route("get", "/skills/{id}/purge", "See what purging a version would remove and leave", {
      request: { params: ById, query: AtVersion },
      responses: { 200: jsonOf(PurgePlan) },
    }),
    async (c) =>
      c.json(await planPurge(context, c.var.user, c.req.valid("param").id, c.req.valid("query").version), 200),
  );

  router.openapi(
    route("post", "/skills/{id}/purge", "Remove a version's content for good, from every skill that has it", {
      request: { params: ById, ...jsonBody(PurgeBody) },
      responses: { 204: { description: "Done" } },
    }),
    async (c) => {
      const { version, ...more } = c.req.valid("json");
      await purge(context, c.var.user, c.req.valid("param").id, version, more);
      return c.body(null, 204);
    },
  );

  return router;
}
