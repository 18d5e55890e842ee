import type { OpenAPIHono } from "@hono/zod-openapi";
import { isLoopback } from "@skillyard/core/internal";
import type { MiddlewareHandler } from "hono";
import * as z from "zod";
import { activityRoutes } from "./activity/routes.js";
import type { Context, Env } from "./context.js";
import { limitBodies } from "./edge/body-limits.js";
import { answerFailure, databaseUnavailable } from "./edge/failures.js";
import { checkHost } from "./edge/hosts.js";
import { createMonitoring } from "./edge/monitoring.js";
import { describeApi } from "./edge/openapi.js";
import { servePages } from "./edge/pages.js";
import { createRouter, httpError, jsonOf, routesWith } from "./http.js";
import { requireOwnOrigin } from "./people/origin.js";
import { requireRole } from "./people/roles.js";
import { createPeople } from "./people/routes.js";
import { createServing } from "./serving/routes.js";
import { skillRoutes } from "./skills/routes.js";
import { webhookRoutes } from "./webhook/routes.js";

const API = "/api/v1";

const health = routesWith({ security: [] })("get", "/healthz", "Whether this replica can serve", {
  responses: { 200: jsonOf(z.object({ status: z.literal("ok") })) },
});

const metrics = routesWith({})("get", "/metrics", "This replica's metrics, for Prometheus (admin)", {
  responses: { 200: { description: "Success", content: { "text/plain": { schema: z.string() } } } },
});

/** Everything that the server answers. */
export interface App {
  readonly router: OpenAPIHono<Env>;
  setupToken(): Promise<string | undefined>;
  close(): Promise<void>;
}

/** Puts the routes together. The order matters: a route is subject to the middleware that comes before it. */
export function createApp(context: Context, webDir: string): App {
  const { options, store } = context;
  const people = createPeople(context);
  const serving = createServing(context);
  const { observe, registry } = createMonitoring(context);
  const needsDatabase: MiddlewareHandler = (_, next) => {
    if (!store.isUp()) throw databaseUnavailable();
    return next();
  };

  const app = createRouter();
  app.onError(answerFailure(context));
  app.notFound((c) => {
    throw httpError(404, "route-not-found", `There is no ${c.req.method} ${c.req.path}.`, "See /openapi.json.");
  });
  app.use(observe, limitBodies);
  app.use(isLoopback(options.host) ? "*" : "/mcp", checkHost(options));

  app.use("/healthz", needsDatabase);
  app.openapi(health, (c) => c.json({ status: "ok" as const }, 200));

  app.use("/metrics", needsDatabase, people.authenticate);
  app.openapi(metrics, async (c) => {
    requireRole(c.get("user"), "admin");
    return c.text(await registry.metrics(), 200, { "Content-Type": registry.contentType });
  });

  app.use("/mcp", (c, next) => {
    requireOwnOrigin(c, options);
    return next();
  });
  app.all("/mcp", needsDatabase, people.authenticate, serving.mcp);

  app.use(`${API}/*`, needsDatabase);
  app.route(API, people.publicRoutes);
  app.use(`${API}/*`, people.authenticate);
  app.route(API, people.routes);
  app.route(API, skillRoutes(context));
  app.route(API, activityRoutes(context));
  app.route(API, webhookRoutes(context));
  app.route(API, serving.routes);

  let description: object | undefined;
  app.get("/openapi.json", (c) => {
    description ??= describeApi(app);
    return c.json(description);
  });

  // Programs ask for these, and a page in answer would mislead them.
  app.on("GET", ["/api/*", "/.well-known/*"], (c) => c.notFound());
  app.get("*", servePages(webDir));

  return { router: app, setupToken: () => people.setupToken(), close: async () => serving.close() };
}
