import { randomUUID } from "node:crypto";
import type { Kysely } from "kysely";
import type { DeliveryRow, WebhookRow } from "../activity/tables.js";
import type { Store, Tables } from "../context.js";
import { type Outcome, TIMEOUT_SECONDS } from "./post.js";

/** The actions that the webhook hears of. */
const EVENTS = new Set([
  "review.request",
  "review.approve",
  "review.reject",
  "review.revoke",
  "team.publish",
  "team.rollback",
  "team.revoke",
  "team.withdraw",
]);

/** The wait after each failure: ten attempts in about sixteen hours. */
const RETRY_SECONDS = [5, 30, 120, 600, 1800, 3600, 7200, 14_400, 28_800];
/** After this long, the replica that was sending is presumed dead. */
const LEASE_SECONDS = 3 * TIMEOUT_SECONDS;

/** A delivery that this replica alone may attempt. */
export interface Claim {
  webhook: WebhookRow;
  delivery: DeliveryRow;
}

function inSeconds(seconds: number): string {
  return new Date(Date.now() + seconds * 1000).toISOString();
}

/** The webhook, if one is set. */
export function readWebhook(db: Kysely<Tables>): Promise<WebhookRow | undefined> {
  return db.selectFrom("webhook").selectAll().executeTakeFirst();
}

/** Queues an entry of the log in the transaction that writes it, so that no crash can come between the two. */
export async function queueDelivery(
  trx: Kysely<Tables>,
  entry: { id: number; at: string; action: string },
): Promise<void> {
  if (!EVENTS.has(entry.action) || !(await readWebhook(trx))) return;
  await trx
    .insertInto("deliveries")
    .values({ id: randomUUID(), log_id: entry.id, failures: 0, due_at: entry.at })
    .execute();
}

async function nextDue(db: Kysely<Tables>): Promise<Claim | undefined> {
  const now = inSeconds(0);
  const webhook = await readWebhook(db);
  if (!webhook || webhook.busy_until > now) return undefined;
  const due = db.selectFrom("deliveries").selectAll().where("due_at", "<=", now);
  const delivery = await due.orderBy("log_id").limit(1).executeTakeFirst();
  return delivery && { webhook, delivery };
}

/** Takes the oldest delivery that is due. One replica sends at a time, which keeps events in their order. */
export async function claimDelivery(store: Store): Promise<Claim | undefined> {
  // An idle server takes no turn at the write lock.
  if (!(await nextDue(store.db))) return undefined;
  return store.write(undefined, async (trx) => {
    const claim = await nextDue(trx);
    if (!claim) return undefined;
    const webhook = { ...claim.webhook, busy_until: inSeconds(LEASE_SECONDS) };
    await trx.updateTable("webhook").set({ busy_until: webhook.busy_until }).execute();
    return { ...claim, webhook };
  });
}

/** Ends a claim. Without an outcome, there was nothing left to tell. */
export async function finishDelivery(store: Store, { webhook, delivery }: Claim, sent?: Sent): Promise<void> {
  const { id, failures } = delivery;
  const wait = sent?.delivered === false ? RETRY_SECONDS[failures] : undefined;
  const next = wait === undefined ? " It was given up." : " It will be tried again.";
  await store.write(undefined, async (trx) => {
    const retry = trx.updateTable("deliveries").set({ failures: failures + 1, due_at: inSeconds(wait ?? 0) });
    if (wait === undefined) await trx.deleteFrom("deliveries").where("id", "=", id).execute();
    else await retry.where("id", "=", id).execute();
    await trx.updateTable("webhook").set({ busy_until: "" }).where("busy_until", "=", webhook.busy_until).execute();
    if (sent) await recordAttempt(trx, webhook, { ...sent, result: sent.result + (sent.delivered ? "" : next) });
  });
}

/** How the attempt to deliver an event ended. */
export type Sent = Outcome & { event: string };

/** Keeps an attempt for the admin to see, unless the webhook has been replaced since it began. */
export async function recordAttempt(trx: Kysely<Tables>, { secret }: WebhookRow, sent: Sent): Promise<void> {
  const last = JSON.stringify({ at: inSeconds(0), ...sent });
  await trx.updateTable("webhook").set({ last }).where("secret", "=", secret).execute();
}
