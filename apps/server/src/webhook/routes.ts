import { randomUUID } from "node:crypto";
import type { OpenAPIHono } from "@hono/zod-openapi";
import { NewWebhook, Webhook } from "@skillyard/team/api";
import * as z from "zod";
import { appendLog } from "../activity/log.js";
import type { Context, Env } from "../context.js";
import { createRouter, httpError, jsonBody, jsonOf, routesWith } from "../http.js";
import { ownOrigin } from "../people/origin.js";
import { requireRole } from "../people/roles.js";
import { testMessage } from "./message.js";
import { newSigningSecret, post } from "./post.js";
import { readWebhook, recordAttempt } from "./queue.js";

const route = routesWith({ tags: ["Activity"] });
const responses = { 200: jsonOf(Webhook) };

/** The routes on which an admin sets, tries and removes the webhook. */
export function webhookRoutes(context: Context): OpenAPIHono<Env> {
  const { store } = context;
  const router = createRouter();
  router.use("/webhook/*", (c, next) => {
    requireRole(c.var.user, "admin");
    return next();
  });

  router.openapi(route("get", "/webhook", "The webhook and its last delivery (admin)", { responses }), async (c) =>
    c.json(await stateOf(context), 200),
  );

  router.openapi(
    route("put", "/webhook", "Set the webhook's address, and make a new signing secret (admin)", {
      request: jsonBody(z.object({ url: z.string().max(2000) })),
      responses: { 200: jsonOf(NewWebhook) },
    }),
    async (c) => {
      const url = checkedAddress(c.req.valid("json").url);
      const secret = newSigningSecret();
      const origin = ownOrigin(c, context.options);
      await store.write(undefined, async (trx) => {
        const { busy_until = "" } = (await readWebhook(trx)) ?? {};
        await trx.deleteFrom("webhook").execute();
        await trx.insertInto("webhook").values({ url, secret, origin, busy_until, last: null }).execute();
        // What a wrong address held up goes to the right one at once.
        await trx.updateTable("deliveries").set({ failures: 0, due_at: new Date().toISOString() }).execute();
        await appendLog(trx, { actor: c.var.user.name, action: "settings.webhook" });
      });
      return c.json({ ...(await stateOf(context)), secret }, 200);
    },
  );

  router.openapi(
    route("delete", "/webhook", "Remove the webhook, and what waits for it (admin)", { responses }),
    async (c) => {
      await store.write(undefined, async (trx) => {
        if (!(await readWebhook(trx))) return;
        await trx.deleteFrom("webhook").execute();
        await trx.deleteFrom("deliveries").execute();
        await appendLog(trx, { actor: c.var.user.name, action: "settings.webhook-remove" });
      });
      return c.json(await stateOf(context), 200);
    },
  );

  router.openapi(
    route("post", "/webhook/test", "Send one test message, and wait for its result (admin)", { responses }),
    async (c) => {
      const webhook = await readWebhook(store.db);
      if (!webhook) throw httpError(409, "no-webhook", "No webhook is set.", "Set its address first.");
      const message = testMessage(context, webhook, c.var.user.name);
      const outcome = await post(webhook, randomUUID(), message);
      await store.write(undefined, (trx) => recordAttempt(trx, webhook, { event: message.event, ...outcome }));
      return c.json(await stateOf(context), 200);
    },
  );

  return router;
}

async function stateOf({ store: { db } }: Context): Promise<Webhook> {
  const webhook = await readWebhook(db);
  const { waiting } = await db
    .selectFrom("deliveries")
    .select(db.fn.countAll().as("waiting"))
    .executeTakeFirstOrThrow();
  return {
    host: webhook ? new URL(webhook.url).host : null,
    waiting: Number(waiting),
    ...(webhook?.last && { last: JSON.parse(webhook.last) }),
  };
}

function checkedAddress(address: string): string {
  const refusal = (cause: string, fix: string) => httpError(400, "invalid-input", cause, fix, "url");
  const url = URL.parse(address);
  if (url?.protocol !== "https:" && url?.protocol !== "http:")
    throw refusal("That is not a web address.", "Paste the whole address, starting with https://.");
  if (url.username || url.password) {
    const fix = "Leave them out. The receiver can check each delivery's signature, or take a secret in its path.";
    throw refusal("The address holds a user name or a password.", fix);
  }
  return url.href;
}
