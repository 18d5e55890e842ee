import type { OpenAPIHono } from "@hono/zod-openapi";
import { LogEntry, Paging, pageOf } from "@skillyard/team/api";
import type { Context, Env } from "../context.js";
import { createRouter, jsonOf, routesWith } from "../http.js";
import { requireRole } from "../people/roles.js";
import { readLog } from "./log.js";

const route = routesWith({ tags: ["Activity"] });

/** The routes that tell what has happened. */
export function activityRoutes(context: Context): OpenAPIHono<Env> {
  const router = createRouter();

  router.openapi(
    route("get", "/log", "Read the log, newest first", {
      request: { query: Paging },
      responses: { 200: jsonOf(pageOf(LogEntry)) },
    }),
    async (c) => {
      requireRole(c.var.user, "admin");
      return c.json(await readLog(context.store.db, c.req.valid("query")), 200);
    },
  );

  return router;
}
