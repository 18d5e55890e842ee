import * as z from "zod";

/** The webhook as an admin sees it. Its address may hold a secret, so only the host is told. */
export const Webhook = z
  .object({
    /** Null while no webhook is set. */
    host: z.string().nullable(),
    /** The events that are still to be delivered. */
    waiting: z.number(),
    last: z.object({ at: z.string(), event: z.string(), delivered: z.boolean(), result: z.string() }).optional(),
  })
  .meta({ id: "Webhook" });
export type Webhook = z.infer<typeof Webhook>;

/** A webhook that was just set. The secret that signs its deliveries is shown this once. */
export const NewWebhook = Webhook.extend({ secret: z.string() }).meta({ id: "NewWebhook" });
export type NewWebhook = z.infer<typeof NewWebhook>;
