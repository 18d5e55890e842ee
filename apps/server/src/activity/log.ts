import type { Kysely } from "kysely";
import type { Tables } from "../context.js";
import { queueDelivery } from "../webhook/queue.js";

/** What is logged of a change. Admins read the log, so of a personal draft it holds the id alone. */
export interface NewLogEntry {
  /** A user's name. */
  actor: string;
  action: string;
  skill?: string | undefined;
  digest?: string | undefined;
  detail?: string | undefined;
}

/** Logs a change, in the transaction that makes it. */
export async function appendLog(trx: Kysely<Tables>, entry: NewLogEntry): Promise<void> {
  const { actor, action, skill = null, digest = null, detail = null } = entry;
  const row = { at: new Date().toISOString(), actor, action, skill, digest, detail };
  const { id } = await trx.insertInto("log").values(row).returning("id").executeTakeFirstOrThrow();
  await queueDelivery(trx, { id, ...row });
}
