// For Skillyard's own packages. Nothing here is public.
export { FIT } from "./fit.js";
export { answerOf, type Fit, type Question, type Signals, scoresOf, skillsSignal } from "./score.js";
