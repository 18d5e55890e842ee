import * as z from "zod";
import { Terms } from "./skills.js";

/** A team skill as laptops get it: the served version, with its approval. */
export const PublishedSkill = z
  .object({
    id: z.string(),
    slug: z.string(),
    version: z.number(),
    digest: z.string(),
    approval: z.object({
      by: z.string(),
      at: z.string(),
      reason: z.string().optional(),
      ...Terms.shape,
    }),
    /** The flagging findings that the reviewer saw, and accepted by approving. */
    accepted: z.array(z.object({ fingerprint: z.string(), reason: z.string() })),
  })
  .meta({ id: "PublishedSkill" });
export type PublishedSkill = z.infer<typeof PublishedSkill>;
