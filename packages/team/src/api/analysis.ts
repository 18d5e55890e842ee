import * as z from "zod";
import { Diagnostic, Finding } from "./skills.js";

/** What lint and the audit make of files that are not saved. */
export const Analysis = z
  .object({ name: z.string(), flagged: z.boolean(), findings: z.array(Finding), diagnostics: z.array(Diagnostic) })
  .meta({ id: "Analysis" });
export type Analysis = z.infer<typeof Analysis>;
