import * as z from "zod";
import { Diagnostic, Finding } from "./skills.js";

/** What lint and the audit make of files that are not saved. */
export const Analysis = z
  .object({
    name: z.string(),
    flagged: z.boolean(),
    findings: z.array(Finding),
    diagnostics: z.array(Diagnostic),
    /** The large files that the next check or save may name by their hashes. */
    kept: z.array(z.object({ path: z.string(), hash: z.string() })),
  })
  .meta({ id: "Analysis" });
export type Analysis = z.infer<typeof Analysis>;
