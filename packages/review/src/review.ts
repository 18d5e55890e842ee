import type { Manifest, Opinion, Risk } from "@skillyard/core";
import { isLimited, type Terms } from "./terms.js";

/** Where a review stands. */
export type ReviewState = "draft" | "pending" | "approved" | "rejected";

/** What a review is of: one content of one skill. */
export interface ReviewKey {
  /** The skill's slug. */
  readonly skill: string;
  readonly digest: string;
}

/** An opinion, and the id of the reviewer plugin that gave it. */
export type SignedOpinion = Opinion & { reviewer: string };

/** What the analysis of a request came to. */
export interface Analysis {
  /** From the static findings alone. */
  readonly staticRisk: Risk;
  /** The static risk, or the AI's if that is higher. */
  readonly risk: Risk;
  readonly opinions: readonly SignedOpinion[];
}

/** Who did what, when and why. */
export interface HistoryEntry {
  readonly event: "request" | "analysed" | "approve" | "reject" | "withdraw";
  readonly by: string;
  /** An ISO 8601 time. */
  readonly at: string;
  readonly reason?: string;
  /** Set on `analysed`. */
  readonly risk?: Risk;
  /** Set on `approve`. */
  readonly terms?: Terms;
  /** Set on `approve`: the `primaryEnv` that the review showed, if the skill does not also require it. */
  readonly primaryEnv?: string;
}

/** The review of one content, as plain JSON data. */
export interface Review extends ReviewKey {
  readonly author: string;
  readonly state: ReviewState;
  /** Absent in a draft, and until the analysis of the latest request ends. */
  readonly analysis?: Analysis;
  /** Oldest first, and only ever added to. Its length is the review's revision. */
  readonly history: readonly HistoryEntry[];
}

/** The review of content that nobody has asked about. */
export function draftOf({ skill, digest }: ReviewKey, author: string): Review {
  return { skill, digest, author, state: "draft", history: [] };
}

/** The latest approval or rejection. A new request does not undo a rejection; only an approval does. */
export function decisionOf({ history }: Review): HistoryEntry | undefined {
  return history.findLast(({ event }) => event === "approve" || event === "reject");
}

/** Of one skill's reviews, the one that was approved last and has not been revoked. */
export function lastApproved(reviews: readonly Review[]): Review | undefined {
  const timeOf = (review: Review): number => Date.parse(decisionOf(review)?.at ?? "");
  return reviews
    .filter(({ state }) => state === "approved")
    .sort((a, b) => timeOf(a) - timeOf(b))
    .at(-1);
}

/** Of one skill's reviews, the terms of the latest approval, revoked or not, unless they were the defaults. */
export function offeredTerms(reviews: readonly Review[]): Terms | undefined {
  const approvals = reviews.flatMap(({ history }) => history.filter(({ terms }) => terms));
  const { terms } = approvals.sort((a, b) => Date.parse(a.at) - Date.parse(b.at)).at(-1) ?? {};
  return terms && (terms.unconfined || isLimited(terms)) ? terms : undefined;
}

/** The `primaryEnv` that an approval must name. What is in `requires.env` needs no record: every review has shown it. */
export function unrequiredKeyOf({
  primaryEnv,
  requires,
}: Pick<Manifest, "primaryEnv" | "requires">): string | undefined {
  return primaryEnv && !requires.env.includes(primaryEnv) ? primaryEnv : undefined;
}
