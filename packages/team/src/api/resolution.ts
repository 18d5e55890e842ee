import * as z from "zod";

const Confidence = z.enum(["sure", "possible"]);

/** The answer to a request. */
export const Resolution = z
  .object({
    message: z.string(),
    matches: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        path: z.string(),
        tier: z.string(),
        via: z.enum(["keyword", "rank"]),
        score: z.number(),
        confidence: Confidence,
        matched: z.array(z.string()),
        why: z.string(),
        body: z.string(),
        /** For the client to check on its own machine. */
        requires: z.record(z.string(), z.array(z.string())),
      }),
    ),
    skipped: z.array(
      z.object({ name: z.string(), confidence: Confidence, reasons: z.array(z.string()), fixes: z.array(z.string()) }),
    ),
    /** With `explain`: the next skills in the ranking that pass the gate, and why the agent does not get them. */
    notChosen: z
      .array(
        z.object({
          id: z.string(),
          name: z.string(),
          tier: z.string(),
          score: z.number(),
          why: z.string(),
          cause: z.enum(["low-score", "over-limit"]),
        }),
      )
      .optional(),
  })
  .meta({ id: "Resolution" });
export type Resolution = z.infer<typeof Resolution>;
