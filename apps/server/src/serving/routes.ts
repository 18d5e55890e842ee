import type { OpenAPIHono } from "@hono/zod-openapi";
import { LIMITS } from "@skillyard/core";
import type { Match } from "@skillyard/runtime";
import type { Resolution } from "@skillyard/team/api";
import type { Handler } from "hono";
import type { Context, Env } from "../context.js";
import { createRouter, httpError, paginate } from "../http.js";
import { withRevocation } from "../skills/review/revocations.js";
import { syncRoutes } from "../sync/routes.js";
import { libraryPage } from "./library.js";
import { createMcpEndpoint } from "./mcp.js";
import { notChosenFor } from "./not-chosen.js";
import { ROUTES } from "./route-specs.js";
import { createScripts } from "./scripts.js";
import { createViews } from "./views.js";

/** All that hands skills to agents and laptops. Both faces expect an authenticated user. */
export interface Serving {
  readonly routes: OpenAPIHono<Env>;
  readonly mcp: Handler<Env>;
  close(): Promise<void>;
}

const FOR_AGENTS = { withholdFlagged: true };

/** Room for the longest guidance. Fifty of those would be more JSON than a string can hold. */
const MOST_BUDGET = 1.5 * LIMITS.skillFileBytes;

/** Serves each user's skills through a runtime of their own. */
export function createServing(context: Context): Serving {
  const views = createViews(context, (runtime) => endpoint.forget(runtime));
  const scripts = createScripts(context);
  const endpoint = createMcpEndpoint(context, views, scripts);
  const routes = createRouter();

  routes.openapi(ROUTES.library, async (c) => {
    const page = await libraryPage(await views.of(c.var.user), c.req.valid("query"));
    const items = await Promise.all(page.items.map((skill) => withRevocation(context.store.db, skill)));
    return c.json({ ...page, items }, 200);
  });

  routes.openapi(ROUTES.list, async (c) => {
    const { filter, verbose = "false", ...paging } = c.req.valid("query");
    const { runtime } = await views.of(c.var.user);
    const { diagnostics: _, ...report } = await runtime.list({
      ...FOR_AGENTS,
      filter,
      verbose: verbose !== "false" && verbose !== "0",
    });
    const { items, nextCursor } = paginate(report.skills, paging);
    return c.json({ ...report, skills: items, nextCursor }, 200);
  });

  routes.openapi(ROUTES.info, async (c) => {
    const { runtime } = await views.of(c.var.user);
    return c.json(await runtime.info(c.req.valid("param").name, FOR_AGENTS), 200);
  });

  routes.openapi(ROUTES.check, async (c) => {
    const { runtime } = await views.of(c.var.user);
    const { requires = {}, ...report } = await runtime.check(c.req.valid("param").name, FOR_AGENTS);
    return c.json({ ...report, requires }, 200);
  });

  routes.openapi(ROUTES.resolve, async (c) => {
    const { message, explain, ...options } = c.req.valid("json");
    const { runtime } = await views.of(c.var.user);
    const budget = Math.min(options.budget ?? MOST_BUDGET, MOST_BUDGET);
    const { matches, skipped } = await runtime.forModel().resolve(message, { ...options, budget });
    const refused = skipped.map(({ reasons, fixes, ...match }) => ({
      ...match,
      reasons: [...reasons],
      fixes: [...fixes],
    }));
    const notChosen = explain ? await notChosenFor(runtime.forModel(), message, options, matches) : undefined;
    return c.json({ message, matches: matches.map(matchOf), skipped: refused, notChosen }, 200);
  });

  routes.openapi(ROUTES.tool, async (c) => {
    const input = c.req.valid("json");
    if (input.action === "install" || input.action === "uninstall") {
      throw httpError(
        403,
        "read-only",
        `This server does not ${input.action} skills.`,
        `Run it on your own machine: skillyard ${input.action} NAME`,
      );
    }
    const { runtime } = await views.of(c.var.user);
    return c.json(await runtime.forModel().skillsTool.call(input), 200);
  });

  routes.route("/", syncRoutes(context, views.published));

  routes.openapi(ROUTES.run, async (c) => {
    const { user } = c.var;
    const view = await views.of(user);
    return c.json(
      await scripts.run(c.req.valid("json"), { user, view, runtime: view.runtime, signal: c.req.raw.signal }),
      200,
    );
  });

  return {
    routes,
    mcp: (c) => endpoint.answer(c.var.user, c.req.raw),
    async close() {
      endpoint.close();
      await Promise.all([scripts.close(), views.close()]);
    },
  };
}

function matchOf({
  name,
  path,
  via,
  score,
  confidence,
  matched,
  why,
  body,
  remote,
}: Match): Resolution["matches"][number] {
  const { identity: id = "", tier = "", requires = {} } = remote ?? {};
  return { id, name, path, tier, via, score, confidence, matched, why, body, requires };
}
