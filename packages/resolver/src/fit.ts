// Written by `npm run bench -- confidence`.
import type { Fit } from "./score.js";

/** What turns the signals of words into a score. */
export const FIT: Fit = {
  "offer": {
    "base": -1.43,
    "weights": {
      "evidence": 5.76,
      "rareEvidence": 0.66,
      "askLength": -2.72,
      "askRarity": 4.07,
      "pastedShare": -2.63,
      "skills": 0.84
    }
  },
  "sure": {
    "base": -3.99,
    "weights": {
      "rareEvidence": 1.8,
      "lead": 3.66,
      "wordsCovered": 5.29,
      "subjectCovered": -3.97,
      "missed": -0.65,
      "skills": 0.43
    }
  },
  "beside": 0.6
};
