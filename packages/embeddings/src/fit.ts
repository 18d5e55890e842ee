// Written by `npm run bench -- confidence`.
import type { Fit } from "@skillyard/resolver/internal";

/** What turns the signals of meaning and words into a score. */
export const FIT: Fit = {
  offer: {
    base: -4.47,
    weights: {
      meaning: 7.2,
      wordsOffer: 1.59,
      askRarity: 3.23,
      skills: 0.17,
    },
  },
  enough: {
    base: -2,
    weights: {
      meaning: 10,
      skills: -0.4,
      agrees: -10,
    },
  },
  sure: {
    base: -0.72,
    weights: {
      wordsSure: 0.79,
      agrees: -0.19,
      lead: 2.42,
    },
  },
  beside: 0.8,
};
