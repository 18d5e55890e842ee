import { SCOPES, type Scope } from "@skillyard/team/api";
import type { Context as Exchange } from "hono";
import { matchedRoutes } from "hono/route";
import type { Context } from "../context.js";
import { httpError } from "../http.js";
import { ownOrigin } from "./origin.js";

/** The routes that take less than a `full` token. Any other needs `full`, so a new route starts out closed. */
const ROUTES = {
  // All that these give of a skill has passed the gate.
  read: [
    "GET /auth/me",
    "POST /auth/logout",
    "GET /list",
    "GET /info/:name",
    "GET /check/:name",
    "POST /resolve",
    "POST /tool",
    "POST /run",
    "GET /published",
    "POST /published/files",
    "ALL /mcp",
  ],
  // An author's work, up to asking for a review.
  publish: [
    "GET /library",
    "GET /mine/:slug",
    "POST /audit",
    "POST /skills",
    "POST /skills/upload",
    "GET /skills/:id",
    "PUT /skills/:id",
    "GET /skills/:id/files",
    "GET /skills/:id/text",
    "GET /skills/:id/raw",
    "GET /skills/:id/archive",
    "GET /skills/:id/compare",
    "GET /skills/:id/review",
    "POST /skills/:id/review/request",
    "POST /skills/:id/review/withdraw",
  ],
};

const NEEDED = new Map<string, Scope>([
  ...ROUTES.read.map((route) => [route, "read"] as const),
  ...ROUTES.publish.map((route) => [route, "publish"] as const),
]);

/** Refuses, from a middleware, a request whose route needs more than a scope. */
export function requireScope(c: Exchange, scope: Scope, options: Context["options"]): void {
  if (scope === "full") return;
  // Middleware is registered for all methods, and of the routes only MCP is.
  const route = matchedRoutes(c).find(({ method, path }) => method !== "ALL" || path === "/mcp");
  const needed = NEEDED.get(`${route?.method} ${route?.path.replace(/^\/api\/v1/, "")}`) ?? "full";
  if (SCOPES.indexOf(scope) >= SCOPES.indexOf(needed)) return;
  const origin = ownOrigin(c, options);
  const fix =
    needed === "publish"
      ? `Make such a token at ${origin}/account, or get one with: skillyard login ${origin}`
      : `Do it in the server's pages, or make such a token at ${origin}/account`;
  throw httpError(403, "scope-needed", `This needs a token of the scope ${needed}, and yours has ${scope}.`, fix);
}
