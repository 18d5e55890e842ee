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
      primaryEnv: z
        .string()
        .optional()
        .describe("The secret that the review showed besides those that the skill requires"),
    }),
    /** The flagging findings that the reviewer saw, and accepted by approving. */
    accepted: z.array(z.object({ fingerprint: z.string(), reason: z.string() })),
  })
  .meta({ id: "PublishedSkill" });
export type PublishedSkill = z.infer<typeof PublishedSkill>;

/** The most skills that one request can ask for. */
export const MAX_BATCH = 500;

/** Asks for the files of published skills, each as it was listed. */
export const BatchRequest = z.object({
  skills: z.array(PublishedSkill.pick({ id: true, digest: true })).max(MAX_BATCH),
});

/** The line of JSON that starts each skill in a batch. Its files' bytes follow, in this order, with nothing between. */
export const BatchHeader = z.union([
  z.object({
    id: z.string(),
    files: z.array(z.object({ path: z.string(), size: z.int().min(0), executable: z.boolean() })),
  }),
  z.object({ id: z.string(), missing: z.string().describe("Why its files are not sent") }),
]);
export type BatchHeader = z.infer<typeof BatchHeader>;
