import type { Policy, ReviewEvent } from "./event.js";
import { decisionOf, type Review } from "./review.js";
import { verdictOf } from "./risk.js";
import { termsIn } from "./terms.js";

const REFUSALS = {
  "content-changed": ["The content is not the one that was seen.", "Read the current content."],
  "review-changed": ["Someone else has acted on this review since you opened it.", "Read the review again."],
  "not-requested": ["No review of this content is pending.", "Request a review."],
  "not-pending": ["No review of this content is pending.", "Read the review again."],
  "analysis-running": ["The analysis has not ended.", "Wait for the analysis to end."],
  "already-analysed": ["The request is already analysed.", "Request the review again for a new analysis."],
  "already-approved": ["This content is already approved.", "To review it again, reject it first."],
  "already-rejected": ["This content is already rejected.", "To review it again, request a review."],
  "ai-required": ["An AI review is required, and there is none.", "Get an AI review: it is part of a request."],
  "role-needed": ["Only a reviewer can approve or reject this.", "Ask a reviewer."],
  "own-work": ["Nobody approves their own work.", "Ask a reviewer other than the author."],
  "not-author": ["Only the author requests or withdraws a review.", "Ask the author."],
} as const;

/** One cause for which an event is not taken, and the step that would remove it. */
export interface Refusal {
  readonly code: keyof typeof REFUSALS;
  readonly message: string;
  readonly step: string;
}

/** Every cause for which an event would be refused; none if it would be taken. */
export function refusalsOf(review: Review, event: ReviewEvent, policy: Policy = {}): Refusal[] {
  return [
    ...(event.digest === review.digest ? [] : [refusal("content-changed")]),
    ...((event.revision ?? review.history.length) === review.history.length ? [] : [refusal("review-changed")]),
    ...ofActor(review, event, policy),
    ...ofState(review, event),
    ...(event.type === "approve" && policy.requireAi ? ofMissingAi(review) : []),
  ];
}

function ofActor({ author }: Review, { type, by }: ReviewEvent, { reviewerRole, separateAuthor }: Policy): Refusal[] {
  const refusals: Refusal[] = [];
  if ((type === "approve" || type === "reject") && reviewerRole !== undefined && !by.roles?.includes(reviewerRole))
    refusals.push({ ...refusal("role-needed"), step: `Ask someone who has the role ${reviewerRole}.` });
  if (!separateAuthor) return refusals;
  if (type === "approve" && by.id === author) refusals.push(refusal("own-work"));
  if ((type === "request" || type === "withdraw") && by.id !== author) refusals.push(refusal("not-author"));
  return refusals;
}

function ofState(review: Review, event: ReviewEvent): Refusal[] {
  const { state, analysis } = review;
  if (event.type === "request") return state === "approved" ? [refusal("already-approved")] : [];
  if (event.type === "withdraw" || event.type === "analysed") {
    if (state !== "pending") return [refusal("not-pending")];
    return event.type === "analysed" && analysis ? [refusal("already-analysed")] : [];
  }
  if (state === "pending") return analysis ? [] : [refusal("analysis-running")];
  if (state === "rejected" && event.type === "reject") return [refusal("already-rejected")];
  if (state !== "approved") return [refusal("not-requested"), refusal("analysis-running")];
  if (event.type !== "approve") return [];

  const { terms = {}, primaryEnv } = decisionOf(review) ?? {};
  const isSame = JSON.stringify(termsIn(terms)) === JSON.stringify(termsIn(event));
  return isSame && (event.primaryEnv ?? primaryEnv) === primaryEnv ? [refusal("already-approved")] : [];
}

function ofMissingAi({ state, analysis }: Review): Refusal[] {
  const missing = refusal("ai-required");
  if (!analysis) return [missing];
  const verdict = verdictOf(analysis.opinions);
  if (verdict.reviewed) return [];
  const step = `Put that right, ${state === "approved" ? "reject the content, " : ""}and request the review again.`;
  return [{ ...missing, message: `${missing.message} ${verdict.reason}`, step }];
}

function refusal(code: Refusal["code"]): Refusal {
  const [message, step] = REFUSALS[code];
  return { code, message, step };
}
