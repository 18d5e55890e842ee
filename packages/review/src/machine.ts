import { SkillyardError } from "@skillyard/core";
import type { Policy, ReviewEvent } from "./event.js";
import { refusalsOf } from "./refusals.js";
import type { HistoryEntry, Review } from "./review.js";
import { riskOf } from "./risk.js";
import { termsIn } from "./terms.js";

/** The review after an event. A refusal is thrown with the code of its first cause, and every remaining step as its fix. */
export function advance(review: Review, event: ReviewEvent, policy: Policy = {}): Review {
  const refusals = refusalsOf(review, event, policy);
  const [first] = refusals;
  if (first) {
    throw new SkillyardError(first.code, refusals.map(({ message }) => message).join(" "), {
      fix: refusals.map(({ step }) => step).join(" "),
    });
  }

  const { analysis: _, ...unanalysed } = review;
  const reason = event.reason?.trim();
  const historyWith = (details: Pick<HistoryEntry, "risk" | "terms" | "primaryEnv"> = {}): HistoryEntry[] => [
    ...review.history,
    { event: event.type, by: event.by.id, at: event.at, ...(reason && { reason }), ...details },
  ];
  switch (event.type) {
    case "request":
      return { ...unanalysed, state: "pending", history: historyWith() };
    case "withdraw":
      return { ...unanalysed, state: "draft", history: historyWith() };
    case "analysed": {
      const { findings, opinions } = event;
      const risk = riskOf(findings, opinions);
      return { ...review, analysis: { staticRisk: riskOf(findings), risk, opinions }, history: historyWith({ risk }) };
    }
    case "approve": {
      const { primaryEnv } = event;
      const history = historyWith({ terms: termsIn(event), ...(primaryEnv && { primaryEnv }) });
      return { ...review, state: "approved", history };
    }
    case "reject":
      return { ...review, state: "rejected", history: historyWith() };
  }
}
