import { SkillyardError } from "@skillyard/core";
import type { PublishedSkill } from "../api/published.js";

/** The error for a published skill that is not taken. */
export function refusal({ slug }: PublishedSkill, why: string): SkillyardError {
  return new SkillyardError("sync-refused", `The team's skill ${JSON.stringify(slug)} is refused: ${why}.`, {
    fix: "Sync again. If it is still refused, tell the server's admin.",
  });
}
