export { abilitiesOf, type Confinement, confinementOf, type SandboxSettings } from "./confinement.js";
export { type Actor, type Policy, type ReviewEvent, TEAM_POLICY } from "./event.js";
export { advance } from "./machine.js";
export { type Refusal, refusalsOf } from "./refusals.js";
export {
  type Analysis,
  decisionOf,
  draftOf,
  type HistoryEntry,
  lastApproved,
  offeredTerms,
  type Review,
  type ReviewKey,
  type ReviewState,
  type SignedOpinion,
  unrequiredKeyOf,
} from "./review.js";
export { riskOf, verdictOf } from "./risk.js";
export { isOpinion, isReview } from "./shapes.js";
export { createMemoryStore, type ReviewStore } from "./store.js";
export {
  checkedTerms,
  describeTerms,
  type GivenTerms,
  hasTerms,
  isLimited,
  isTerms,
  narrowedTerms,
  type Terms,
  termsIn,
} from "./terms.js";
