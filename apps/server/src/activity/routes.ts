import type { OpenAPIHono } from "@hono/zod-openapi";
import { Home, LogEntry, pageOf } from "@skillyard/team/api";
import * as z from "zod";
import type { Context, Env } from "../context.js";
import { createRouter, jsonBody, jsonOf, routesWith } from "../http.js";
import { requireRole } from "../people/roles.js";
import { dismiss, readHome } from "./home.js";
import { LogQuery, searchLog } from "./search.js";

const route = routesWith({ tags: ["Activity"] });

/** The routes that tell what has happened, and what needs the user. */
export function activityRoutes(context: Context): OpenAPIHono<Env> {
  const router = createRouter();

  router.openapi(route("get", "/home", "What needs the user", { responses: { 200: jsonOf(Home) } }), async (c) =>
    c.json(await readHome(context, c.var.user), 200),
  );

  router.openapi(
    route("post", "/home/dismiss", "Take an item off the user's home", {
      request: jsonBody(z.object({ skillId: z.string().max(200), mark: z.string().regex(/^[ -~]{1,100}$/) })),
      responses: { 204: { description: "Dismissed" } },
    }),
    async (c) => {
      const { skillId, mark } = c.req.valid("json");
      await dismiss(context, c.var.user, skillId, mark);
      return c.body(null, 204);
    },
  );

  router.openapi(
    route("get", "/log", "Search the log, newest first (admin)", {
      request: { query: LogQuery },
      responses: { 200: jsonOf(pageOf(LogEntry)) },
    }),
    async (c) => {
      requireRole(c.var.user, "admin");
      return c.json(await searchLog(context.store.db, c.var.user, c.req.valid("query")), 200);
    },
  );

  return router;
}
