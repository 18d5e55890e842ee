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
    /** The entry in words. A piece has the path of a page if the reader may open one about it. */
    sentence: z.array(z.object({ text: z.string(), isName: z.boolean(), path: z.string().optional() })),
    /** What the sentence leaves out of `detail`, such as a reviewer's reason. */
    remark: z.string().optional(),
  })
  .meta({ id: "LogEntry" });
export type LogEntry = z.infer<typeof LogEntry>;
