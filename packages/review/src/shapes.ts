import { isRecord, type Opinion, RISKS, SEVERITIES } from "@skillyard/core";
import type { HistoryEntry, Review, ReviewState } from "./review.js";
import { isTerms } from "./terms.js";

const STATE_AFTER = new Map<unknown, ReviewState>([
  ["request", "pending"],
  ["analysed", "pending"],
  ["approve", "approved"],
  ["reject", "rejected"],
  ["withdraw", "draft"],
]);

/** Whether stored data is a review, in the state that its history leads to. */
export function isReview(value: unknown): value is Review {
  if (!isRecord(value) || ![value.skill, value.digest, value.author].every(isText)) return false;
  const { state, history, analysis } = value;
  if (!Array.isArray(history) || !history.every(isEntry)) return false;
  const last = history.at(-1)?.event ?? "withdraw";
  const isAnalysed = last !== "request" && last !== "withdraw";
  return state === STATE_AFTER.get(last) && (isAnalysed ? isAnalysis(analysis) : analysis === undefined);
}

/** Whether what a reviewer plugin returned is an opinion. */
export function isOpinion(value: unknown): value is Opinion {
  if (!isRecord(value)) return false;
  if (value.reviewed === false) return isText(value.reason);
  return (
    value.reviewed === true &&
    isRisk(value.risk) &&
    isText(value.summary) &&
    isText(value.model ?? "") &&
    Array.isArray(value.findings) &&
    Array.from(value.findings).every(isConcern)
  );
}

function isConcern(value: unknown): boolean {
  return (
    isRecord(value) &&
    SEVERITIES.some((severity) => severity === value.severity) &&
    isText(value.description) &&
    isText(value.file ?? "") &&
    Number.isInteger(value.line ?? 0)
  );
}

function isAnalysis(value: unknown): boolean {
  if (!isRecord(value) || !isRisk(value.risk) || !isRisk(value.staticRisk) || !Array.isArray(value.opinions))
    return false;
  return value.opinions.every((opinion) => isRecord(opinion) && isText(opinion.reviewer) && isOpinion(opinion));
}

function isEntry(value: unknown): value is HistoryEntry {
  if (!isRecord(value) || !STATE_AFTER.has(value.event)) return false;
  if (![value.by, value.at, value.reason ?? "", value.primaryEnv ?? ""].every(isText) || !isRisk(value.risk ?? "low"))
    return false;
  const { terms } = value;
  if (value.event !== "approve") return terms === undefined;
  return isTerms(terms);
}

function isRisk(value: unknown): boolean {
  return RISKS.some((risk) => risk === value);
}

function isText(value: unknown): boolean {
  return typeof value === "string";
}
