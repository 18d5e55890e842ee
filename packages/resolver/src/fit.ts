// Written by `npm run bench -- confidence`.
import type { Fit } from "./score.js";

/** What turns the signals of words into a score. */
export const FIT: Fit = {
  offer: {
    base: -0.7,
    weights: {
      evidence: 4.9,
      rareEvidence: 0.71,
      askLength: -2.51,
      askRarity: 3.27,
      pastedShare: -0.67,
      skills: 0.76,
    },
  },
  sure: {
    base: -3.48,
    weights: {
      rareEvidence: 1.77,
      lead: 3.33,
      wordsCovered: 5.73,
      subjectCovered: -4.1,
      missed: -0.67,
      skills: 0.37,
    },
  },
  beside: 0.6,
};
