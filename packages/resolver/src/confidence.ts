/** `sure` is right nine times in ten, and is given in full. `possible` is offered, for a model to choose from. */
export type Confidence = "sure" | "possible";

/** The score from which a match is sure. */
export const SURE_SCORE = 0.75;

/** The confidence of a match with this score, whichever ranker gave it. */
export function confidenceOf(score: number): Confidence {
  return score >= SURE_SCORE ? "sure" : "possible";
}
