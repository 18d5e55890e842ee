import * as z from "zod";

/** One line of the append-only log. */
export const LogEntry = z
  .object({
    id: z.number(),
    at: z.string(),
    actor: z.string(),
    action: z.string(),
    skill: z.string().optional(),
    /** The id of the team skill that the entry is about, withdrawn or not, while it has a version to show. */
    skillId: z.string().optional(),
    digest: z.string().optional(),
    detail: z.string().optional(),
  })
  .meta({ id: "LogEntry" });
export type LogEntry = z.infer<typeof LogEntry>;
