import { SURE_SCORE } from "./confidence.js";

/** What is known of how the best skill fits a request, as numbers by name. */
export type Signals = Readonly<Record<string, number>>;

/** A logistic model that says yes from 0 upward. */
export interface Question {
  readonly base: number;
  readonly weights: Signals;
}

/** What turns signals into a score. `npm run bench -- confidence` fits it. */
export interface Fit {
  /** Is the right skill among the best few? */
  readonly offer: Question;
  /** Another reason to offer it, which is set and not fitted. */
  readonly enough?: Question;
  /** Is it the very best? */
  readonly sure: Question;
  /** The share of the best one's evidence that another skill needs, to be offered beside it. */
  readonly beside: number;
}

/** The score that a match needs, unless told otherwise. */
export const DEFAULT_MIN_SCORE = 0.5;
const MOST_BESIDE = SURE_SCORE - 0.01;
/** Only a skill that is asked for by name scores 1. */
const MOST = 0.99;
/** The fit has seen no more skills than this, and says nothing of what more would mean. */
const MOST_SKILLS = 1000;

/** The signal for how many skills there are. */
export function skillsSignal(count: number): number {
  return Math.log(Math.min(count, MOST_SKILLS));
}

/** How strongly a question is answered with yes. */
export function answerOf({ base, weights }: Question, signals: Signals): number {
  return Object.entries(weights).reduce((sum, [name, weight]) => sum + weight * (signals[name] ?? 0), base);
}

/** The scores of skills in their order, from the best one's signals and each one's share of its evidence. Only the best can be sure. */
export function scoresOf(
  { offer, enough = offer, sure, beside }: Fit,
  signals: Signals,
  shares: readonly number[],
): number[] {
  const chance = (question: Question): number => 1 / (1 + Math.exp(-answerOf(question, signals)));
  const offered = Math.max(chance(offer), chance(enough));
  const best = offered < DEFAULT_MIN_SCORE ? offered : Math.min(MOST, DEFAULT_MIN_SCORE + chance(sure) / 2);
  const floor = Math.min(best, DEFAULT_MIN_SCORE);
  let last = best;
  return shares.map((share, place) => {
    if (place === 0) return best;
    const above = ((Math.min(best, MOST_BESIDE) - floor) * (share - beside)) / (1 - beside);
    last = Math.min(last, MOST_BESIDE, share < beside ? (floor * share) / beside : floor + above);
    return last;
  });
}
