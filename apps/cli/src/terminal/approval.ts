import { describeTerms } from "@skillyard/review";
import type { WhyReport } from "@skillyard/runtime";
import { oneLine } from "./text.js";

/** Whether a skill may execute, on which terms, and the step that is left. */
export function approvalLines({ state, needed, terms, reason, fix }: WhyReport["review"]): (string | undefined)[] {
  if (!needed) return ["not needed: it has nothing to execute"];
  const limits = terms && describeTerms(terms);
  return [limits ? oneLine(`${state} (${limits})`) : state, reason, fix && `fix: ${fix}`];
}
