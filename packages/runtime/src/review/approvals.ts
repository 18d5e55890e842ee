import { type Manifest, slugOf } from "@skillyard/core";
import {
  decisionOf,
  narrowedTerms,
  type Review,
  type ReviewState,
  type Terms,
  termsIn,
  unrequiredKeyOf,
} from "@skillyard/review";
import type { ProvidedSkill } from "../model/provider.js";
import type { SkillRecord } from "../model/record.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { withCurrentReview } from "../store/synced.js";
import { createFileStore } from "./file-store.js";

/** What people have decided about one content. */
export interface Approval extends Terms {
  /** Rejected content stays `rejected` through a new request, until it is approved. */
  state: ReviewState;
  reason?: string;
  /** As in a review's history. */
  primaryEnv?: string | undefined;
}

/** Reads the decision on a record's digest as it is now. A store that cannot be read is an error. */
export async function approvalOf(
  { config }: Pick<Snapshot, "config">,
  { name, digest }: Pick<SkillRecord, "name" | "digest">,
): Promise<Approval> {
  return approvalIn(await createFileStore(config.stateDir).get({ skill: slugOf(name), digest }));
}

/** What the gate goes by: a rejection here, else the word of whoever supplied the skill, else the review here. */
export async function effectiveApproval(
  snapshot: Snapshot,
  skill: ProvidedSkill,
  record: SkillRecord,
): Promise<Approval> {
  const local = await approvalOf(snapshot, record);
  return withVouching(snapshot, withCurrentReview(snapshot.config.stateDir, skill), record, local);
}

/** The same, given the decision that was made here. */
export function withVouching(
  snapshot: Snapshot,
  skill: ProvidedSkill,
  { digest, manifest }: { digest: string; manifest: Manifest },
  local: Approval,
): Approval {
  if (local.state === "rejected" || !isVouchedFor(snapshot, skill, digest)) return local;
  const isReviewed = skill.vouched?.digest === digest;
  return {
    ...(local.reason !== undefined && { reason: local.reason }),
    ...termsFor(skill, digest, local),
    primaryEnv: isReviewed ? (local.primaryEnv ?? skill.vouched?.primaryEnv) : unrequiredKeyOf(manifest),
    state: "approved",
  };
}

/** Whether content counts as approved without a review here. */
export function isVouchedFor({ ships }: Snapshot, skill: ProvidedSkill, digest: string): boolean {
  return skill.approved === true || skill.vouched?.digest === digest || ships(skill.manifest.name, digest);
}

/** The terms of a review made elsewhere, with those set here, which can only add to them. */
export function termsFor({ vouched }: ProvidedSkill, digest: string, local: Approval): Terms {
  const team = termsIn(vouched?.digest === digest ? vouched : {});
  return narrowedTerms(team, local.state === "approved" ? local : team);
}

/** The decision that stands in a review. */
export function approvalIn(review: Review | undefined): Approval {
  const { event, reason, terms, primaryEnv } = (review && decisionOf(review)) ?? {};
  return {
    // Otherwise a mere request would let shipped content run again.
    state: event === "reject" ? "rejected" : (review?.state ?? "draft"),
    ...termsIn(terms ?? {}),
    ...(reason !== undefined && { reason }),
    ...(primaryEnv && { primaryEnv }),
  };
}
