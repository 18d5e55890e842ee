import type { OpenAPIHono } from "@hono/zod-openapi";
import { Settings } from "@skillyard/team/api";
import { appendLog } from "../activity/log.js";
import type { Context, Env } from "../context.js";
import { createRouter, jsonBody, jsonOf, routesWith } from "../http.js";
import { requireRole } from "./roles.js";

const route = routesWith({ tags: ["People"] });
const DEFAULTS: Settings = { runScripts: false };

/** The settings as they are now. */
export async function readSettings({ store }: Pick<Context, "store">): Promise<Settings> {
  const rows = await store.db.selectFrom("settings").selectAll().execute();
  return Settings.parse({ ...DEFAULTS, ...Object.fromEntries(rows.map((row) => [row.name, JSON.parse(row.value)])) });
}

/** The routes on which everyone reads the settings, and admins change them. */
export function settingsRoutes(context: Context): OpenAPIHono<Env> {
  const router = createRouter();
  const responses = { 200: jsonOf(Settings) };

  router.openapi(route("get", "/settings", "Read the settings", { responses }), async (c) =>
    c.json(await readSettings(context), 200),
  );

  router.openapi(
    route("patch", "/settings", "Change settings (admin)", {
      responses,
      request: jsonBody(Settings.partial().strict()),
    }),
    async (c) => {
      requireRole(c.var.user, "admin");
      await context.store.write("people", async (trx) => {
        for (const [name, setting] of Object.entries(c.req.valid("json"))) {
          const value = JSON.stringify(setting);
          await trx
            .insertInto("settings")
            .values({ name, value })
            .onConflict((conflict) => conflict.column("name").doUpdateSet({ value }))
            .execute();
          await appendLog(trx, { actor: c.var.user.name, action: "settings.change", detail: `${name}: ${value}` });
        }
      });
      return c.json(await readSettings(context), 200);
    },
  );
  return router;
}
