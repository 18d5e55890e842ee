import { reportError } from "@skillyard/core";
import { type Terms, termsIn } from "@skillyard/review";
import { commandFor, personalStep } from "../judge/fixes.js";
import type { OpenedSkill, ProvidedSkill } from "../model/provider.js";
import type { SkillRecord } from "../model/record.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { effectiveApproval } from "./approvals.js";
import { canExecute, grantsOf } from "./grants.js";

/** The decision that the gate goes by, and the step that is left. */
export interface ReviewSummary {
  state: string;
  /** Whether the skill has anything to execute. */
  needed: boolean;
  terms?: Terms;
  reason?: string;
  fix?: string;
}

/** Sums up the review of the content that was opened. While the store cannot be read, nothing is approved. */
export async function reviewSummary(
  snapshot: Snapshot,
  skill: ProvidedSkill,
  { record, opened }: { record: SkillRecord; opened: OpenedSkill },
): Promise<ReviewSummary> {
  const { config, audience } = snapshot;
  const needed = canExecute(grantsOf(snapshot, skill, opened));
  try {
    const { state, reason, ...terms } = await effectiveApproval(snapshot, skill, record);
    const approve = personalStep(`review it and run: ${commandFor("review approve", record, config)}`, audience);
    return {
      state,
      needed,
      terms: state === "approved" ? termsIn(terms) : undefined,
      reason,
      fix: needed && state !== "approved" ? approve : undefined,
    };
  } catch (error) {
    const { message, fix } = reportError(error);
    return { state: "draft", needed, reason: message, fix };
  }
}
