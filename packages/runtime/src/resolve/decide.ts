import { type Confidence, confidenceOf } from "@skillyard/resolver";
import type { Candidate } from "./candidates.js";

/** A candidate, with how far to rely on it. */
export interface Decided extends Candidate {
  confidence: Confidence;
}

/** Gives each candidate its confidence, for every face. A keyword match and a skill asked for by name score 1. */
export function decide(candidates: readonly Candidate[]): Decided[] {
  return candidates.map((candidate) => ({ ...candidate, confidence: confidenceOf(candidate.score) }));
}
