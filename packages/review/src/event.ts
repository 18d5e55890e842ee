import type { Finding } from "@skillyard/core";
import type { SignedOpinion } from "./review.js";
import type { GivenTerms } from "./terms.js";

/** Whoever causes an event. */
export interface Actor {
  readonly id: string;
  readonly roles?: readonly string[];
}

interface Occurrence {
  readonly by: Actor;
  /** An ISO 8601 time; the machine has no clock. */
  readonly at: string;
  /** The content that the actor saw. */
  readonly digest: string;
  /** The length of the history that the actor saw. With it, only the first of two simultaneous events is taken. */
  readonly revision?: number | undefined;
  readonly reason?: string | undefined;
}

/** Something that happens to a review. */
export type ReviewEvent = Occurrence &
  (
    | { readonly type: "request" | "withdraw" | "reject" }
    | {
        readonly type: "analysed";
        readonly findings: readonly Pick<Finding, "severity" | "flags">[];
        readonly opinions: readonly SignedOpinion[];
      }
    | ({ readonly type: "approve"; readonly primaryEnv?: string | undefined } & GivenTerms)
  );

/** Who may do what. The empty policy suits one person's machine. */
export interface Policy {
  /** No approval unless an AI reviewer has read the content. */
  readonly requireAi?: boolean;
  /** The role that approving and rejecting need. */
  readonly reviewerRole?: string;
  /** Only the author requests and withdraws, and the author cannot approve. */
  readonly separateAuthor?: boolean;
}

/** The policy of a team: a `skill_reviewer` decides, and never approves their own work. */
export const TEAM_POLICY: Policy = { reviewerRole: "skill_reviewer", separateAuthor: true };
