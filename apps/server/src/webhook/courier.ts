import type { Context } from "../context.js";
import { messageFor } from "./message.js";
import { post } from "./post.js";
import { type Claim, claimDelivery, finishDelivery } from "./queue.js";

const POLL_MS = 1000;

/** What sends the webhook's deliveries. */
export interface Courier {
  /** Starts no more deliveries, and resolves when the one under way has ended. */
  drain(): Promise<void>;
  /** Cuts that one short. It stays in the queue. */
  close(): Promise<void>;
}

/** Sends what is due, whichever replica queued it, and whenever. */
export function startCourier(context: Context): Courier {
  const { store, logger } = context;
  let isRunning = true;
  let round: Promise<void> | undefined;
  let stop: AbortController | undefined;

  async function deliver(claim: Claim): Promise<void> {
    const { webhook, delivery } = claim;
    stop = new AbortController();
    const message = await messageFor(context, webhook, delivery.log_id);
    const sent = message && { event: message.event, ...(await post(webhook, delivery.id, message, stop)) };
    if (sent?.delivered === false) logger.warn(sent, "A webhook delivery failed");
    await finishDelivery(store, claim, sent);
  }

  async function deliverAll(): Promise<void> {
    while (isRunning && store.isUp()) {
      const claim = await claimDelivery(store);
      if (!claim) return;
      await deliver(claim);
    }
  }

  const timer = setInterval(() => {
    round ??= deliverAll()
      .catch((err: unknown) => logger.warn({ err }, "The webhook's queue failed, and will be read again"))
      .finally(() => {
        round = undefined;
      });
  }, POLL_MS);

  async function drain(): Promise<void> {
    isRunning = false;
    clearInterval(timer);
    await round;
  }

  return {
    drain,
    async close() {
      stop?.abort();
      const ended = drain();
      // A database that is away would keep the server from ending. The claim lapses by itself.
      if (store.isUp()) await ended;
    },
  };
}
